#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "search/lineup.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::test {

/// "generator=city size=20" as a mapping. A value with commas is a list, and a first word
/// without `=` is the `use` of an entry.
Value keys(std::string_view text);

/// Each entry as in "astar ties=fifo". Throws InputError.
std::vector<search::Entry> lineup(std::initializer_list<std::string_view> entries,
                                  std::string_view shared = "");

/// Rows are split by `/`; `more` holds further keys of `grid`.
worlds::Grid drawn(std::string_view rows, std::string_view more = "");
worlds::Grid generated(std::string_view grid_keys, std::uint64_t seed);
worlds::Grid built(const Value& grid, std::uint64_t seed = 1);

/// A puzzle whose goal has the blank last.
worlds::Puzzle board(int width, const trace::Board& tiles);

/// Checks one entry and runs it, recorded.
trace::Run run(std::string_view entry, const trace::World& world);
/// The same, only counted.
trace::Result result(std::string_view entry, const trace::World& world);

}  // namespace pathreel::test
