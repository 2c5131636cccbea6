#include "views/graph/graph_legend.hpp"

#include <algorithm>

#include "language/phrase.hpp"
#include "paint/contour_values.hpp"
#include "paint/gradient_scale.hpp"
#include "paint/numbers.hpp"
#include "paint/panels.hpp"
#include "views/graph/node_values.hpp"

namespace pathreel::paint::graphs {
namespace {

LegendItem disc_item(std::string label, Color fill, Color rim = {}) {
  return {std::move(label), [=](canvas::Picture& picture, Rect box) {
            picture.add(canvas::Circle{centre_of(box), box.height * 0.44, fill,
                                       rim.alpha != 0 ? rim : fill, box.height / 8.0});
          }};
}

class GraphLegend {
 public:
  GraphLegend(const SceneContext& context, const GraphLayout& layout, const NodeColors& colors)
      : context_(context), theme_(context.theme), layout_(layout), colors_(colors) {}

  void add_scale() {
    const GradientScale& scale = scale_of(context_);
    std::vector<Color> bands(colors_.fills.begin(), colors_.fills.begin() + ramp_levels);
    if (scale.of == GradientScale::Of::times && !scale.logarithmic) {
      bands.clear();
      for (int times = 1; times <= scale.high; ++times) {
        bands.push_back(colors_.fills[scale.level(times)]);
      }
    }
    if (shares_one_map(context_) && context_.scene.look.view == story::View::paths) {
      add(0, disc_item(phrase("graph.legend.expanded_by_any"), colors_.faded_fills.front()));
    } else if (scale.high > scale.low) {
      add(1, scale_item(scale.name(), scale.low_text(), scale.high_text(), bands));
    } else {
      add(1, disc_item(phrase("legend.expanded"), bands.front()));
    }
  }

  void add_search(const worlds::Graph& graph, const trace::Run& run, bool explain) {
    const trace::RunSummary& summary = context_.summaries.of(&run);
    const bool on_line = run.method.frontier == trace::FrontierKind::path;
    if (summary.pushes && !on_line) {
      add(0, rim_item(run.method.in_passes ? "graph.legend.changed" : "legend.frontier",
                      theme_.frontier));
    }
    if (run.method.two_sided) {
      add(2, rim_item("legend.from_goal", theme_.backward));
    }
    if (!run.samples.empty()) {
      add(0, {phrase("legend.totals_only", {{"step", summary.steps}}), {}, 0});
    }
    add(1, disc_item(phrase("legend.current"), theme_.current));
    if (summary.pushes && (explain || !layout_.plain)) {
      add(explain ? 3 : 5, step_item());
    }
    // On a worksheet, an item for what only some runs do would give that away.
    const bool open = context_.scene.show != story::Show::worksheet;
    if (explain && open &&
        std::ranges::find(run.events, trace::EventKind::improve, &trace::Event::kind) !=
            run.events.end()) {
      add(4, line_item(phrase("graph.legend.replaced"), theme_.muted, {}, true));
    }
    if (!graph.goals.empty()) {
      add(explain ? 3 : 0, line_item(phrase("legend.path"), theme_.path, theme_.casing));
    }
    if (!run.result.cycle.empty() && open) {
      add(0, line_item(phrase("graph.legend.cycle"), theme_.bad, theme_.casing));
      items_.back().telling = true;
    }
    if (on_line) {
      add(3, line_item(phrase("legend.path_tried"), theme_.frontier));
    }
    if (summary.cuts) {
      add(2, rim_item("legend.over_bound", colors_.cut));
    }
    if (summary.discards && explain && open) {
      add(3, line_item(phrase("graph.legend.discarded"), theme_.warning, {}, true));
    }
    if (summary.fresh_starts > 1 && scale_of(context_).of != GradientScale::Of::times) {
      add(4, disc_item(phrase("graph.legend.earlier"), colors_.faded_fills[ramp_levels / 2]));
    }
    if (context_.scene.look.contours) {
      items_.push_back(contour_item(theme_, run.method));
    }
    if (summary.meets) {
      add(3, sign_item("legend.meeting", add_meeting));
    }
  }

