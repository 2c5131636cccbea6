#include "worlds/puzzle/search/tile_heuristic.hpp"

#include <algorithm>
#include <cstdlib>

#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::search {
namespace {

/// Given the homes of the tiles that are in their own line, in the order that they stand: all but
/// a longest rising run must step aside and back. Counting each pair would overestimate.
class LineConflicts {
 public:
  void add(int home) {
    // Patience sorting, with a bit for the top of each pile.
    const unsigned higher = piles_ >> home << home;
    piles_ = (piles_ ^ (higher & (0U - higher))) | 1U << home;
    must_leave_ += higher != 0 ? 1 : 0;
  }
  [[nodiscard]] int extra_moves() const { return 2 * must_leave_; }

 private:
  unsigned piles_ = 0;
  int must_leave_ = 0;
};

}  // namespace

TileArray to_tiles(const trace::Board& board) {
  TileArray tiles{};
  std::copy(board.begin(), board.end(), tiles.begin());
  return tiles;
}

int blank_square(const trace::Board& board) {
  return static_cast<int>(std::find(board.begin(), board.end(), 0) - board.begin());
}

TileHeuristic::TileHeuristic(const worlds::Puzzle& puzzle, const trace::Board& target,
                             std::string_view name)
    : width_(puzzle.width),
      height_(puzzle.height),
      squares_(width_ * height_),
      conflicts_(name == "linear-conflict"),
      points_(squares_),
      homes_(squares_),
      costs_(static_cast<std::size_t>(squares_) * squares_) {
  for (int square = 0; square < squares_; ++square) {
    points_[square] = {square % width_, square / width_};
    homes_[target[square]] = points_[square];
  }
  homes_[0] = {-1, -1};
  const bool counts_tiles = name == "misplaced";
  for (int tile = 1; tile < squares_; ++tile) {
    for (int square = 0; square < squares_; ++square) {
      const int distance = std::abs(points_[square].x - homes_[tile].x) +
                           std::abs(points_[square].y - homes_[tile].y);
      costs_[tile * squares_ + square] = counts_tiles ? std::min(distance, 1) : distance;
    }
  }
}

int TileHeuristic::of(const TileArray& tiles) const {
  int total = 0;
  for (int square = 0; square < squares_; ++square) {
    total += costs_[tiles[square] * squares_ + square];
  }
  for (int row = 0; conflicts_ && row < height_; ++row) {
    total += row_conflicts(tiles, row);
  }
  for (int column = 0; conflicts_ && column < width_; ++column) {
    total += column_conflicts(tiles, column);
  }
  return total;
}

int TileHeuristic::row_conflicts(const TileArray& tiles, int row) const {
  LineConflicts line;
  for (int square = row * width_; square < (row + 1) * width_; ++square) {
    if (const Point home = homes_[tiles[square]]; home.y == row) {
      line.add(home.x);
    }
  }
  return line.extra_moves();
}

int TileHeuristic::column_conflicts(const TileArray& tiles, int column) const {
  LineConflicts line;
  for (int square = column; square < squares_; square += width_) {
    if (const Point home = homes_[tiles[square]]; home.x == column) {
      line.add(home.y);
    }
  }
  return line.extra_moves();
}

int TileHeuristic::conflict_change(TileArray& tiles, int from, int blank) const {
  // Only the tile's own row or column can change, and only as the tile enters or leaves it.
  const Point home = homes_[tiles[from]];
  const Point a = points_[from];
  const Point b = points_[blank];
  const bool vertical = a.x == b.x;
  if (vertical ? home.y != a.y && home.y != b.y : home.x != a.x && home.x != b.x) {
    return 0;
  }
  const auto conflicts = [&] {
    return vertical ? row_conflicts(tiles, home.y) : column_conflicts(tiles, home.x);
  };
  const int before = conflicts();
  std::swap(tiles[from], tiles[blank]);
  const int after = conflicts();
  std::swap(tiles[from], tiles[blank]);
  return after - before;
}

}  // namespace pathreel::search
