#include "views/puzzle/shape/tree_plan.hpp"

#include <algorithm>

#include "paint/panels.hpp"
#include "views/puzzle/board_painter.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {
namespace {

constexpr std::size_t most_tree_vertices = 2500;

struct DetailSizes {
  Size mark;
  int space = 0;          ///< Between two of one depth.
  int edge = 0;           ///< Between two depths.
  double most_spare = 1;  ///< How far it grows where there is room.
};

DetailSizes dot_sizes(const SceneContext& context, int dot) {
  return {{dot, dot}, 1, dot / 2 + 1, context.metrics.small * 0.9 / dot};
}

DetailSizes sizes_of(Detail detail, const SceneContext& context, const worlds::Puzzle& puzzle,
                     bool sums, bool explain) {
  const int small = context.metrics.small;
  const int second_line = sums && explain ? context.type.line_height({small}) : 0;
  if (detail == Detail::board) {
    const Size board = BoardPainter::least_numbered(context, puzzle);
    const int rim = 2 * board_rim(context);
    const int caption = context.type.line_height({small});
    return {{board.width + rim, board.height + rim + caption + second_line},
            small / 3,
            small * 2 / 3,
            1.6};
  }
  if (detail == Detail::label) {
    return {{small * (sums ? 14 : 9) / 4, small * 3 / 2 + second_line}, small / 6, small / 2, 1.3};
  }
  return dot_sizes(context, std::max(4, small * 2 / 7));
}

/// As much of the tree as fits, lying whichever way shows more of it.
TreePhase best_phase(const Tree& tree, Detail detail, const DetailSizes& sizes, Rect box) {
  TreePhase best;
  for (const bool downwards : {true, false}) {
    const TreeFrame frame{box,
                          {sizes.mark.width + (downwards ? sizes.space : sizes.edge),
                           sizes.mark.height + (downwards ? sizes.edge : sizes.space)},
                          downwards};
    const std::size_t count = vertices_that_fit(tree, frame);
    TreePlaces places = place_tree(tree, count, frame, sizes.most_spare);
    const std::size_t best_count = best.places.centres.size();
    // Textbooks draw a tree downwards, so the other way has to be clearly better.
    const bool better = count == tree.vertices.size() && count > best_count;
    if (downwards || better || count * 2 > best_count * 3 ||
        (count == best_count && places.spare > 1.5 * best.places.spare)) {
      const auto grown = [&](int side) { return static_cast<int>(side * places.spare); };
      best = {tree, {}, detail, {grown(sizes.mark.width), grown(sizes.mark.height)}, downwards};
      best.places = std::move(places);
    }
  }
  if (const std::size_t count = best.places.centres.size(); count < tree.vertices.size()) {
    best.tree.end = tree.vertices[count].born;
    best.tree.whole = false;
    best.tree.vertices.resize(count);
  }
  return best;
}

}  // namespace

std::vector<TreePhase> plan_phases(const SceneContext& context, const worlds::Puzzle& puzzle,
                                   const trace::Run& run, Rect box, bool explain) {
  // Fewer vertices than this would be on screen for a single step.
  constexpr std::size_t fewest_in_passing = 6;
  std::vector<TreePhase> phases;
  trace::Replay replay(puzzle, run);
  for (std::size_t begin = 0; begin != never && (phases.empty() || phases.back().tree.whole);) {
    const Tree tree = grow_tree(run, replay, begin, most_tree_vertices);
    std::size_t shown = fewest_in_passing;
    for (const Detail detail : {Detail::board, Detail::label, Detail::dot}) {
      TreePhase phase = best_phase(
          tree, detail, sizes_of(detail, context, puzzle, shows_sums(run.method), explain), box);
      if (detail == Detail::dot && !phase.tree.whole) {
        // The chart replaces this tree later in any case, so its start is drawn large.
        phase = best_phase(tree, detail, dot_sizes(context, context.metrics.small / 2), box);
      }
      const std::size_t count = phase.tree.vertices.size();
      const bool last = count == tree.vertices.size() || detail == Detail::dot;
      if (last || (explain && count >= shown)) {
        phases.push_back(std::move(phase));
        shown = count + fewest_in_passing;
      }
      if (last) {
        break;
      }
    }
    begin = tree.end;
  }
  return phases;
}

bool shows_sums(const trace::Method& method) {
  return shown_key(method) == trace::SortKey::f && method.weight == trace::unit_cost;
}

int board_rim(const SceneContext& context) { return std::max(2, context.metrics.small / 6); }

}  // namespace pathreel::paint::puzzles
