#include "paint/panels.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "language/phrase.hpp"
#include "words/terms.hpp"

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

struct MarkShape {
  int corners = 0;   ///< None for a disc.
  double turn = 0;   ///< Of the first corner, in half turns from the top.
  double reach = 1;  ///< Of the corners, so that all shapes look equally heavy.
  double waist = 1;  ///< Of every second corner, as a share of that.
};

// They come filled, and then hollow.
constexpr std::array<MarkShape, 8> mark_shapes{{{0, 0, 1},
                                                {4, 0.25, 1.25},
                                                {3, 0, 1.35},
                                                {4, 0, 1.3},
                                                {3, 1, 1.35},
                                                {10, 0, 1.45, 0.5},
                                                {3, 0.5, 1.35},
                                                {3, 1.5, 1.35}}};

}  // namespace

bool restarts_would_flash(const trace::RunSummary& summary, double pace) {
  // Early iterations are shorter than the mean, so the limit is met with room to spare.
  return summary.fresh_starts > 1 && 2 * pace * static_cast<double>(summary.fresh_starts) >
                                         most_flashes * static_cast<double>(summary.steps);
}

const trace::World& panel_world(const SceneContext& context, std::size_t panel) {
  return *context.trace.problems.at(context.scene.panels.at(panel).problem).world;
}

const trace::Run* panel_run(const SceneContext& context, std::size_t panel) {
  const story::Panel& shown = context.scene.panels.at(panel);
  return shown.run ? &context.trace.problems.at(shown.problem).runs.at(*shown.run) : nullptr;
}

std::string panel_label(const SceneContext& context, std::size_t panel) {
  const std::string& label = context.scene.panels.at(panel).label;
  const trace::Run* run = panel_run(context, panel);
  if (run == nullptr) {
    return translated_setting(label.empty() ? panel_world(context, panel).traits().generator
                                            : label);
  }
  return translated_label(label.empty() ? run->label : label);
}

std::vector<std::string> panel_labels(const SceneContext& context) {
  std::vector<std::string> labels(context.scene.panels.size());
  for (std::size_t panel = 0; panel < labels.size(); ++panel) {
    labels[panel] = panel_label(context, panel);
  }
  return labels;
}

Color entry_color(const SceneContext& context, std::size_t panel) {
  const std::size_t count = context.theme.series.size();
  std::vector<bool> taken(count);
  std::size_t place = 0;
  for (std::size_t i = 0; i <= panel; ++i) {
    const trace::Run* run = panel_run(context, i);
    place = (run != nullptr ? place_of_id(context.trace, run->id) : i) % count;
    for (std::size_t tries = 0; taken[place] && tries < count; ++tries) {
      place = (place + 1) % count;
    }
    taken[place] = true;
  }
  return context.theme.series[place];
}

std::int64_t longest_run(const SceneContext& context) {
  std::int64_t longest = 0;
  for (std::size_t i = 0; i < context.scene.panels.size(); ++i) {
    if (const trace::Run* run = panel_run(context, i)) {
      longest = std::max(longest, run->result.expanded);
    }
  }
  return longest;
}

std::int64_t longest_carving(const SceneContext& context) {
  std::int64_t longest = 0;
  for (std::size_t i = 0; i < context.scene.panels.size(); ++i) {
    longest = std::max(longest,
                       static_cast<std::int64_t>(panel_world(context, i).traits().carving_steps));
  }
  return longest;
}

bool shares_one_map(const SceneContext& context) {
  const story::Scene& scene = context.scene;
  if (scene.look.view != story::View::paths && scene.look.view != story::View::lineup_heat) {
    return false;
  }
  if (scene.panels.empty() || scene.look.layout == story::Layout::explain) {
    return false;
  }
  const trace::World& first = panel_world(context, 0);
  for (std::size_t panel = 0; panel < scene.panels.size(); ++panel) {
    const trace::World& world = panel_world(context, panel);
    if (panel_run(context, panel) == nullptr || (&world != &first && world != first)) {
      return false;
    }
  }
  return first.traits().is_map;
}

std::vector<std::size_t> panels_in_view(const SceneContext& context, std::size_t panel) {
  std::vector<std::size_t> panels;
  const bool all = shares_one_map(context);
  for (std::size_t i = 0; i < context.scene.panels.size(); ++i) {
    if ((all || i == panel) && panel_run(context, i) != nullptr) {
      panels.push_back(i);
    }
  }
  return panels;
}

timeline::Moment moment_in_world(const SceneContext& context, timeline::Moment moment,
                                 std::size_t panel) {
  timeline::Position& position = moment.panels.at(panel);
  if (position.settled >= row_arrival || context.scene.look.hides(story::Part::frontier)) {
    return moment;
  }
  const trace::Run& run = *panel_run(context, panel);
  if (run.events[position.events - 1].kind == trace::EventKind::expand &&
      run.method.frontier != trace::FrontierKind::path && !run.method.in_passes) {
    --position.events;
    --position.step;
    position.settled = 1;
  }
  return moment;
}

trace::SortKey shown_key(const trace::Method& method) {
  // A beam goes level by level, but picks by h within a level.
  return method.width > 0 ? trace::SortKey::h : words::leading_key(method);
}

Color path_color(const style::Theme& theme, const trace::Run* run) {
  return run != nullptr && run->result.outcome == trace::Outcome::illegal ? theme.bad : theme.path;
}

std::span<const trace::Node> traced_nodes(const trace::Run& run,
                                          const timeline::Position& position) {
  const std::span<const trace::Node> path = run.result.path;
  const bool claimed = run.result.found() || run.result.outcome == trace::Outcome::illegal;
  if (!position.finished || position.traced <= 0 || !claimed || path.empty()) {
    return {};
  }
  const double moves = std::min(position.traced, 1.0) * static_cast<double>(path.size() - 1);
  return path.last(static_cast<std::size_t>(moves) + 1);
}

canvas::Shape entry_mark(const style::Theme& theme, Color color, canvas::Vec centre,
                         double radius) {
  const auto found = std::find(theme.series.begin(), theme.series.end(), color);
  if (!theme.shaped_marks || found == theme.series.end()) {
    return canvas::Circle{centre, radius, color};
  }
  const auto place = static_cast<std::size_t>(found - theme.series.begin());
  const MarkShape& shape = mark_shapes[place % mark_shapes.size()];
  const bool hollow = place >= mark_shapes.size();
  const Color fill = hollow ? theme.panel : color;
  const double rim = hollow ? radius / 3 : 0;
  if (shape.corners == 0) {
    return canvas::Circle{centre, radius - rim / 2, fill, color, rim};
  }
  canvas::Polygon polygon{{}, fill, color, rim};
  for (int corner = 0; corner < shape.corners; ++corner) {
    const double angle = std::numbers::pi * (shape.turn + 2.0 * corner / shape.corners);
    const double length = (radius - rim / 2) * shape.reach * (corner % 2 == 1 ? shape.waist : 1);
    polygon.corners.push_back(
        {centre.x + length * std::sin(angle), centre.y - length * std::cos(angle)});
  }
  return polygon;
}

}  // namespace pathreel::paint
