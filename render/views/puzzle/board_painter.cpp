#include "views/puzzle/board_painter.hpp"

#include <algorithm>
#include <cmath>

#include "paint/text_fit.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {
namespace {

int gap_between_tiles(int pitch) { return pitch < 4 ? 0 : std::max(1, pitch / 16); }

/// The size of the largest numbers that a tile has room for, in hundredths of its side.
int fullest_digits(const worlds::Puzzle& puzzle) {
  const std::size_t squares = puzzle.start.size();
  return squares <= 10 ? 84 : (squares <= 100 ? 66 : 46);
}

}  // namespace

BoardPainter::BoardPainter(const SceneContext& context, const worlds::Puzzle& puzzle, Size room)
    : context_(&context),
      puzzle_(&puzzle),
      pitch_(std::max(1, std::min(room.width / puzzle.width, room.height / puzzle.height))),
      gap_(gap_between_tiles(pitch_)) {
  while (pitch_ > 1 && (size().width > room.width || size().height > room.height)) {
    gap_ = gap_between_tiles(--pitch_);
  }
  const int fullest = (pitch_ - gap_) * fullest_digits(puzzle) / 100;
  const int roomy = std::min((pitch_ - gap_) / 2, fullest * 3 / 4);
  font_ = {std::min(fullest, std::max(roomy, context.metrics.small)), canvas::Weight::bold};
}

Size BoardPainter::least_numbered(const SceneContext& context, const worlds::Puzzle& puzzle) {
  int pitch = context.metrics.small;
  while ((pitch - gap_between_tiles(pitch)) * fullest_digits(puzzle) / 100 <
         context.metrics.small) {
    ++pitch;
  }
  const int gap = gap_between_tiles(pitch);
  return {pitch * puzzle.width + gap, pitch * puzzle.height + gap};
}

Size BoardPainter::size() const {
  return {pitch_ * puzzle_->width + gap_, pitch_ * puzzle_->height + gap_};
}

Rect BoardPainter::square(Point at, int index) const {
  return {at.x + gap_ + index % puzzle_->width * pitch_,
          at.y + gap_ + index / puzzle_->width * pitch_, pitch_ - gap_, pitch_ - gap_};
}

void BoardPainter::paint(canvas::Picture& picture, Point at, const trace::Board& board,
                         const BoardStyle& style) const {
  const style::Theme& theme = context_->theme;
  const Color tray =
      style::is_dark(theme.panel) ? theme.grid : style::mix(theme.panel, theme.text, 0.35);
  picture.add(canvas::Box{{at.x, at.y, size().width, size().height}, tray, radius() + gap_});
  for (int index = 0; index < std::ssize(board); ++index) {
    const int tile = board[index];
    if (tile == 0) {
      continue;
    }
    Rect rect = square(at, index);
    bool home = puzzle_->goal[index] == tile;
    if (style.slide && style.slide->tile == tile) {
      const int blank = square_of(board, 0);
      const Rect to = square(at, blank);
      rect.x += static_cast<int>(std::lround((to.x - rect.x) * style.slide->share));
      rect.y += static_cast<int>(std::lround((to.y - rect.y) * style.slide->share));
      home = false;
    }
    const Color fill = tile_color(theme, home);
    picture.add(canvas::Box{rect, fill, radius(), tile == style.marked ? theme.current : Color{},
                            static_cast<double>(std::max(2, pitch_ / 22))});
    if (numbered()) {
      picture.add(on_middle(*context_, std::to_string(tile),
                            {rect.x + rect.width / 2, rect.y + rect.height / 2}, font_,
                            style::ink_on(theme, fill), canvas::Align::centre));
    }
    const int small = context_->metrics.small;
    if (style.distances && !home && holds_distances()) {
      picture.add(on_middle(*context_, "+" + std::to_string(distance_home(*puzzle_, board, index)),
                            {rect.right() - rect.width / 14, rect.y + rect.width / 18 + small / 2},
                            {small, canvas::Weight::medium}, style::legible(theme.warning, fill),
                            canvas::Align::right));
    }
  }
}

void BoardPainter::highlight(canvas::Picture& picture, Point at,
                             std::span<const Point> squares) const {
  for (const Point point : squares) {
    if (Rect{0, 0, puzzle_->width, puzzle_->height}.contains({point.x, point.y, 1, 1})) {
      const Rect rect = square(at, point.y * puzzle_->width + point.x).inset(-gap_, -gap_);
      picture.add(canvas::Box{rect,
                              {},
                              radius() + gap_,
                              context_->theme.highlight,
                              static_cast<double>(gap_ + std::max(2, pitch_ / 30))});
    }
  }
}

Color tile_color(const style::Theme& theme, bool home) {
  // At full strength a dark theme's green would glare from so large an area.
  return style::mix(theme.floor, theme.good, home ? (style::is_dark(theme.panel) ? 0.82 : 1) : 0);
}

int distance_home(const worlds::Puzzle& puzzle, const trace::Board& board, int square) {
  const int home = board[square] == 0 ? square : square_of(puzzle.goal, board[square]);
  return std::abs(home % puzzle.width - square % puzzle.width) +
         std::abs(home / puzzle.width - square / puzzle.width);
}

int square_of(const trace::Board& board, int tile) {
  return static_cast<int>(std::find(board.begin(), board.end(), tile) - board.begin());
}

}  // namespace pathreel::paint::puzzles
