#pragma once

#include <cstddef>
#include <optional>

#include "paint/node_colors.hpp"
#include "views/graph/drawing/graph_contours.hpp"
#include "views/graph/layout/graph_layout.hpp"
#include "views/graph/node_states.hpp"
#include "views/graph/node_values.hpp"
#include "views/world_view.hpp"

namespace pathreel::paint::graphs {

/// A graph as a diagram of nodes and edges, with as many labels as its area holds.
class GraphView final : public WorldView {
 public:
  GraphView(const SceneContext& context, std::size_t panel, ShownGraph shown, Rect area,
            ViewOptions options);

  [[nodiscard]] Rect bounds() const override { return area_; }
  void paint(canvas::Picture& picture, const timeline::Moment& moment) override;
  [[nodiscard]] const trace::Replay* replay() const override {
    return states_ ? states_->replay() : nullptr;
  }
  [[nodiscard]] std::optional<canvas::Vec> place_of(trace::Node node) const override;
  [[nodiscard]] std::vector<LegendItem> legend() const override;
  [[nodiscard]] std::vector<Color> key_colors() const override;

  [[nodiscard]] double label_shortfall() const override;
  [[nodiscard]] bool has_card() const override;

  /// Worked out when it is first asked for.
  [[nodiscard]] const GraphLayout& layout() const;

 private:
  const SceneContext& context_;
  std::size_t panel_;
  ShownGraph shown_;
  Rect area_;
  bool explain_;
  const trace::Run* run_;  ///< Null where the view shows no run, or several.
  NodeColors colors_;
  mutable std::optional<GraphLayout> layout_;
  std::optional<NodeStates> states_;
  std::optional<NodeValues> values_;
  std::optional<GraphContours> contours_;
  canvas::Lines plain_edges_;
};

}  // namespace pathreel::paint::graphs
