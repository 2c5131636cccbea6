#pragma once

#include <cstddef>

#include "paint/scene_context.hpp"
#include "trace/replay.hpp"
#include "views/graph/roads/street_map.hpp"

namespace pathreel::paint::graphs {

/// Along the streets from parent to parent. The replay must have a current node.
Polyline way_to_current(const StreetMap& map, const trace::Replay& replay);

/// Draws the few marks that stand on a map at one moment.
struct MapMarks {
  canvas::Picture& picture;
  const SceneContext& context;
  const StreetMap& map;
  const timeline::Moment& moment;

  void add_ends(bool reached) const;
  /// The way by which the search came to the node that it is expanding.
  void add_way_to_current(const trace::Replay& replay) const;
  /// Where two sides met; in an explanation, also the current node and those that the caption
  /// names.
  void add_search_marks(const trace::Replay& replay, const timeline::Position& position,
                        bool explain) const;
  /// In a close-up, an arrow at the edge that points to a goal out of sight.
  void add_goal_pointer() const;
  /// The nodes and streets that a cue or a quiz points out.
  void add_pointed_out(std::size_t panel) const;
};

}  // namespace pathreel::paint::graphs
