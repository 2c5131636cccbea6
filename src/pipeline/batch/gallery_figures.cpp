#include "pipeline/batch/gallery_figures.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "pipeline/needed_searches.hpp"
#include "words/terms.hpp"

namespace pathreel::pipeline {
namespace {

/// The rows of the runs on one world.
struct WorldRows {
  std::string title;                        ///< Of the first scene that shows it.
  std::map<std::size_t, std::string> rows;  ///< By the run's index.
};

/// A card only quotes its runs, and the figures of a worksheet are its answers.
bool shows_its_runs(const story::Scene& scene) {
  using enum story::Show;
  return scene.show == search || scene.show == dashboard || scene.show == handout;
}

std::string verdict_in_words(const trace::Result& result) {
  if (result.found() && result.optimal) {
    return phrase(*result.optimal ? "verdict.optimal" : "verdict.not_optimal");
  }
  return words::outcome_phrase(result.outcome, "verdict");
}

std::string figures_row(const story::Panel& panel, const trace::World& world,
                        const trace::Run& run) {
  const trace::Result& result = run.result;
  return fmt::format("<tr><th><bdi>{}</bdi><td>{}<td>{}<td>{}<td>{}\n",
                     html_text(translated_label(panel.label.empty() ? run.label : panel.label)),
                     local_count(result.expanded), result.found() ? local_count(result.moves) : "–",
                     result.found() ? words::path_amount(world, result.cost) : "–",
                     html_text(verdict_in_words(result)));
}

void add_rows(const PreparedOutput& prepared, std::map<std::size_t, WorldRows>& worlds) {
  const std::vector<story::Scene>& scenes = prepared.output.storyboard.scenes;
  for (std::size_t index = 0; index < scenes.size(); ++index) {
    const std::string title = prepared.timeline ? prepared.timeline->texts(index).title : "";
    for (const story::Panel& panel : scenes[index].panels) {
      const trace::Problem& problem = prepared.trace.problems[panel.problem];
      if (shows_its_runs(scenes[index]) && panel.run && is_searched(problem)) {
        WorldRows& world = worlds.try_emplace(panel.problem, WorldRows{title, {}}).first->second;
        world.rows.try_emplace(*panel.run,
                               figures_row(panel, *problem.world, problem.runs[*panel.run]));
      }
    }
  }
}

}  // namespace

std::string figures_table(const PreparedOutputs& outputs) {
  std::map<std::size_t, WorldRows> worlds;
  for (const auto& [index, prepared] : outputs) {
    add_rows(prepared, worlds);
  }
  if (worlds.empty()) {
    return {};
  }
  std::string html = "<table>\n<thead><tr>";
  for (const char* key : {"gallery.algorithm", "measure.expanded", "measure.moves", "measure.cost",
                          "gallery.result"}) {
    html += "<th>" + html_text(phrase(key));
  }
  html += "</thead>\n";
  std::string_view title = worlds.size() == 1 ? worlds.begin()->second.title : std::string_view();
  for (const auto& [problem, world] : worlds) {
    html += "<tbody>\n";
    if (world.title != title && !world.title.empty()) {
      html += fmt::format("<tr><th class=\"world\" colspan=\"5\"><bdi>{}</bdi>\n",
                          html_text(world.title));
    }
    title = world.title;
    for (const auto& [run, row] : world.rows) {
      html += row;
    }
    html += "</tbody>\n";
  }
  return html + "</table>\n";
}

}  // namespace pathreel::pipeline
