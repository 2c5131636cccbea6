#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "trace/world.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::test {

/// How a set of published answers compared with ours.
struct Agreement {
  int compared = 0;
  std::vector<std::string> faults;
};

/// The fields of each line of a table but its first.
std::vector<std::vector<std::string>> table_rows(const std::filesystem::path& file);

/// A*, JPS, bidirectional A* and D* Lite against the lengths in each `.scen` file of the folder:
/// on a seeded sample of its rows, or on all if `sample` is 0.
Agreement check_moving_ai(const std::filesystem::path& folder, std::size_t sample);

/// One of Korf's boards, from its tiles; the goal has the blank first.
worlds::Puzzle korf_board(const std::string& tiles);

/// IDA* against the lengths and counts of the boards that list a count of up to `most_generated`.
Agreement check_korf(const std::filesystem::path& table, std::int64_t most_generated);

}  // namespace pathreel::test
