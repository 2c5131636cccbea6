#include "worlds/grid/scen_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/input_file.hpp"
#include "base/text.hpp"
#include "worlds/grid/grid_limits.hpp"
#include "worlds/text_rows.hpp"

namespace pathreel::worlds {
namespace {

/// The bucket, the map, and seven numbers.
constexpr std::size_t scen_fields = 9;
constexpr std::size_t max_scen_row_bytes = 5000;

std::filesystem::path find_scen_map(const std::filesystem::path& scen, std::string named) {
  std::replace(named.begin(), named.end(), '\\', '/');
  const std::filesystem::path as_named = scen.parent_path() / named;
  std::error_code ignored;
  return std::filesystem::is_regular_file(as_named, ignored)
             ? as_named
             : scen.parent_path() / as_named.filename();
}

/// The row, with its map as it is named.
ScenRow read_scen_row(const TextRow& row) {
  if (row.text.size() > max_scen_row_bytes) {
    throw InputError(row.where,
                     "this line is too long for a row; put each problem on a line of its own");
  }
  const std::vector<std::string_view> fields = split_words(row.text);
  if (fields.size() < scen_fields) {
    throw InputError(row.where,
                     fmt::format("this row has {} of its 9 fields; it needs bucket, map, width, "
                                 "height, start x and y, goal x and y, and length",
                                 fields.size()));
  }
  // Counting from the end lets the map's name hold spaces.
  const std::size_t first_number = fields.size() - 7;
  std::array<int, 6> numbers{};
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::string_view field = fields[first_number + i];
    const std::int64_t number = parse_integer(field).value_or(-1);
    if (number < 0 || number > max_side) {
      throw InputError(
          row.at(field),
          fmt::format("{} is not a size or a coordinate; use a whole number from 0 to {}",
                      in_quotes(field), with_commas(max_side)));
    }
    numbers[i] = static_cast<int>(number);
  }
  const double length = parse_number(fields.back()).value_or(-1);
  if (length < 0) {
    throw InputError(row.at(fields.back()),
                     in_quotes(fields.back()) + " is not a length; use a number such as 12.243");
  }
  return {trim({fields[1].data(), fields[first_number].data()}),
          {numbers[0], numbers[1]},
          {numbers[2], numbers[3]},
          {numbers[4], numbers[5]},
          length,
          row.where};
}

}  // namespace

std::vector<ScenRow> read_scen_file(const std::filesystem::path& file, const Location& named_at) {
  const auto source = read_text(file, max_map_file_bytes, named_at);
  std::vector<ScenRow> rows;
  std::filesystem::path named;
  std::filesystem::path found;
  std::string_view rest = source->text;
  for (int line = 1; !rest.empty(); ++line) {
    const std::string_view text = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(text.size() + 1, rest.size()));
    if (trim(text).empty() || lower(trim(text).substr(0, 7)) == "version") {
      continue;
    }
    ScenRow& row = rows.emplace_back(read_scen_row({text, {source, line, 1}}));
    if (row.map != named) {
      named = row.map;
      found = find_scen_map(file, named.string());
    }
    row.map = found;
  }
  if (rows.empty()) {
    throw InputError({source, 1, 1}, "the file lists no problems; it needs a row for each");
  }
  return rows;
}

}  // namespace pathreel::worlds
