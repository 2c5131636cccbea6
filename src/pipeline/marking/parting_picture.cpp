#include "pipeline/marking/parting_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "pipeline/inputs.hpp"
#include "pipeline/output_media.hpp"
#include "pipeline/writers/writers.hpp"
#include "scenario/recorded.hpp"
#include "search/foreign_runs.hpp"

namespace pathreel::pipeline {
namespace {

/// Pictures write a cell as (x, y), and would take braces in a name for a figure.
std::string as_drawn(const std::string& typed) {
  std::string text = printable(typed);
  std::ranges::replace_if(
      text, [](char c) { return c == '[' || c == '{'; }, '(');
  std::ranges::replace_if(
      text, [](char c) { return c == ']' || c == '}'; }, ')');
  return text;
}

/// A puzzle's board is written as "1 2 / 0 3", and no line may break inside it.
std::string with_boards_whole(std::string_view reason) {
  const auto is_of_board = [](char c) { return c == '/' || is_digit(c); };
  std::string text;
  for (std::size_t at = 0; at < reason.size(); ++at) {
    const bool inside = reason[at] == ' ' && at > 0 && at + 1 < reason.size() &&
                        is_of_board(reason[at - 1]) && is_of_board(reason[at + 1]);
    text += inside ? no_break_space : reason.substr(at, 1);
  }
  return text;
}

story::Cue pointing_cue(const PartingPicture& picture) {
  const trace::World& world = *picture.trace.problems.front().world;
  story::Cue cue{.trigger = picture.step ? story::Trigger::step : story::Trigger::end,
                 .step = picture.step.value_or(0),
                 .say = with_boards_whole(as_drawn(picture.reason))};
  for (const trace::Node node : picture.disputed) {
    if (node == trace::no_node || !world.traits().is_map) {
      continue;
    }
    const std::optional<Point> cell = world.coordinates(node);
    const PlaceName place = cell ? PlaceName(*cell) : PlaceName(world.node_name(node));
    if (std::ranges::count(cue.highlight, place) == 0) {
      cue.highlight.push_back(place);
    }
  }
  return cue;
}

}  // namespace

void require_still_name(const std::string& file, std::string_view command) {
  const std::string extension = lower(std::filesystem::path(file).extension().string());
  if (extension != ".png" && extension != ".svg" && extension != ".pdf") {
    throw InputError(fmt::format(
        "{} draws one moment, so it cannot write '{}'; end the name in .png, .svg or .pdf", command,
        file));
  }
}

bool is_about_drawing(const std::string& setting) {
  const std::string key = lower(setting);
  return key.starts_with("look") || key.starts_with("video");
}

void draw_parting(PartingPicture picture, const std::vector<std::string>& files,
                  std::span<const std::string> sets, std::span<const std::filesystem::path> inputs,
                  int threads, Notices& notices) {
  for (trace::Problem& problem : picture.trace.problems) {
    search::judge_runs(problem.runs, *problem.world);
  }
  for (const std::string& file : files) {
    refuse_overwriting(file, inputs);
    // The scenario gets a plain name, because a student's may hold braces.
    scenario::Overrides overrides{
        .sets = {picture.step ? "look.layout=explain" : "look.layout=race"},
        .at = picture.step ? std::to_string(*picture.step) : "end",
        .files = {"parting" + std::filesystem::path(file).extension().string()}};
    std::ranges::copy_if(sets, std::back_inserter(overrides.sets), is_about_drawing);
    scenario::Job job = scenario::load_recorded(picture.trace, "diff", ".", overrides);
    scenario::OutputSpec& spec = job.outputs.front();
    spec.output.file = file;
    story::Scene& scene = spec.output.storyboard.scenes.front();
    scene.title = spec.output.storyboard.title = as_drawn(picture.title);
    scene.cues = {pointing_cue(picture)};
    read_media(spec.output);
    spec.output.storyboard.wording = picture.wording.value_or(spec.output.storyboard.wording);
    const PreparedOutput prepared(spec, picture.trace, notices);
    write_output({prepared, spec.output.file, notices, threads});
  }
}

}  // namespace pathreel::pipeline
