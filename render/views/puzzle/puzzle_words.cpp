#include "views/puzzle/puzzle_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "paint/entries.hpp"
#include "views/worksheet_rules.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {
namespace {

/// Nothing for the usual goal. Any other is named, because only a roomy panel draws it.
std::string describe_goal(const worlds::Puzzle& puzzle) {
  const trace::Board& goal = puzzle.goal;
  if (goal.back() == 0 && std::is_sorted(goal.begin(), goal.end() - 1)) {
    return {};
  }
  if (std::ranges::is_sorted(goal)) {
    return " · goal: blank first";
  }
  constexpr std::size_t most_listed = 16;
  if (goal.size() > most_listed) {
    return " · custom goal";
  }
  std::string text = " · goal:";
  for (std::size_t i = 0; i < goal.size(); ++i) {
    text += i > 0 && i % puzzle.width == 0 ? " / " : " ";
    text += goal[i] == 0 ? "_" : std::to_string(goal[i]);
  }
  return text;
}

/// A board on one line, as "123/4_6/758".
std::string tiles_text(const trace::Board& board, int width) {
  const char* between = board.size() > 10 ? " " : "";
  std::string text;
  for (std::size_t square = 0; square < board.size(); ++square) {
    if (square > 0) {
      text += square % static_cast<std::size_t>(width) == 0 ? "/" : between;
    }
    text += board[square] == 0 ? "_" : std::to_string(board[square]);
  }
  return text;
}

}  // namespace

std::string describe_puzzle(const Stage& stage) {
  const worlds::Puzzle& puzzle = worlds::puzzle_of(panel_world(stage, 0));
  return fmt::format("{}-puzzle · {} × {} board{}", puzzle.width * puzzle.height - 1, puzzle.width, puzzle.height, describe_goal(puzzle));
}

std::vector<NodeColumn> board_columns(const trace::World& world, const trace::Run& run) {
  const worlds::Puzzle& puzzle = worlds::puzzle_of(world);
  const auto number = [](trace::Node node) { return std::to_string(node + 1); };
  const auto tiles = [&](trace::Node node) { return tiles_text(run.boards[node], puzzle.width); };
  return {{"board", std::to_string(run.boards.size()), 0, number},
          {"tiles", tiles_text(puzzle.start, puzzle.width), puzzle.start.size() > 10 ? 4 : 1, tiles}};
}

// Students would not all number the boards alike, so they write out the tiles. A value goes in
// brackets, or it would read as one more tile.
std::string written_board(const trace::World& world, const trace::Run& run, trace::Node node, const std::string& value) {
  return tiles_text(run.boards[node], worlds::puzzle_of(world).width) + (value.empty() ? "" : " (" + value + ")");
}

std::string puzzle_ends(const trace::World& world) {
  const worlds::Puzzle& puzzle = worlds::puzzle_of(world);
  return fmt::format("The goal is {}.", tiles_text(puzzle.goal, puzzle.width));
}

std::vector<std::string> puzzle_rules(const trace::World& /*world*/, const trace::Method& method) {
  const bool estimates_backwards = method.two_sided && !method.heuristic.empty();
  return {"write a board row by row, with _ for the blank",
          order_rule(method, "the blank moves", ", and never undoes the last move"),
          method.heuristic == "manhattan" ? "for h, add up the rows and columns that each tile has to go" : heuristic_rule(method),
          estimates_backwards ? "going backwards, the start board is the goal" : ""};
}

}  // namespace pathreel::paint::puzzles
