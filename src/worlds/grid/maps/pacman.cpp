#include "base/text.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/maps/text_file.hpp"

namespace pathreel::worlds {
namespace {

bool is_pacman_layout(const FileHead& head) {
  return head.extension == ".lay" ||
         (head.extension == ".txt" && trim(head.text).starts_with("%%%") &&
          head.text.find('P') != std::string::npos);
}

/// Every dot is a goal. Capsules and ghosts play no part in a search.
Map read_pacman_layout(const MapFile& map) {
  Legend legend;
  define(legend, "%", "wall");
  define(legend, " oG1234", "floor");
  define(legend, "P", "start");
  define(legend, ".", "goal");
  Map layout = read_symbol_file(map, legend);
  layout.grid.goal_order = GoalOrder::nearest;
  return layout;
}

}  // namespace

const MapFormat* pacman_format() {
  static constexpr MapFormat format{is_pacman_layout, read_pacman_layout, nullptr, true};
  return &format;
}

}  // namespace pathreel::worlds
