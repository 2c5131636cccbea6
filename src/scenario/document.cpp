#include "scenario/document.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/input_file.hpp"
#include "base/text.hpp"
#include "scenario/keys.hpp"
#include "scenario/limits.hpp"
#include "scenario/merge.hpp"
#include "scenario/yaml/reader.hpp"
#include "storyboard/storyboard.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::scenario {
namespace {

double bytes_in(const Value& value) {
  auto bytes = static_cast<double>(sizeof(Member) + value.text.size());
  for (const Value& item : value.items) {
    bytes += bytes_in(item);
  }
  for (const Member& member : value.members) {
    bytes += static_cast<double>(member.key.size()) + bytes_in(member.value);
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

/// The worlds and entries that a scene is read into; a study has them for each swept value.
double bytes_of_searches(const Value& document, const Value& scene) {
  constexpr double entry_bytes = 2500;
  constexpr std::size_t default_entries = 4;
  const Value& lineup = under(has(scene, "algorithms") ? scene : document, "algorithms");
  // A longer lineup is refused for its panels, which names the cause.
  const auto entries =
      static_cast<double>(std::clamp(lineup.items.size(), default_entries, most_panels));
  const double one = bytes_in(world_in(document)) + entries * entry_bytes;
  return has(scene, "sweep") ? one * most_study_values : one;
}

/// How many copies of the scenes the outputs hold: a clip of each scene refers to them all.
double copies_of_scenes(const Value& document, double scenes) {
  double copies = 1;
  for (const Value& output : under(document, "outputs").items) {
    copies += under(output, "file").text.find("{scene}") != std::string::npos ? scenes : 1;
  }
  return copies;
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
  const Value& scenes = under(document, "scenes");
  const auto count = static_cast<double>(std::max<std::size_t>(scenes.items.size(), 1));
  // Each scene starts from a copy of the top level.
  const double shared = bytes_in(document) - bytes_in(scenes) - bytes_in(world_in(document)) -
                        bytes_in(under(document, "outputs"));
  const double film = count * (std::max(shared, 0.0) + sizeof(story::Scene)) + bytes_in(scenes);
  double job = film * copies_of_scenes(document, count);
  for (std::size_t index = 0; index < std::min(scenes.items.size(), most_scenes); ++index) {
    job += bytes_of_searches(document, scenes.items[index]);
  }
  job += scenes.items.empty() ? bytes_of_searches(document, {}) : 0;
  if (job * static_cast<double>(jobs) > static_cast<double>(most_expanded_bytes)) {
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
