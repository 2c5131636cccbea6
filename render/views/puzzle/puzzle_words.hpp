#pragma once

#include <string>
#include <vector>

#include "paint/scene_context.hpp"
#include "views/view_kinds.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {

// What is written about a puzzle. `ViewKind` says what each is for.

std::string describe_puzzle(const SceneContext& context);
std::vector<NodeColumn> board_columns(const trace::World& world, const trace::Run& run);
std::string written_board(const trace::World& world, const trace::Run& run, trace::Node node,
                          const std::string& value);
std::string puzzle_ends(const trace::World& world);
std::vector<std::string> puzzle_rules(const trace::World& world, const trace::Method& method);

/// Why the start cannot reach the goal, in the longest wording that fits in `box`.
std::vector<canvas::Text> explain_parity(const SceneContext& context, const worlds::Puzzle& puzzle,
                                         Rect box);

}  // namespace pathreel::paint::puzzles
