#include "scenario/document.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/input_file.hpp"
#include "base/text.hpp"
#include "scenario/keys.hpp"
#include "scenario/limits.hpp"
#include "scenario/merge.hpp"
#include "scenario/yaml/yaml_reader.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::scenario {
namespace {

/// Sizes are multiplied by counts that the user gives, and a double cannot overflow.
double size_of(const Value& value) {
  auto bytes = static_cast<double>(bytes_per_value + value.text.size());
  for (const Value& item : value.items) {
    bytes += size_of(item);
  }
  for (const Member& member : value.members) {
    bytes += static_cast<double>(member.key.size()) + size_of(member.value);
  }
  return bytes;
}

void refuse_long_texts(const Value& value) {
  if (value.text.size() > most_characters && count_characters(value.text) > most_characters) {
    throw InputError(value.where, fmt::format("this text has more than {} characters; shorten it",
                                              with_commas(most_characters)));
  }
  for (const Value& item : value.items) {
    refuse_long_texts(item);
  }
  for (const Member& member : value.members) {
    if (!holds_rows(split(member.key, '.').back())) {
      refuse_long_texts(member.value);
    }
  }
}

/// The size of one job, in which each scene has its own copy of the top level.
double written_out_size(const Value& document) {
  const Value& outputs = under(document, "outputs");
  const Value& scenes = under(document, "scenes");
  const auto count = static_cast<double>(std::max<std::size_t>(scenes.items.size(), 1));
  double files = 1;
  for (const Value& output : outputs.items) {
    files += under(output, "file").text.find("{scene}") != std::string::npos ? count : 1;
  }
  double searches = count;
  for (const Value& scene : scenes.items) {
    searches += has(scene, "sweep") ? most_study_values - 1 : 0;
  }
  const double world = size_of(world_in(document));
  const double shared =
      std::max(size_of(document) - size_of(scenes) - size_of(outputs) - world, 0.0);
  return searches * (world + bytes_per_scene) + files * (count * shared + size_of(scenes));
}

Value scenario_naming(const std::filesystem::path& file, const worlds::WorldKind& kind) {
  Value name = Value::string(file.filename().string());
  name.where = {std::make_shared<const Source>(Source{file.string(), ""})};
  Value document = Value::map();
  document.where = name.where;
  document.set(kind.name, document).set("file", std::move(name));
  return document;
}

}  // namespace

Value read_document(const std::filesystem::path& file, Errors& errors) {
  if (const worlds::WorldKind* kind = worlds::kind_of_file(file)) {
    return scenario_naming(file, *kind);
  }
  Value document = read_yaml(read_text(file, most_file_bytes), errors);
  for (const worlds::WorldKind& kind : worlds::world_kinds()) {
    if (kind.source.is_export(document)) {
      throw InputError({document.where.source},
                       "this is a world as 'export --to json' writes it for other programs; give "
                       "the scenario that it came from");
    }
  }
  return document;
}

Value as_scenario(const Value& document) {
  if (document.is_null()) {
    throw InputError(document.where, "the scenario is empty; start one with 'pathreel new'");
  }
  if (!document.is_map()) {
    const bool glued = document.text.find(':') != std::string::npos;
    throw InputError(document.where,
                     glued ? "a key needs a space after its colon; add one"
                           : "this is not a scenario, which has keys such as 'grid:'; start one "
                             "with 'pathreel new'");
  }
  return normalised(document);
}

void refuse_excess(const Value& document, std::size_t jobs) {
  refuse_long_texts(document);
  if (written_out_size(document) * static_cast<double>(jobs) > most_expanded_bytes) {
    throw InputError(
        document.where,
        fmt::format("written out for every job, scene and output, this scenario "
                    "would pass {}; split it, or keep a large map in a file of its own",
                    byte_size(most_expanded_bytes)));
  }
}

bool sets_duration(const std::vector<Member>& settings) {
  return std::any_of(settings.begin(), settings.end(), [](const Member& setting) {
    const std::string key = lower(setting.key);
    return key == "video.duration" || (key == "video" && has(setting.value, "duration"));
  });
}

}  // namespace pathreel::scenario
