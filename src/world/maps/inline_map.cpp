#include "world/maps/inline_map.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "world/maps/drawn_map.hpp"

namespace pathreel::world {
namespace {

/// What follows `map:` on its line, less an anchor or a tag; nothing if the line is not like that.
std::optional<std::string_view> text_after_key(std::string_view line, const Member& map) {
  const std::string_view start = trim(line);
  if (lower(start.substr(0, 3)) != "map" || start.find(':') == std::string_view::npos ||
      line.find_first_not_of(' ') + 1 != static_cast<std::size_t>(map.where.column)) {
    return std::nullopt;
  }
  std::string_view rest = trim(start.substr(start.find(':') + 1));
  while (rest.starts_with('&') || rest.starts_with('!')) {
    rest = trim(rest.substr(std::min(rest.find(' '), rest.size())));
  }
  return rest;
}

/// YAML gives no sign that it dropped or joined lines, so this reads them in the source.
void check_block_style(const Member& map) {
  const std::vector<std::string_view> lines = source_lines_from(map.where);
  const std::optional<std::string_view> rest =
      lines.empty() ? std::nullopt : text_after_key(lines.front(), map);
  // A value from another source has replaced the one that stands here.
  if (!rest || rest->starts_with('|') ||
      (map.value.where.source && map.value.where.source != map.where.source)) {
    return;
  }
  const bool begins_here = !rest->empty() && !rest->starts_with('#') && !rest->starts_with('>');
  int rows = begins_here ? 1 : 0;
  bool commented = false;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::string_view row = trim(lines[i]);
    if (row.empty() || (begins_here && row.starts_with("# "))) {
      continue;
    }
    if (lines[i].find_first_not_of(' ') < static_cast<std::size_t>(map.where.column)) {
      break;
    }
    ++rows;
    commented = commented || row.starts_with('#');
  }
  if (rest->starts_with('>')) {
    if (rows > 1) {
      throw InputError(map.where, "'>' folds the map's rows into one line; write 'map: |'");
    }
  } else if (commented || (rest->starts_with('#') && map.value.is_null())) {
    throw InputError(map.where,
                     "YAML takes a row that starts with '#' for a comment; write 'map: |' and put "
                     "the rows on the lines below");
  } else if (rows > 1 && map.value.text.find_first_of("\n/") == std::string::npos) {
    throw InputError(map.where, "YAML joins these rows into one line; write 'map: |'");
  }
}

std::vector<Row> listed_rows(const Value& list) {
  std::vector<Row> rows;
  for (const Value& item : list.items) {
    if (!item.is_scalar()) {
      throw InputError(item.where.source ? item.where : list.where,
                       "each row of the map must be text; put it in quotes, as in \"#S..G#\"");
    }
    rows.push_back({item.text, item.where, false});
  }
  return rows;
}

}  // namespace

Map read_inline_map(const Member& map, const Legend& legend) {
  if (map.value.is_list()) {
    return read_drawn_map(listed_rows(map.value), legend, map.where);
  }
  check_block_style(map);
  if (map.value.is_map()) {
    throw InputError(map.where,
                     "the map must be rows of symbols; write 'map: |' with the rows below");
  }
  return read_drawn_map(rows_of(map.value.text, map.value.where, !legend.contains("/")), legend,
                        map.where);
}

}  // namespace pathreel::world
