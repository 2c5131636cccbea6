#include "paint/entries.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint {
namespace {

/// The place of an id among all of the trace's, by first appearance.
std::size_t place_of_id(const trace::Trace& trace, const std::string& id) {
  std::vector<std::string_view> seen;
  for (const trace::Problem& problem : trace.problems) {
    for (const trace::Run& run : problem.runs) {
      if (run.id == id) {
        return seen.size();
      }
      if (std::find(seen.begin(), seen.end(), run.id) == seen.end()) {
        seen.emplace_back(run.id);
      }
    }
  }
  return seen.size();
}

bool is_weighted(const worlds::Grid& grid) {
  std::vector<bool> used(grid.terrains.size());
  for (const std::uint8_t cell : grid.cells) {
    used[cell] = true;
  }
  for (std::size_t i = 0; i < used.size(); ++i) {
    if (used[i] && grid.terrains[i].cost != 0 && grid.terrains[i].cost != trace::unit_cost) {
      return true;
    }
  }
  return false;
}

std::string describe_grid(const Stage& stage, const worlds::Grid& grid) {
  std::string text = std::to_string(grid.width) + " × " + std::to_string(grid.height) +
                     (is_weighted(grid) ? " weighted" : "") + (grid.maze ? " maze" : " grid");
  if (!grid.generator.empty() && grid.generator != "empty" && grid.generator != "lattice") {
    text += " · seed " + std::to_string(stage.scene.seed);
  }
  if (panel_run(stage, 0) == nullptr) {
    return text;
  }
  text += grid.diagonal == worlds::Diagonal::never ? " · four directions" : " · eight directions";
  if (grid.diagonal != worlds::Diagonal::never && grid.diagonal_cost == trace::unit_cost) {
    text += " at equal cost";
  }
  if (grid.goals.size() > 1) {
    text += " · " + counted(static_cast<std::int64_t>(grid.goals.size()), "goal");
  }
  return text;
}

/// Nothing for the usual goal. Any other is named, because only a roomy panel draws it.
std::string describe_goal(const worlds::Puzzle& puzzle) {
  const trace::Board& goal = puzzle.goal;
  if (goal.back() == 0 && std::is_sorted(goal.begin(), goal.end() - 1)) {
    return {};
  }
  if (std::ranges::is_sorted(goal)) {
    return " · goal: blank first";
  }
  constexpr std::size_t most_listed = 16;
  if (goal.size() > most_listed) {
    return " · custom goal";
  }
  std::string text = " · goal:";
  for (std::size_t i = 0; i < goal.size(); ++i) {
    text += i > 0 && i % puzzle.width == 0 ? " / " : " ";
    text += goal[i] == 0 ? "_" : std::to_string(goal[i]);
  }
  return text;
}

}  // namespace

const trace::World& panel_world(const Stage& stage, std::size_t panel) {
  return *stage.trace.problems.at(stage.scene.panels.at(panel).problem).world;
}

const trace::Run* panel_run(const Stage& stage, std::size_t panel) {
  const story::Panel& shown = stage.scene.panels.at(panel);
  return shown.run ? &stage.trace.problems.at(shown.problem).runs.at(*shown.run) : nullptr;
}

std::string panel_label(const Stage& stage, std::size_t panel) {
  const std::string& label = stage.scene.panels.at(panel).label;
  const trace::Run* run = panel_run(stage, panel);
  const auto* grid = worlds::as_grid(panel_world(stage, panel));
  if (!label.empty() || (run == nullptr && grid == nullptr)) {
    return label;
  }
  return run != nullptr ? run->label : grid->generator;
}

std::vector<std::string> panel_labels(const Stage& stage) {
  std::vector<std::string> labels(stage.scene.panels.size());
  for (std::size_t panel = 0; panel < labels.size(); ++panel) {
    labels[panel] = panel_label(stage, panel);
  }
  return labels;
}

Color entry_color(const Stage& stage, std::size_t panel) {
  const std::size_t count = stage.theme.series.size();
  std::vector<bool> taken(count);
  std::size_t place = 0;
  for (std::size_t i = 0; i <= panel; ++i) {
    const trace::Run* run = panel_run(stage, i);
    place = (run != nullptr ? place_of_id(stage.trace, run->id) : i) % count;
    for (std::size_t tries = 0; taken[place] && tries < count; ++tries) {
      place = (place + 1) % count;
    }
    taken[place] = true;
  }
  return stage.theme.series[place];
}

std::int64_t longest_run(const Stage& stage) {
  std::int64_t longest = 0;
  for (std::size_t i = 0; i < stage.scene.panels.size(); ++i) {
    if (const trace::Run* run = panel_run(stage, i)) {
      longest = std::max(longest, run->result.expanded);
    }
  }
  return longest;
}

std::int64_t longest_carving(const Stage& stage) {
  std::int64_t longest = 0;
  for (std::size_t i = 0; i < stage.scene.panels.size(); ++i) {
    if (const auto* grid = worlds::as_grid(panel_world(stage, i))) {
      longest = std::max(longest, std::ssize(grid->carving));
    }
  }
  return longest;
}

std::string describe_world(const Stage& stage) {
  if (stage.scene.panels.empty()) {
    return {};
  }
  const trace::World& world = panel_world(stage, 0);
  if (const auto* grid = worlds::as_grid(world)) {
    return describe_grid(stage, *grid);
  }
  const auto& puzzle = worlds::puzzle_of(world);
  return std::to_string(puzzle.width * puzzle.height - 1) + "-puzzle · " +
         std::to_string(puzzle.width) + " × " + std::to_string(puzzle.height) + " board" +
         describe_goal(puzzle);
}

}  // namespace pathreel::paint
