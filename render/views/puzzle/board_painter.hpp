#pragma once

#include <optional>
#include <span>

#include "paint/scene_context.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {

/// A tile on its way into the blank's square.
struct Slide {
  int tile = 0;
  double share = 0;
};

struct BoardStyle {
  int marked = 0;  ///< The tile that moves, or has just moved; 0 for none.
  std::optional<Slide> slide{};
  bool distances = false;  ///< A tile that is large enough says how far it is from home.
};

/// Draws boards of one puzzle at one size. Tiles too small for legible numbers have none.
class BoardPainter {
 public:
  /// As large as fits in `room`.
  BoardPainter(const SceneContext& context, const worlds::Puzzle& puzzle, Size room);
  /// The least room in which tiles have numbers.
  static Size least_numbered(const SceneContext& context, const worlds::Puzzle& puzzle);

  [[nodiscard]] Size size() const;
  [[nodiscard]] bool numbered() const { return font_.size >= context_->metrics.small; }
  [[nodiscard]] bool holds_distances() const {
    return pitch_ - gap_ >= context_->metrics.small * 7 / 2;
  }
  [[nodiscard]] double radius() const { return pitch_ / 8.0; }

  void paint(canvas::Picture& picture, Point at, const trace::Board& board,
             const BoardStyle& style) const;
  /// Outlines the squares that lie on the board.
  void highlight(canvas::Picture& picture, Point at, std::span<const Point> squares) const;

 private:
  [[nodiscard]] Rect square(Point at, int index) const;

  const SceneContext* context_;
  const worlds::Puzzle* puzzle_;
  int pitch_;
  int gap_;
  canvas::Font font_;
};

Color tile_color(const style::Theme& theme, bool home);
/// The rows and columns between the tile on a square and its goal square; 0 for the blank.
int distance_home(const worlds::Puzzle& puzzle, const trace::Board& board, int square);
/// The square that holds the tile.
int square_of(const trace::Board& board, int tile);

}  // namespace pathreel::paint::puzzles
