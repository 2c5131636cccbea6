#include "published.hpp"

#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <numeric>
#include <random>

#include "base/text.hpp"
#include "runs.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/scen_file.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::test {
namespace {

const search::RunSettings counted_only{.record = false, .judge = false};

void check_scen_file(const std::filesystem::path& file, std::size_t sample, Agreement& agreement) {
  const auto entries = lineup({"astar", "jps", "bidirectional-astar", "dstar-lite"});
  const std::vector<worlds::ScenRow> rows = worlds::read_scen_file(file);
  Value spec = keys("row=1");
  spec.set("file", Value::string(file.string()));
  worlds::Grid grid = built(spec);
  std::mt19937 random(1);
  for (std::size_t index = 0; index < (sample == 0 ? rows.size() : sample); ++index) {
    const worlds::ScenRow& row = rows[sample == 0 ? index : random() % rows.size()];
    grid.start = grid.node(row.start);
    grid.goals = {grid.node(row.goal)};
    for (const trace::Run& run : search::run_lineup(entries, grid, counted_only)) {
      if (!run.result.found() || std::abs(run.result.cost - row.length) > 1e-5 * row.length) {
        agreement.faults.push_back(fmt::format("{}:{}: {} gives {}, not {}", file.string(),
                                               row.where.line, run.id, run.result.cost,
                                               row.length));
      }
    }
    ++agreement.compared;
  }
}

}  // namespace

std::vector<std::vector<std::string>> table_rows(const std::filesystem::path& file) {
  std::vector<std::vector<std::string>> rows;
  std::ifstream lines(file);
  std::string line;
  for (std::getline(lines, line); std::getline(lines, line);) {
    const std::vector<std::string_view> fields = split(line, '\t');
    rows.emplace_back(fields.begin(), fields.end());
  }
  return rows;
}

Agreement check_moving_ai(const std::filesystem::path& folder, std::size_t sample) {
  Agreement agreement;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (file.path().extension() == ".scen") {
      check_scen_file(file.path(), sample, agreement);
    }
  }
  return agreement;
}

worlds::Puzzle korf_board(const std::string& tiles) {
  worlds::Puzzle puzzle{4, 4, {}, trace::Board(16)};
  std::iota(puzzle.goal.begin(), puzzle.goal.end(), 0);
  for (const std::string_view tile : split_words(tiles)) {
    puzzle.start.push_back(parse_integer(tile).value());
  }
  return puzzle;
}

Agreement check_korf(const std::filesystem::path& table, std::int64_t most_generated) {
  Agreement agreement;
  for (const std::vector<std::string>& row : table_rows(table)) {
    const std::optional<std::int64_t> generated = parse_integer(row[3]);
    if (!generated || *generated > most_generated) {
      continue;
    }
    const trace::Result ours = result("idastar", korf_board(row[1]));
    if (ours.moves != parse_integer(row[2]) || ours.generated != generated) {
      agreement.faults.push_back(fmt::format("board {}: {} moves and {} nodes, not {} and {}",
                                             row[0], ours.moves, ours.generated, row[2], row[3]));
    }
    ++agreement.compared;
  }
  return agreement;
}

}  // namespace pathreel::test
