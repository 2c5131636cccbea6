#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "paint/gradient_scale.hpp"
#include "paint/playhead.hpp"
#include "trace/replay.hpp"
#include "views/graph/roads/street_map.hpp"

namespace pathreel::paint::graphs {

/// The colour of each piece of a map at a moment, kept up to date from the events since the moment
/// before. Colour flows from an expanded node along each street that leaves it.
class StreetShades {
 public:
  /// With `at_once` a street takes its colour as soon as it is followed, which gives nothing away.
  StreetShades(const SceneContext& context, std::size_t panel, const StreetMap& map, bool at_once);

  void seek(const timeline::Moment& moment);

  /// 0 for a piece that no search has come to, and otherwise the gradient's level plus 1.
  [[nodiscard]] const std::vector<std::uint8_t>& shades() const { return shades_; }
  /// The same for another view of the graph. It needs `at_once`.
  [[nodiscard]] std::vector<std::uint8_t> shades_on(const StreetMap& other) const;
  /// The nodes that wait on one side, in no order.
  [[nodiscard]] const std::vector<trace::Node>& frontier(trace::Side side) const {
    return waiting_.at(static_cast<std::size_t>(side));
  }
  /// Null where the view shows no run, or several.
  [[nodiscard]] const trace::Replay* replay() const { return replay_ ? &*replay_ : nullptr; }

 private:
  /// Colour on its way along an edge.
  struct Flow {
    std::uint32_t edge = 0;
    bool backwards = false;
    std::uint8_t near_level = 0;
    std::uint8_t far_level = 0;
    std::int64_t first_step = 0;
    std::int64_t steps = 0;
  };
  /// When a node is first expanded, and at which level.
  struct Arrival {
    std::int64_t step = 0;
    std::uint8_t level = 0;
  };

  void restart();
  void apply(Playhead& head);
  void spread(const trace::Event& expansion, const Playhead& head);
  /// Returns whether it has reached the far end by that step.
  bool pour(const Flow& flow, std::int64_t step);

  const SceneContext& context_;
  const StreetMap& map_;
  const GradientScale& scale_;
  bool at_once_;
  /// The steps in which colour crosses one piece, unless the search is at the far end sooner.
  double steps_a_piece_;
  std::vector<Playhead> playheads_;
  std::optional<trace::Replay> replay_;
  std::vector<Arrival> arrivals_;

  std::vector<std::uint8_t> shades_;
  std::vector<std::uint8_t> edge_shades_;  ///< Of those edges that take one colour at once.
  std::vector<std::uint32_t> times_;       ///< How often each node was expanded.
  std::vector<bool> coloured_;             ///< For each edge, since the latest leg began.
  std::vector<Flow> flows_;
  std::array<std::vector<trace::Node>, 2> waiting_;
  std::array<std::vector<bool>, 2> listed_;  ///< For each node, whether it is in `waiting_`.
};

}  // namespace pathreel::paint::graphs
