#include "trace/file/record.hpp"

#include <fmt/core.h>

#include "trace/names.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::trace::file {

Object& Object::add(std::string_view key, std::string_view json) {
  members_.append(members_.empty() ? "\"" : ",\"").append(key).append("\":").append(json);
  return *this;
}

Object& Object::add_text(std::string_view key, std::string_view text) {
  return text.empty() ? *this : add(key, json_string(text));
}

Object& Object::add_flag(std::string_view key, bool flag) {
  return flag ? add(key, "true") : *this;
}

Object& Object::add_cost(std::string_view key, Cost cost) {
  if (cost == infinite_cost) {
    return add_text(key, exact_text(cost));
  }
  return cost < 0 ? *this : add(key, exact_text(cost));
}

std::string cell_json(const worlds::Grid& grid, Node cell) {
  const Point point = grid.point(cell);
  return fmt::format("[{},{}]", point.x, point.y);
}

std::string board_json(const worlds::Puzzle& puzzle, const Board& board) {
  std::string json = "[[";
  for (std::size_t square = 0; square < board.size(); ++square) {
    if (square > 0) {
      json += square % puzzle.width == 0 ? "],[" : ",";
    }
    json += std::to_string(board[square]);
  }
  return json + "]]";
}

}  // namespace pathreel::trace::file
