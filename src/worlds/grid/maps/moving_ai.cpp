#include "worlds/grid/maps/moving_ai.hpp"

#include <fmt/format.h>

#include "base/input_file.hpp"
#include "base/text.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/grid_limits.hpp"
#include "worlds/grid/maps/drawn_map.hpp"
#include "worlds/grid/maps/scen.hpp"

namespace pathreel::worlds {
namespace {

bool is_moving_ai(const FileHead& head) {
  return head.extension == ".map" || lower(trim(head.text)).starts_with("type octile");
}

/// Reads the header, and removes it from `rows`.
Size take_header(std::vector<TextRow>& rows, const Location& file) {
  std::optional<std::int64_t> width;
  std::optional<std::int64_t> height;
  auto row = rows.begin();
  for (; row != rows.end() && lower(trim(row->text)) != "map"; ++row) {
    const std::vector<std::string_view> fields = split_words(row->text.substr(0, 200));
    const std::string key = fields.empty() ? "type" : lower(fields.front());
    if (fields.size() == 2 && (key == "width" || key == "height") && parse_integer(fields[1])) {
      (key == "width" ? width : height) = parse_integer(fields[1]);
    } else if (key != "type") {
      break;
    }
  }
  if (row == rows.end() || lower(trim(row->text)) != "map" || !width || !height) {
    throw InputError(
        rows.empty() ? file : (row == rows.end() ? rows.back() : *row).where,
        "the header is not whole; a Moving AI map begins with the lines 'type octile', "
        "'height H', 'width W' and 'map'");
  }
  const Size size = checked_size(*width, *height, row->where);
  const Location last = rows.back().where;
  rows.erase(rows.begin(), row + 1);
  std::erase_if(rows, [](const TextRow& line) { return trim(line.text).empty(); });
  if (rows.size() < static_cast<std::size_t>(size.height)) {
    throw InputError(last,
                     fmt::format("the map ends after {} of its {} rows; the file is cut short",
                                 rows.size(), size.height));
  }
  return size;
}

void check_against_header(const std::vector<TextRow>& rows, Size size) {
  const auto width = static_cast<std::size_t>(size.width);
  if (rows.size() > static_cast<std::size_t>(size.height)) {
    throw InputError(rows[size.height].where,
                     fmt::format("the map has {} rows where its header says {}; make them agree",
                                 rows.size(), size.height));
  }
  for (const TextRow& row : rows) {
    if (const std::size_t cells = count_characters(trim(row.text)); cells != width) {
      throw InputError(row.at(std::min(cells, width)),
                       fmt::format("this row has {} where the header says {}; make them agree",
                                   counted(static_cast<std::int64_t>(cells), "cell"), width));
    }
  }
}

/// `arena.map.scen`, or else `arena.scen`.
std::filesystem::path scen_beside(const std::filesystem::path& map) {
  const std::filesystem::path longer = map.string() + ".scen";
  const std::filesystem::path shorter = std::filesystem::path(map).replace_extension(".scen");
  std::error_code ignored;
  return !exists(longer, ignored) && exists(shorter, ignored) ? shorter : longer;
}

LoadedMap read_moving_ai(const MapFile& map) {
  LoadedMap cells = read_moving_ai_cells(map.file, map.legend);
  if (map.row) {
    const std::vector<ScenRow> rows = read_scen_file(scen_beside(map.file.path), map.row_where);
    take_ends(rows[chosen_row(rows, map)], cells);
  }
  return cells;
}

std::vector<std::filesystem::path> moving_ai_companions(const MapFile& map) {
  if (!map.row) {
    return {};
  }
  return {scen_beside(map.file.path)};
}

}  // namespace

LoadedMap read_moving_ai_cells(const NamedFile& file, const MapLegend& legend) {
  MapLegend own;
  define(own, ".GS", "floor");
  define(own, "@OTW", "wall");
  const auto source = read_text(file.path, max_map_file_bytes, file.where);
  std::vector<TextRow> rows = rows_of(source);
  const Size size = take_header(rows, {source, 1, 1});
  check_against_header(rows, size);
  LoadedMap map = read_drawn_map(rows, overlaid(own, legend), whole_file(file.path));
  map.grid.diagonal = Diagonal::no_cut;
  return map;
}

const MapFormat* moving_ai_format() {
  static constexpr MapFormat format{is_moving_ai, read_moving_ai, moving_ai_companions, true, true};
  return &format;
}

}  // namespace pathreel::worlds
