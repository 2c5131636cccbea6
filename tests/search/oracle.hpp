#pragma once

#include <optional>
#include <random>
#include <vector>

#include "trace/trace.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"

/// The rules of a grid once more, slowly and in floating point, sharing no code with src/search.
namespace pathreel::test {

/// A grid with the walls of one moment.
class Oracle {
 public:
  explicit Oracle(const worlds::Grid& grid, double greed = 0);

  void set_wall(trace::Node cell, bool wall) { walls_[cell] = wall; }

  /// What the move costs, if it is legal.
  [[nodiscard]] std::optional<double> move(Point from, Point to) const;
  /// What the path costs, if every move of it is legal.
  [[nodiscard]] std::optional<double> price(const std::vector<trace::Node>& path) const;
  /// By Bellman and Ford. With `count_moves` every move costs 1.
  [[nodiscard]] std::optional<double> cheapest(trace::Node from, trace::Node to,
                                               bool count_moves = false) const;
  /// Whether the line between two centres meets any wall's square, edges and corners included.
  [[nodiscard]] bool touches_wall(Point from, Point to) const;

 private:
  [[nodiscard]] bool open(Point cell) const;

  const worlds::Grid* grid_;
  double greed_;
  std::vector<char> walls_;
};

/// Small and various: any shape, density and diagonal rule, with costs below and above 1 and coins
/// unless `level`. Start and goal are open; they may be cut off, or the same.
worlds::Grid random_grid(std::mt19937& random, bool level = false);
trace::Node random_open_cell(const worlds::Grid& grid, std::mt19937& random);

/// The board after these tiles have slid; empty if one of them was not beside the blank.
trace::Board after_moves(const worlds::Puzzle& puzzle, const std::vector<trace::Node>& tiles);
/// A random goal, and a start some random moves from it.
worlds::Puzzle random_puzzle(std::mt19937& random, int width, int height, int moves);

}  // namespace pathreel::test
