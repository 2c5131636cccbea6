#include "trace/names.hpp"

#include <fmt/core.h>

#include "trace/file/decimal.hpp"

namespace pathreel::trace {

std::string cell_text(const Grid& grid, Node cell) {
  const Point point = grid.point(cell);
  return fmt::format("[{}, {}]", point.x, point.y);
}

std::string board_text(const Puzzle& puzzle, const Board& board) {
  std::string text;
  for (std::size_t square = 0; square < board.size(); ++square) {
    if (square > 0) {
      text += square % puzzle.width == 0 ? " / " : " ";
    }
    text += std::to_string(board[square]);
  }
  return text;
}

std::string node_text(const World& world, const Run& run, Node node) {
  if (const auto* grid = std::get_if<Grid>(&world)) {
    return cell_text(*grid, node);
  }
  return board_text(std::get<Puzzle>(world), run.boards[node]);
}

std::string exact_text(Cost cost) {
  if (cost < 0) {
    return "";
  }
  if (cost == infinite_cost) {
    return "inf";
  }
  std::array<char, file::decimal_room> digits{};
  return {digits.data(), file::put_decimal(digits.data(), cost)};
}

}  // namespace pathreel::trace
