#include "pipeline/recipe.hpp"

#include <fmt/format.h>

#include "base/input_file.hpp"
#include "encode/video/mp4_recipe.hpp"
#include "scenario/scenario.hpp"
#include "trace/trace_file.hpp"

namespace pathreel::pipeline {
namespace {

constexpr std::string_view recipe_mark = "# pathreel recipe 1, digest ";

}  // namespace

std::string recipe_text(const trace::Trace& trace) {
  if (trace.scenario.is_null()) {
    return {};
  }
  return fmt::format("{}{}\n{}", recipe_mark, trace::digest(trace),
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
  if (!text->starts_with(recipe_mark)) {
    throw InputError(fmt::format(
        "the recipe in '{}' is damaged or comes from a newer pathreel; try a newer version",
        video.string()));
  }
  const std::string first_line = text->substr(0, text->find('\n'));
  return {scenario::parse_yaml(decode_text(video.string(), *text)),
          first_line.substr(recipe_mark.size())};
}

}  // namespace pathreel::pipeline
