#include "views/graph/graph_paper.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/graph/graph_view.hpp"

namespace pathreel::paint::graphs {
namespace {

/// No page holds more with all their labels, which spares laying them out.
constexpr std::size_t most_paper_nodes = 150;

/// 0 unless the room holds every label.
int text_size_on_paper(const SceneContext& context, const ShownGraph& shown, Size room) {
  if (shown.nodes.size() > most_paper_nodes) {
    return 0;
  }
  const GraphLayout layout = lay_out_graph(context, shown, {0, 0, room.width, room.height}, true);
  return layout.complete ? layout.text_size : 0;
}

class GraphExcerpt final : public WorldPart {
 public:
  GraphExcerpt(const SceneContext& context, std::size_t panel, story::StepRange steps)
      : context_(context), panel_(panel), steps_(steps) {}

  bool fit(int height) override { return holds(steps_.last, height); }

  std::vector<LegendItem> paint(canvas::Picture& page, Rect strip,
                                const timeline::Moment& moment) override {
    GraphView view(context_, panel_, needed(steps_.last), strip, {.explain = true});
    view.paint(page, moment);
    return view.legend();
  }

  [[nodiscard]] std::string why_too_large(int height) const override {
    std::int64_t last = steps_.first - 1;
    while (last < steps_.last && holds(last + 1, height)) {
      ++last;
    }
    return fmt::format(
        "steps {} to {} of {} touch {}, more than a page can show; use a smaller graph{}",
        steps_.first, steps_.last, one_line(panel_label(context_, panel_)),
        counted(std::ssize(needed(steps_.last).nodes), "node"),
        last < steps_.first ? "" : fmt::format(", or 'steps: {}..{}'", steps_.first, last));
  }

 private:
  [[nodiscard]] bool holds(std::int64_t last_step, int height) const {
    return text_size_on_paper(context_, needed(last_step), {context_.area.width, height}) > 0;
  }

  [[nodiscard]] ShownGraph needed(std::int64_t last_step) const {
    const worlds::Graph& graph = worlds::graph_of(panel_world(context_, panel_));
    std::array<std::vector<trace::Node>, 2> sides;
    std::int64_t step = 0;
    for (const trace::Event& event : panel_run(context_, panel_)->events) {
      if (event.kind == trace::EventKind::expand && ++step >= steps_.first && step <= last_step) {
        sides[static_cast<std::size_t>(event.side)].push_back(event.node);
      }
    }
    if (sides[0].empty() && sides[1].empty()) {
      sides[0].push_back(graph.start);
    }
    return graph_around(graph, sides[0], sides[1]);
  }

  const SceneContext& context_;
  std::size_t panel_;
  story::StepRange steps_;
};

}  // namespace

std::optional<PaperFit> fit_whole_graph(const SceneContext& context, std::size_t panel, Size room) {
  const ShownGraph shown = whole_graph(worlds::graph_of(panel_world(context, panel)));
  const int small = context.metrics.small;
  std::optional<PaperFit> best;
  int best_size = 0;
  // It takes no more of the page than it needs for type of the usual size.
  for (int height = 18 * small; best_size < small * 9 / 10; height += 6 * small) {
    const int tried = std::min(height, room.height);
    if (const int size = text_size_on_paper(context, shown, {room.width, tried});
        size > best_size) {
      best_size = size;
      best = PaperFit{small, tried};
    }
    if (height >= room.height) {
      break;
    }
  }
  return best;
}

std::unique_ptr<WorldPart> make_graph_part(const SceneContext& context, std::size_t panel,
                                           story::StepRange steps) {
  return std::make_unique<GraphExcerpt>(context, panel, steps);
}

}  // namespace pathreel::paint::graphs
