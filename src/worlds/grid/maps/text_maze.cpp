#include <fmt/format.h>

#include "base/input_file.hpp"
#include "base/text.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/grid_limits.hpp"
#include "worlds/grid/maps/drawn_map.hpp"
#include "worlds/grid/maps/map_file.hpp"
#include "worlds/grid/maps/typed_map.hpp"

namespace pathreel::worlds {
namespace {

Location start_of_map(const std::shared_ptr<const Source>& source, std::span<const TextRow> rows) {
  return rows.empty() ? Location{source, 1, 1} : rows.front().where;
}

bool is_text_maze(const FileHead& head) {
  // A scenario has a colon after each key.
  return head.extension == ".maze" ||
         (head.extension == ".txt" && head.text.find(':') == std::string::npos);
}

LoadedMap read_text_maze(const MapFile& map) {
  MapLegend legend = standard_legend();
  define(legend, "X%@+-|█", "wall");
  define(legend, "A", "start");
  define(legend, "BE", "goal");
  const auto source = read_text(map.file.path, max_map_file_bytes, map.file.where);
  const std::vector<TextRow> rows = rows_of(source);
  return read_typed_map(rows, legend, map.legend, start_of_map(source, rows));
}

bool is_pacman_layout(const FileHead& head) {
  return head.extension == ".lay" ||
         (head.extension == ".txt" && trim(head.text).starts_with("%%%") &&
          head.text.find('P') != std::string::npos);
}

/// Berkeley's loader takes the width from the first row. Returns a note if that cuts anything off.
std::optional<std::string> cut_to_first_row(std::vector<TextRow>& rows) {
  std::optional<std::string> note;
  const std::string_view top = rows.empty() ? "" : rows.front().text;
  const std::size_t width = count_characters(top.substr(0, top.find_last_not_of(" \t") + 1));
  for (TextRow& row : rows) {
    const std::string_view kept = first_characters(row.text, width);
    if (!note && !trim(row.text.substr(kept.size())).empty()) {
      note = fmt::format(
          "line {} is longer than the first row, which gives the layout's width of "
          "{}; what lies beyond is left out",
          row.where.line, width);
    }
    row.text = kept;
  }
  return note;
}

/// Every dot is a goal. Capsules and ghosts play no part in a search.
LoadedMap read_pacman_layout(const MapFile& map) {
  MapLegend legend;
  define(legend, "%", "wall");
  define(legend, " oG1234", "floor");
  define(legend, "P", "start");
  define(legend, ".", "goal");
  const auto source = read_text(map.file.path, max_map_file_bytes, map.file.where);
  std::vector<TextRow> rows = rows_of(source);
  const std::optional<std::string> note = cut_to_first_row(rows);
  LoadedMap layout = read_drawn_map(rows, overlaid(legend, map.legend), start_of_map(source, rows));
  if (note) {
    layout.notes.push_back(*note);
  }
  layout.grid.goal_order = GoalOrder::nearest;
  return layout;
}

}  // namespace

const MapFormat* text_maze_format() {
  static constexpr MapFormat format{is_text_maze, read_text_maze, nullptr, true};
  return &format;
}

const MapFormat* pacman_format() {
  static constexpr MapFormat format{is_pacman_layout, read_pacman_layout, nullptr, true};
  return &format;
}

}  // namespace pathreel::worlds
