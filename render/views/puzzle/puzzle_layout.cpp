#include "views/puzzle/puzzle_layout.hpp"

#include <algorithm>

#include "views/puzzle/board_painter.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {
namespace {

/// The board, centred in `box`.
Rect board_in(const SceneContext& context, const worlds::Puzzle& puzzle, Rect box) {
  const Size size = BoardPainter(context, puzzle, {box.width, box.height}).size();
  return {box.x + (box.width - size.width) / 2, box.y + (box.height - size.height) / 2, size.width,
          size.height};
}

PuzzleLayout readout_below(const SceneContext& context, const worlds::Puzzle& puzzle, Rect box) {
  const Metrics& metrics = context.metrics;
  const bool roomy = box.height >= 11 * metrics.small;
  const int figures =
      std::clamp(std::min(box.width, box.height) / 14, metrics.heading, metrics.title);
  const int height =
      roomy ? context.type.line_height({metrics.small}) + context.type.line_height({figures})
            : context.type.line_height({metrics.body});
  const int gap = metrics.gap / 2;
  const Rect board =
      board_in(context, puzzle, {box.x, box.y, box.width, box.height - height - gap});
  const int width = std::min(box.width, std::max(board.width, 11 * metrics.small));
  return {board, {box.x + (box.width - width) / 2, board.bottom() + gap, width, height}};
}

PuzzleLayout readout_beside(const SceneContext& context, const worlds::Puzzle& puzzle, Rect box) {
  const Metrics& metrics = context.metrics;
  const int gap = metrics.gap * 3 / 2;
  Rect board = board_in(
      context, puzzle,
      {box.x, box.y, box.width - gap - std::max(8 * metrics.small, box.width * 2 / 5), box.height});
  const int width =
      std::min(box.width - board.width - gap, std::max(16 * metrics.small, board.width * 2 / 3));
  board.x = box.x + (box.width - board.width - gap - width) / 2;
  const int height = std::min(box.height, std::max(board.height, 7 * metrics.small));
  return {board, {board.right() + gap, box.y + (box.height - height) / 2, width, height}, true};
}

/// The readout goes where it costs the board least, and is dropped if the tiles would lose their
/// numbers for it.
PuzzleLayout board_with_readout(const SceneContext& context, const worlds::Puzzle& puzzle,
                                Rect box) {
  const PuzzleLayout below = readout_below(context, puzzle, box);
  const PuzzleLayout beside = readout_beside(context, puzzle, box);
  const bool beside_fits =
      beside.readout.height >= 4 * context.type.line_height({context.metrics.small});
  const PuzzleLayout& best =
      beside_fits && beside.board.width * 10 >= below.board.width * 9 ? beside : below;
  const Rect alone = board_in(context, puzzle, box);
  const int least = BoardPainter::least_numbered(context, puzzle).width;
  const bool cramped =
      best.board.width < least && (alone.width >= least || best.board.width * 3 < alone.width * 2);
  return cramped ? PuzzleLayout{alone} : best;
}

/// The board's part takes `share` hundredths of the longer way, and the search the rest.
PuzzleLayout board_beside_search(const SceneContext& context, const worlds::Puzzle& puzzle,
                                 Rect area, int share, bool readout) {
  const bool wide = area.width * 4 >= area.height * 5;
  const Rect box{area.x, area.y, wide ? area.width * share / 100 : area.width,
                 wide ? area.height : area.height * share / 100};
  PuzzleLayout layout = readout ? board_with_readout(context, puzzle, box)
                                : PuzzleLayout{board_in(context, puzzle, box)};
  const Rect used = hull(layout.board, layout.readout);
  for (Rect* part : {&layout.board, &layout.readout}) {
    (wide ? part->x : part->y) -= wide ? used.x - area.x : used.y - area.y;
  }
  const int taken =
      wide ? used.width + context.metrics.gap * 3 / 2 : used.height + context.metrics.gap;
  layout.search = wide ? Rect{area.x + taken, area.y, area.width - taken, area.height}
                       : Rect{area.x, area.y + taken, area.width, area.height - taken};
  return layout;
}

}  // namespace

PuzzleLayout lay_out(const SceneContext& context, const worlds::Puzzle& puzzle, Rect area,
                     Parts parts, bool sampled) {
  if (parts == Parts::board) {
    return {board_in(context, puzzle, area)};
  }
  area = area.inset(context.metrics.gap / 2,
                    area.height >= 16 * context.metrics.small ? context.metrics.gap / 2 : 0);
  if (parts == Parts::board_and_reason) {
    return board_beside_search(context, puzzle, area, 42,
                               area.height >= 16 * context.metrics.small);
  }
  const int least_board = BoardPainter::least_numbered(context, puzzle).width;
  for (const int share : {36, 44, 52, 60}) {
    if (parts != Parts::all || (share == 36 && area.width < 2 * area.height)) {
      continue;
    }
    const PuzzleLayout layout = board_beside_search(context, puzzle, area, share, true);
    if (layout.board.width >= least_board && !layout.readout.empty() &&
        layout.search.width >= 10 * context.metrics.small &&
        layout.search.height >= 7 * context.metrics.small) {
      return layout;
    }
  }
  const int line = context.type.line_height({context.metrics.small});
  if (!sampled || area.height < 3 * line || area.width < 5 * context.metrics.small) {
    return board_with_readout(context, puzzle, area);
  }
  area.height -= line;
  PuzzleLayout layout = board_with_readout(context, puzzle, area);
  layout.notice = {area.x, hull(layout.board, layout.readout).bottom(), area.width, line};
  return layout;
}

}  // namespace pathreel::paint::puzzles
