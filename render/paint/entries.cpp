#include "paint/entries.hpp"

#include <algorithm>
#include <vector>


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
  if (!label.empty()) {
    return label;
  }
  return run != nullptr ? run->label : std::string(panel_world(stage, panel).traits().generator);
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
    longest = std::max(longest, static_cast<std::int64_t>(panel_world(stage, i).traits().carving_steps));
  }
  return longest;
}

bool shares_one_map(const Stage& stage) {
  const story::Scene& scene = stage.scene;
  if (scene.look.view != story::View::paths && scene.look.view != story::View::lineup_heat) {
    return false;
  }
  if (scene.panels.empty() || scene.look.layout == story::Layout::explain) {
    return false;
  }
  const trace::World& first = panel_world(stage, 0);
  for (std::size_t panel = 0; panel < scene.panels.size(); ++panel) {
    const trace::World& world = panel_world(stage, panel);
    if (panel_run(stage, panel) == nullptr || (&world != &first && world != first)) {
      return false;
    }
  }
  return first.traits().is_map;
}

std::vector<std::size_t> panels_in_view(const Stage& stage, std::size_t panel) {
  std::vector<std::size_t> panels;
  const bool all = shares_one_map(stage);
  for (std::size_t i = 0; i < stage.scene.panels.size(); ++i) {
    if ((all || i == panel) && panel_run(stage, i) != nullptr) {
      panels.push_back(i);
    }
  }
  return panels;
}

std::span<const trace::Node> traced_nodes(const trace::Run& run,
                                          const timeline::Position& position) {
  const std::span<const trace::Node> path = run.result.path;
  if (!position.finished || position.traced <= 0 || !run.result.found() || path.empty()) {
    return {};
  }
  const double moves = std::min(position.traced, 1.0) * static_cast<double>(path.size() - 1);
  return path.last(static_cast<std::size_t>(moves) + 1);
}

}  // namespace pathreel::paint