  void add_fault(const trace::Run& run) {
    const std::optional<trace::HeuristicCheck>& check = run.result.heuristic_check;
    if (!check || check->consistent() || context_.scene.show == story::Show::worksheet) {
      return;
    }
    LegendItem item =
        check->admissible()
            ? line_item(phrase("graph.legend.inconsistent"),
                        style::mix(colors_.ground, theme_.warning, 0.2), theme_.warning)
            : disc_item(phrase("graph.legend.inadmissible"), {}, theme_.warning);
    item.telling = true;
    add(1, std::move(item));
  }

  void add_values(const worlds::Graph& graph, std::size_t panel) {
    const auto meaning = [&](const trace::Run& run) {
      const NodeValues values(context_, graph, run);
      const bool sum = values.shows_sums() && layout_.disc == DiscText::name;
      return phrase("graph.legend.value", {{"letter", sum ? "sum" : values.letter()}});
    };
    // Another program's trace may give no figures.
    const auto has_figures = [&](const trace::Run* run) {
      const trace::RunSummary& summary = context_.summaries.of(run);
      return summary.most_g != trace::unknown_cost || summary.most_h != trace::unknown_cost;
    };
    if (!has_figures(panel_run(context_, panel))) {
      return;
    }
    const std::string mine = meaning(*panel_run(context_, panel));
    bool alike = true;
    for (std::size_t other = 0; other < context_.scene.panels.size(); ++other) {
      const trace::Run* run = panel_run(context_, other);
      alike = alike &&
              (run == nullptr || &panel_world(context_, other) != &graph || meaning(*run) == mine);
    }
    const std::string label = panel_label(context_, panel);
    add(alike || context_.scene.panels.size() <= 2 ? 2 : 6,
        {alike ? phrase("graph.legend.nodes_show", {{"value", mine}})
               : phrase("legend.entry_shows", {{"label", label}, {"value", mine}}),
         {},
         0});
  }

  void add_ends(const worlds::Graph& graph) {
    add(5, sign_item("legend.start", add_start));
    if (!graph.goals.empty()) {
      add(5, sign_item("legend.goal", [](canvas::Picture& picture, const style::Theme& theme,
                                         Spot spot) { add_goal(picture, theme, spot, false); }));
    }
  }

  std::vector<LegendItem> take() { return std::move(items_); }

 private:
  void add(int rank, LegendItem item) { items_.push_back(ranked(std::move(item), rank)); }
  /// An edge with the node that it leads to, which tells it from the path where their colours
  /// agree.
  [[nodiscard]] LegendItem step_item() const {
    LegendItem item = line_item(phrase("graph.legend.followed"), theme_.highlight);
    item.symbol = [edge = item.symbol, node = disc_item("", theme_.floor, theme_.highlight).symbol](
                      canvas::Picture& picture, Rect box) {
      edge(picture, box);
      node(picture, {box.right() - box.height, box.y, box.height, box.height});
    };
    return item;
  }
  [[nodiscard]] LegendItem rim_item(const char* key, Color rim) const {
    return disc_item(phrase(key), layout_.plain ? rim : theme_.floor, rim);
  }
  [[nodiscard]] LegendItem sign_item(const char* key,
                                     void (*draw)(canvas::Picture&, const style::Theme&,
                                                  Spot)) const {
    return {phrase(key), [draw, theme = theme_](canvas::Picture& picture, Rect box) {
              draw(picture, theme, {centre_of(box), box.height * 0.48});
            }};
  }

  const SceneContext& context_;
  const style::Theme& theme_;
  const GraphLayout& layout_;
  const NodeColors& colors_;
  std::vector<LegendItem> items_;
};

}  // namespace

std::vector<LegendItem> graph_legend(const SceneContext& context, std::size_t panel,
                                     const GraphLayout& layout, const NodeColors& colors,
                                     bool explain) {
  const worlds::Graph& graph = worlds::graph_of(panel_world(context, panel));
  const trace::Run* run = panel_run(context, panel);
  GraphLegend legend(context, layout, colors);
  if (run != nullptr) {
    legend.add_scale();
  }
  const bool alone = run != nullptr && !shares_one_map(context);
  if (alone) {
    legend.add_search(graph, *run, explain);
    legend.add_fault(*run);
  }
  legend.add_ends(graph);
  if (alone && layout.has_values) {
    legend.add_values(graph, panel);
  }
  return legend.take();
}

}  // namespace pathreel::paint::graphs
