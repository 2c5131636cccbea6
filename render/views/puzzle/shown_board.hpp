#pragma once

#include <string>
#include <vector>

#include "views/puzzle/board_painter.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {

struct BoardFigure {
  std::string name;
  std::string value;
  std::string note{};   ///< Shown where there is room.
  std::string whole{};  ///< What the value is a part of, as in "3 of 8".
};

/// The board that a moment shows, and what is said of it.
struct ShownBoard {
  trace::Board board;
  BoardStyle style;
  std::string title;
  std::string short_title;
  std::vector<BoardFigure> figures;
};

/// The board after the first `moves` of a solution, which lists the tiles moved.
trace::Board after_moves(trace::Board board, std::span<const trace::Node> solution,
                         std::size_t moves);

/// Finds the board for any moment of one run. Its arguments must outlive it.
class BoardFinder {
 public:
  /// `run` is null for a puzzle alone.
  BoardFinder(const worlds::Puzzle& puzzle, const trace::Run* run, bool explain);

  [[nodiscard]] ShownBoard at(const timeline::Moment& moment,
                              const timeline::Position& position) const;
  /// How many steps the run's events hold.
  [[nodiscard]] std::int64_t recorded_steps() const { return std::ssize(expansions_); }

 private:
  [[nodiscard]] ShownBoard start() const;
  [[nodiscard]] ShownBoard solution(double played, bool hide_length) const;
  [[nodiscard]] ShownBoard expansion(const timeline::Position& position, double pace,
                                     bool hide_step) const;

  const worlds::Puzzle* puzzle_;
  const trace::Run* run_;
  bool explain_;
  std::vector<std::size_t> expansions_;  ///< The index of each step's event.
};

}  // namespace pathreel::paint::puzzles
