#pragma once

#include <string>
#include <vector>

#include "views/view_kinds.hpp"

namespace pathreel::paint::puzzles {

// What is written about a puzzle. `ViewKind` says what each is for.

std::string describe_puzzle(const Stage& stage);
std::vector<NodeColumn> board_columns(const trace::World& world, const trace::Run& run);
std::string written_board(const trace::World& world, const trace::Run& run, trace::Node node, const std::string& value);
std::string puzzle_ends(const trace::World& world);
std::vector<std::string> puzzle_rules(const trace::World& world, const trace::Method& method);

}  // namespace pathreel::paint::puzzles
