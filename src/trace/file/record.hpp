#pragma once

#include <string>
#include <string_view>

#include "base/value.hpp"
#include "trace/world.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::trace::file {

/// Long lists of cells are split over records of this many.
inline constexpr std::size_t cells_a_line = 50;

/// Builds a JSON object from values that are JSON already.
class Object {
 public:
  Object& add(std::string_view key, std::string_view json);
  Object& add(std::string_view key, std::int64_t number) {
    return add(key, std::to_string(number));
  }
  /// These leave out what a reader assumes: empty text, false and an unknown cost.
  Object& add_text(std::string_view key, std::string_view text);
  Object& add_flag(std::string_view key, bool flag);
  Object& add_cost(std::string_view key, Cost cost);

  [[nodiscard]] std::string json() const { return std::string("{").append(members_).append("}"); }
  /// The line `{"kind":{…}}`.
  [[nodiscard]] std::string record(std::string_view kind) const {
    return Object().add(kind, json()).json();
  }

 private:
  std::string members_;
};

template <class Items, class ToJson>
std::string list_json(const Items& items, ToJson to_json) {
  std::string json = "[";
  for (const auto& item : items) {
    json += json.size() > 1 ? "," : "";
    json += to_json(item);
  }
  return json + "]";
}

std::string cell_json(const worlds::Grid& grid, Node cell);
template <class Cells>
std::string cells_json(const worlds::Grid& grid, const Cells& cells) {
  return list_json(cells, [&](Node cell) { return cell_json(grid, cell); });
}
std::string board_json(const worlds::Puzzle& puzzle, const Board& board);

}  // namespace pathreel::trace::file
