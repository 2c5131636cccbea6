#include "layouts/charts/scatter_chart.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "language/phrase.hpp"
#include "layouts/charts/axis.hpp"
#include "layouts/charts/label_placer.hpp"
#include "paint/entry_label.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "words/terms.hpp"

namespace pathreel::paint::charts {
namespace {

constexpr EntranceSpan dots_window{0.2, 0.75};
constexpr EntranceSpan fit_window{0.6, 1};

struct DotLabel {
  std::string text;
  LabelPlacer::LabelPlace place;
};

// Entries whose dots would hide each other.
struct Cluster {
  canvas::Vec centre;
  std::vector<std::size_t> entries;
  std::optional<DotLabel> label{};
};

std::vector<Cluster> clusters_of(const story::Scatter& scatter, const AxisScale& x,
                                 const AxisScale& y, double radius) {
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
void add_cluster(ChartCanvas& chart, const Cluster& cluster, double radius, EntranceSpan window) {
  const canvas::Vec centre = cluster.centre;
  if (chart.context.theme.shaped_marks && cluster.entries.size() == 1) {
    chart.drawing.grow(
        entry_mark(chart.context.theme, chart.colors[cluster.entries[0]], centre, radius * 0.8),
        centre, window);
    return;
  }
  chart.drawing.grow(canvas::Circle{centre, radius, chart.colors[cluster.entries[0]],
                                    chart.context.theme.panel, radius / 5},
                     centre, window);
  constexpr int corners = 12;
  const double slice = 2 * std::numbers::pi / static_cast<double>(cluster.entries.size());
  for (std::size_t i = 1; i < cluster.entries.size(); ++i) {
    canvas::Polygon wedge{{centre}, chart.colors[cluster.entries[i]]};
    for (int corner = 0; corner <= corners; ++corner) {
      const double angle = slice * (static_cast<double>(i) + static_cast<double>(corner) / corners);
      wedge.corners.push_back(
          {centre.x - 0.9 * radius * std::sin(angle), centre.y - 0.9 * radius * std::cos(angle)});
    }
    chart.drawing.grow(std::move(wedge), centre, window);
  }
}

/// The wordings of a cluster's label, the fullest first.
std::vector<std::string> cluster_labels(const ChartCanvas& chart, const Cluster& cluster,
                                        int width) {
  const auto name = [&](std::size_t entry) {
    const Label label(chart.context, chart.entries, entry);
    return label.cut_to(std::max(width, label.least_width(chart.small())), chart.small());
  };
  const std::string first = name(cluster.entries[0]);
  if (cluster.entries.size() == 1) {
    return {first};
  }
  std::string all = first;
  for (std::size_t i = 1; i < cluster.entries.size(); ++i) {
    const std::string longer = all.substr(all.rfind('\n') + 1) + ", " + name(cluster.entries[i]);
    all += text_width(chart.context, longer, chart.small()) > width ? ",\n" : ", ";
    all += name(cluster.entries[i]);
  }
  return {all, phrase("chart.and_more", {{"first", first}, {"count", cluster.entries.size() - 1}})};
}

struct ScatterPlot {
  Rect area;
  double radius = 0;
  std::optional<LineSegment> line;
};

// Labels the clusters in order, with names cut to `width`; none where there is no room.
void label_in_order(const ChartCanvas& chart, std::vector<Cluster>& clusters,
                    const ScatterPlot& plot, int width) {
  std::vector<canvas::Vec> marks;
  marks.reserve(clusters.size());
  for (const Cluster& cluster : clusters) {
    marks.push_back(cluster.centre);
  }
  LabelPlacer placer(plot.area, marks, plot.radius, plot.line);
  for (std::size_t mark = 0; mark < clusters.size(); ++mark) {
    clusters[mark].label.reset();
    for (const std::string& text : cluster_labels(chart, clusters[mark], width)) {
      const Size size = chart.context.type.measure(text, chart.small());
      if (const auto place = placer.place(mark, size, plot.area.width)) {
        clusters[mark].label = DotLabel{text, *place};
        break;
      }
    }
  }
}

constexpr double unlabelled = 1e6;

double label_cost(const Cluster& cluster) {
  return cluster.label ? cluster.label->place.cost : unlabelled;
}

// The first labels may crowd out the last, so whichever fared worst goes first in the next try.
// While some find no room, all are cut shorter.
std::vector<Cluster> labelled(const ChartCanvas& chart, std::vector<Cluster> clusters,
                              const ScatterPlot& plot) {
  constexpr int tries = 6;
  std::vector<Cluster> best;
  double least = HUGE_VAL;
  for (int width = plot.area.width * 2 / 5; least >= unlabelled; width = width * 3 / 4) {
    for (int attempt = 0; attempt < tries; ++attempt) {
      label_in_order(chart, clusters, plot, width);
      double total = 0;
      for (const Cluster& cluster : clusters) {
        total += label_cost(cluster);
      }
      if (total < least) {
        least = total;
        best = clusters;
      }
      const auto worst = std::ranges::max_element(clusters, {}, label_cost);
      std::rotate(clusters.begin(), worst, worst + 1);
    }
    if (width < 2 * chart.small().size) {
      break;
    }
  }
  return best;
}

void add_label(ChartCanvas& chart, const Cluster& cluster, const DotLabel& label,
               EntranceSpan window) {
  const style::Theme& theme = chart.context.theme;
  const Color color = cluster.entries.size() == 1
                          ? style::legible(chart.colors[cluster.entries[0]], theme.panel)
                          : theme.text;
  const Rect box = label.place.box;
  if (const std::optional<LineSegment>& leader = label.place.leader) {
    chart.drawing.fade(canvas::Lines{{{leader->from, leader->to}}, color, chart.stroke() / 3},
                       window);
  }
  chart.drawing.fade(canvas::Box{box, theme.panel}, window);
  chart.drawing.fade(canvas::Text{label.text, {box.x, box.y}, chart.small(), color}, window);
}

std::optional<LineSegment> add_fit(ChartCanvas& chart, const story::FitLine& line,
                                   const AxisScale& x, const AxisScale& y, Rect plot) {
  const auto point = [&](double value) {
    return canvas::Vec{x.at(value), y.at(line.intercept + line.slope * value)};
  };
  const std::optional<LineSegment> seen =
      clipped({point(x.extent.low), point(x.extent.high)}, plot);
  if (seen) {
    chart.drawing.wipe(canvas::Lines{{{seen->from, seen->to}},
                                     chart.context.theme.muted,
                                     chart.stroke() * 0.6,
                                     chart.stroke() * 2.5},
                       plot, fit_window);
  }
  return seen;
}

}  // namespace

void add_scatter(ChartCanvas& chart, const story::Scatter& scatter, Rect card) {
  const Rect area =
      chart.caption(chart.card(card), scatter.title, words::with_true_minus(scatter.note));
  if (scatter.dots.empty()) {
    chart.say(area, phrase("chart.no_path_to_compare"));
    return;
  }
  AxisRange across;
  AxisRange up;
  for (const story::Scatter::Dot& dot : scatter.dots) {
    across.include(dot.x);
    up.include(dot.y);
  }
  Rect plot = area;
  cut_bottom(plot, chart.line(), chart.context.metrics.gap / 2);
  const AxisScale y = add_y_axis(chart, plot, up.padded(0.16));
  across = across.padded(0.08);
  const AxisScale x{across, static_cast<double>(plot.x), static_cast<double>(plot.right())};
  std::vector<Tick> ticks = round_ticks(x, std::clamp(plot.width / (4 * chart.line()), 3, 8));
  std::erase_if(ticks, [](const Tick& tick) { return tick.value < 0; });
  add_x_axis(chart, plot, {plot.x, area.y, plot.width, area.height}, x, ticks);

  const double radius = chart.context.metrics.small * 0.5;
  const std::vector<Cluster> clusters = labelled(
      chart, clusters_of(scatter, x, y, radius),
      {plot, radius, scatter.line ? add_fit(chart, *scatter.line, x, y, plot) : std::nullopt});
  for (std::size_t i = 0; i < clusters.size(); ++i) {
    if (const std::optional<DotLabel>& label = clusters[i].label) {
      add_label(chart, clusters[i], *label, dots_window.turn(i, clusters.size()));
    }
  }
  for (std::size_t i = 0; i < clusters.size(); ++i) {
    add_cluster(chart, clusters[i], radius, dots_window.turn(i, clusters.size()));
  }
}

}  // namespace pathreel::paint::charts
