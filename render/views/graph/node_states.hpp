#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "paint/gradient_scale.hpp"
#include "paint/playhead.hpp"
#include "trace/replay.hpp"
#include "worlds/graph/graph.hpp"

namespace pathreel::paint::graphs {

enum class NodeFill : std::uint8_t {
  none,
  earlier,  ///< Expanded before the latest iteration or leg began.
  expanded,
};
enum class NodeRim : std::uint8_t { none, frontier, backward, cut };

/// How a node looks, in no colours yet.
struct NodeMark {
  NodeFill fill = NodeFill::none;
  NodeRim rim = NodeRim::none;
  std::uint8_t level = 0;
};

/// The nodes of one view at a moment, kept up to date from the events since the moment before.
class NodeStates {
 public:
  NodeStates(const SceneContext& context, std::size_t panel);

  void seek(const timeline::Moment& moment);

  [[nodiscard]] NodeMark operator[](trace::Node node) const;
  /// The event with a node's parent, g and h, or null. Of the copies that a tree search keeps in
  /// its frontier it is the cheapest so far, but for the one that is being expanded.
  [[nodiscard]] const trace::Event* arrival(trace::Node node, trace::Side side) const;
  /// Of two sides, the later.
  [[nodiscard]] const trace::Event* arrival(trace::Node node) const;
  /// The node that is being expanded, or `no_node`.
  [[nodiscard]] trace::Node current() const { return current_; }
  /// Null where the view shows no run, or several.
  [[nodiscard]] const trace::Replay* replay() const { return replay_ ? &*replay_ : nullptr; }

  /// An edge that the latest step has followed.
  struct Relaxation {
    const trace::Event* event = nullptr;
    const trace::Event* replaced = nullptr;  ///< The arrival that it has bettered, if any.
  };
  [[nodiscard]] const std::vector<Relaxation>& relaxations() const { return relaxations_; }

 private:
  struct Expansions {
    std::uint32_t times = 0;
    std::uint32_t round = 0;  ///< The value of `round_` at the latest.
    std::uint8_t level = 0;
  };

  void apply(Playhead& head);
  void settle(const timeline::Moment& moment);

  const SceneContext& context_;
  std::size_t panel_;
  const GradientScale& scale_;
  std::vector<Playhead> playheads_;
  std::optional<trace::Replay> replay_;
  std::vector<Expansions> expansions_;
  std::vector<const trace::Event*> cheapest_;  ///< Empty unless the frontier holds copies.
  std::uint32_t round_ = 0;                    ///< How often the search has started afresh.
  /// It starts afresh so often that fading each time would flash.
  bool hurried_ = false;
  trace::Node current_ = trace::no_node;
  std::vector<Relaxation> relaxations_;
};

}  // namespace pathreel::paint::graphs
