#include "pipeline/recipe.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/input_file.hpp"
#include "base/text.hpp"
#include "encode/video/mp4_recipe.hpp"
#include "pipeline/needed_searches.hpp"
#include "scenario/scenario.hpp"
#include "trace/trace_file.hpp"

namespace pathreel::pipeline {
namespace {

constexpr std::string_view recipe_mark = "# pathreel recipe 1, digest ";

/// A clip for which some worlds were not searched lists the others: "worlds 0 2, digest ...".
constexpr std::string_view clip_mark = "# pathreel recipe 2, worlds";
constexpr std::string_view clip_digest_mark = ", digest ";

std::string mark_for(const trace::Trace& trace) {
  if (std::ranges::all_of(trace.problems, is_searched)) {
    return std::string(recipe_mark);
  }
  std::string mark(clip_mark);
  for (std::size_t index = 0; index < trace.problems.size(); ++index) {
    mark += is_searched(trace.problems[index]) ? fmt::format(" {}", index) : "";
  }
  return mark.append(clip_digest_mark);
}

std::vector<std::size_t> searched_for_clip(std::string_view first_line) {
  first_line.remove_prefix(clip_mark.size());
  std::vector<std::size_t> searched;
  for (const std::string_view word : split_words(first_line.substr(0, first_line.find(',')))) {
    searched.push_back(static_cast<std::size_t>(parse_integer(word).value_or(-1)));
  }
  return searched;
}

void add_named_files(const Value& value, std::vector<std::string>& files) {
  const Value* file = value.find("file");
  if (file != nullptr && value.find("checksum") != nullptr &&
      std::ranges::count(files, file->text) == 0) {
    files.push_back(file->text);
  }
  for (const Value& item : value.items) {
    add_named_files(item, files);
  }
  for (const Member& member : value.members) {
    add_named_files(member.value, files);
  }
}

}  // namespace

std::vector<std::string> files_not_carried(const trace::Trace& trace) {
  std::vector<std::string> files;
  add_named_files(trace.scenario, files);
  return files;
}

std::string recipe_text(const trace::Trace& trace) {
  if (trace.scenario.is_null()) {
    return {};
  }
  return fmt::format("{}{}\n{}{}", mark_for(trace), trace::digest(trace),
                     files_not_carried(trace).empty()
                         ? ""
                         : "# A world is too large to carry, so its file and checksum are named.\n",
                     scenario::to_yaml(trace.scenario));
}

Recipe read_recipe(const std::filesystem::path& video) {
  require_file(video);
  const std::optional<std::string> text = encode::read_recipe(video);
  if (!text) {
    throw InputError(fmt::format(
        "'{}' carries no recipe: it was made with 'recipe: false', from traces without a "
        "scenario or by another program, or has been converted since; use its scenario or trace",
        video.string()));
  }
  if (!text->starts_with(recipe_mark) && !text->starts_with(clip_mark)) {
    throw InputError(fmt::format(
        "the recipe in '{}' is damaged or comes from a newer pathreel; try a newer version",
        video.string()));
  }
  const std::string first_line = text->substr(0, text->find('\n'));
  Recipe recipe{scenario::parse_yaml(decode_text(video.string(), *text)),
                first_line.substr(first_line.rfind(' ') + 1)};
  if (first_line.starts_with(clip_mark)) {
    recipe.searched = searched_for_clip(first_line);
  }
  return recipe;
}

}  // namespace pathreel::pipeline
