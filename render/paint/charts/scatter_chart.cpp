#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "paint/charts/axis.hpp"
#include "paint/charts/label_placer.hpp"
#include "paint/charts/plots.hpp"
#include "paint/parts/mark.hpp"
#include "paint/parts/text.hpp"

namespace pathreel::paint::charts {
namespace {

constexpr Window dots_window{0.2, 0.75};
constexpr Window fit_window{0.6, 1};

// Entries whose dots would hide each other.
struct Cluster {
  canvas::Vec centre;
  std::vector<std::size_t> entries;
};

std::vector<Cluster> clusters_of(const story::Scatter& scatter, const Scale& x, const Scale& y,
                                 double radius) {
  std::vector<Cluster> clusters;
  for (const story::Scatter::Dot& dot : scatter.dots) {
    const canvas::Vec centre{x.at(dot.x), y.at(dot.y)};
    auto cluster = std::find_if(clusters.begin(), clusters.end(), [&](const Cluster& other) {
      return std::hypot(other.centre.x - centre.x, other.centre.y - centre.y) < radius * 0.8;
    });
    if (cluster == clusters.end()) {
      cluster = clusters.insert(cluster, {centre, {}});
    }
    cluster->entries.push_back(dot.entry);
  }
  return clusters;
}

// A disc with a slice for each entry.
void add_cluster(Board& board, const Cluster& cluster, double radius, Window window) {
  const canvas::Vec centre = cluster.centre;
  if (board.stage.theme.shaped_marks && cluster.entries.size() == 1) {
    board.drawing.grow(
        entry_mark(board.stage.theme, board.colors[cluster.entries[0]], centre, radius * 0.8),
        centre, window);
    return;
  }
  board.drawing.grow(canvas::Circle{centre, radius, board.colors[cluster.entries[0]],
                                    board.stage.theme.panel, radius / 5},
                     centre, window);
  constexpr int corners = 12;
  const double slice = 2 * std::numbers::pi / static_cast<double>(cluster.entries.size());
  for (std::size_t i = 1; i < cluster.entries.size(); ++i) {
    canvas::Polygon wedge{{centre}, board.colors[cluster.entries[i]]};
    for (int corner = 0; corner <= corners; ++corner) {
      const double angle = slice * (static_cast<double>(i) + static_cast<double>(corner) / corners);
      wedge.corners.push_back(
          {centre.x - 0.9 * radius * std::sin(angle), centre.y - 0.9 * radius * std::cos(angle)});
    }
    board.drawing.grow(std::move(wedge), centre, window);
  }
}

// The fullest first.
std::vector<std::string> cluster_labels(const Board& board, const Cluster& cluster, int width) {
  const auto name = [&](std::size_t entry) {
    return board.stage.type.ellipsize(one_line(board.entries[entry]), board.small(), width);
  };
  const std::string first = name(cluster.entries[0]);
  if (cluster.entries.size() == 1) {
    return {first};
  }
  std::string all = first;
  for (std::size_t i = 1; i < cluster.entries.size(); ++i) {
    const std::string longer = all.substr(all.rfind('\n') + 1) + ", " + name(cluster.entries[i]);
    all += text_width(board.stage, longer, board.small()) > width ? ",\n" : ", ";
    all += name(cluster.entries[i]);
  }
  return {all, fmt::format("{} and {} more", first, cluster.entries.size() - 1)};
}

struct Label {
  std::string text;
  LabelPlacer::Place place;
};

// One for each cluster, with names cut to `width`; none where there is no room.
std::vector<std::optional<Label>> labels_within(const Board& board,
                                                const std::vector<Cluster>& clusters,
                                                LabelPlacer placer, int width, double reach) {
  std::vector<std::optional<Label>> labels(clusters.size());
  for (std::size_t mark = 0; mark < clusters.size(); ++mark) {
    for (const std::string& text : cluster_labels(board, clusters[mark], width)) {
      if (const auto place =
              placer.place(mark, board.stage.type.measure(text, board.small()), reach)) {
        labels[mark] = Label{text, *place};
        break;
      }
    }
  }
  return labels;
}

// Where some label finds no room, all are cut shorter, so that the first do not crowd out the last.
std::vector<std::optional<Label>> labels_of(const Board& board,
                                            const std::vector<Cluster>& clusters,
                                            const LabelPlacer& placer, Rect plot) {
  const auto missing = [](const std::vector<std::optional<Label>>& labels) {
    return std::count_if(labels.begin(), labels.end(), [](const auto& label) { return !label; });
  };
  int width = plot.width * 2 / 5;
  auto best = labels_within(board, clusters, placer, width, plot.width / 2.0);
  for (; missing(best) > 0 && width >= 3 * board.small().size; width = width * 3 / 4) {
    auto shorter = labels_within(board, clusters, placer, width, plot.width);
    if (missing(shorter) < missing(best)) {
      best = std::move(shorter);
    }
  }
  return best;
}

void add_label(Board& board, const Cluster& cluster, const Label& label, Window window) {
  const style::Theme& theme = board.stage.theme;
  const Color color = cluster.entries.size() == 1
                          ? style::legible(board.colors[cluster.entries[0]], theme.panel)
                          : theme.text;
  const auto& [box, leader] = label.place;
  if (leader) {
    board.drawing.fade(canvas::Lines{{{leader->from, leader->to}}, color, board.stroke() / 3},
                       window);
  }
  board.drawing.fade(canvas::Box{box, theme.panel}, window);
  board.drawing.fade(canvas::Text{label.text, {box.x, box.y}, board.small(), color}, window);
}

std::optional<Segment> add_fit(Board& board, const story::FitLine& line, const Scale& x,
                               const Scale& y, Rect plot) {
  const auto point = [&](double value) {
    return canvas::Vec{x.at(value), y.at(line.intercept + line.slope * value)};
  };
  const std::optional<Segment> seen = clipped({point(x.extent.low), point(x.extent.high)}, plot);
  if (seen) {
    board.drawing.wipe(canvas::Lines{{{seen->from, seen->to}},
                                     board.stage.theme.muted,
                                     board.stroke() * 0.6,
                                     board.stroke() * 2.5},
                       plot, fit_window);
  }
  return seen;
}

}  // namespace

void add_scatter(Board& board, const story::Scatter& scatter, Rect card) {
  const Rect area = board.caption(board.card(card), scatter.title, with_true_minus(scatter.note));
  if (scatter.dots.empty()) {
    board.say(area, "No path to compare");
    return;
  }
  Extent across;
  Extent up;
  for (const story::Scatter::Dot& dot : scatter.dots) {
    across.include(dot.x);
    up.include(dot.y);
  }
  Rect plot = area;
  cut_bottom(plot, board.line(), board.stage.metrics.gap / 2);
  const Scale y = add_y_axis(board, plot, up.padded(0.16));
  across = across.padded(0.08);
  const Scale x{across, static_cast<double>(plot.x), static_cast<double>(plot.right())};
  std::vector<Tick> ticks = round_ticks(x, std::clamp(plot.width / (4 * board.line()), 3, 8));
  std::erase_if(ticks, [](const Tick& tick) { return tick.value < 0; });
  add_x_axis(board, plot, {plot.x, area.y, plot.width, area.height}, x, ticks);

  const double radius = board.stage.metrics.small * 0.5;
  const std::vector<Cluster> clusters = clusters_of(scatter, x, y, radius);
  std::vector<canvas::Vec> marks;
  marks.reserve(clusters.size());
  for (const Cluster& cluster : clusters) {
    marks.push_back(cluster.centre);
  }
  const LabelPlacer placer(plot, marks, radius,
                           scatter.line ? add_fit(board, *scatter.line, x, y, plot) : std::nullopt);
  const std::vector<std::optional<Label>> labels = labels_of(board, clusters, placer, plot);
  for (std::size_t i = 0; i < clusters.size(); ++i) {
    if (const std::optional<Label>& label = labels[i]) {
      add_label(board, clusters[i], *label, dots_window.turn(i, clusters.size()));
    }
  }
  for (std::size_t i = 0; i < clusters.size(); ++i) {
    add_cluster(board, clusters[i], radius, dots_window.turn(i, clusters.size()));
  }
}

}  // namespace pathreel::paint::charts
