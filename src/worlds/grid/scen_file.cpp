#include "worlds/grid/scen_file.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include "base/error.hpp"
#include "base/input_file.hpp"
#include "base/text.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/grid_limits.hpp"
#include "worlds/text_rows.hpp"
#include "worlds/world_source.hpp"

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

/// The worlds of a `.scen` file's rows. Nearly always they share one map, which is read once.
class ScenWorlds {
 public:
  ScenWorlds(std::vector<ScenRow> rows, Value keys)
      : rows_(std::move(rows)), keys_(std::move(keys)) {
    Notices unheard;
    first_ = worlds::grid_of(*read_row(1, unheard));
  }

  [[nodiscard]] trace::SharedWorld build(std::uint64_t number, Notices& notices) const {
    const ScenRow& row = rows_[number - 1];
    if (row.map == rows_[0].map && row.size == rows_[0].size && is_open(row.start) &&
        is_open(row.goal) && row.start != row.goal && !first_.changing()) {
      Grid grid = first_;
      grid.start = grid.node(row.start);
      grid.goals = {grid.node(row.goal)};
      return trace::share(std::move(grid));
    }
    return read_row(number, notices);
  }

 private:
  [[nodiscard]] trace::SharedWorld read_row(std::uint64_t number, Notices& notices) const {
    Value keys = keys_;
    keys.set("row", Value::integer(static_cast<std::int64_t>(number)));
    Errors errors;
    const auto spec = kind_of(first_).source.read(keys, {}, errors);
    errors.throw_if_any();
    return spec->build(1, false, notices);
  }

  [[nodiscard]] bool is_open(Point cell) const {
    return first_.contains(cell) && !first_.is_wall(first_.node(cell));
  }

  std::vector<ScenRow> rows_;
  Grid first_;
  Value keys_;
};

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

std::optional<WorldList> scen_worlds(const WorldSpec& spec, std::uint64_t seed) {
  const std::vector<std::filesystem::path> files = spec.files();
  const auto scen = std::find_if(files.begin(), files.end(), [](const std::filesystem::path& file) {
    return lower(file.extension().string()) == ".scen";
  });
  if (scen == files.end()) {
    return std::nullopt;
  }
  Notices unheard;
  const trace::SharedWorld built = spec.build(seed, false, unheard);
  const auto& grid = worlds::grid_of(*built);
  std::vector<ScenRow> rows = read_scen_file(*scen);
  const bool own_ends = std::none_of(rows.begin(), rows.end(), [&](const ScenRow& row) {
    return row.start == grid.point(grid.start) && grid.goals == std::vector{grid.node(row.goal)};
  });
  Value keys = spec.resolved(*built, false);
  if (own_ends || keys.find("row") != nullptr) {
    return std::nullopt;
  }
  keys.set("file", Value::string(scen->string()));
  keys.erase("start");
  keys.erase("goal");
  const std::uint64_t count = rows.size();
  const auto worlds = std::make_shared<const ScenWorlds>(std::move(rows), std::move(keys));
  return WorldList{"grid.row", count, [worlds](std::uint64_t row, Notices& notices) {
                     return worlds->build(row, notices);
                   }};
}

}  // namespace pathreel::worlds
