#pragma once

#include <cstddef>

#include "trace/replay.hpp"
#include "views/graph/roads/street_map.hpp"

namespace pathreel::paint::graphs {

/// Draws the few marks that stand on a map at one moment.
struct MapMarks {
  canvas::Picture& picture;
  const SceneContext& context;
  const StreetMap& map;
  const timeline::Moment& moment;

  void add_ends(bool reached) const;
  /// The way by which the search came to the node that it is expanding.
  void add_way_to_current(const trace::Replay& replay) const;
  /// Where two sides met, and the current node while steps are slow enough to follow.
  void add_search_marks(const trace::Replay& replay, const timeline::Position& position,
                        bool explain) const;
  /// The nodes and streets that a cue or a quiz points out.
  void add_pointed_out(std::size_t panel) const;
};

}  // namespace pathreel::paint::graphs
