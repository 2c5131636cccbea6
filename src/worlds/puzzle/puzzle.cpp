#include "worlds/puzzle/puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace pathreel::worlds {

bool Puzzle::equals(const trace::World& other) const {
  const Puzzle* puzzle = as_puzzle(other);
  return puzzle != nullptr && width == puzzle->width && start == puzzle->start &&
         goal == puzzle->goal;
}

std::optional<std::string> Puzzle::difference(const trace::World& world) const {
  const Puzzle& other = puzzle_of(world);
  if (width != other.width || start != other.start) {
    return trace::contrast("the board is", board_text(*this, start),
                           board_text(other, other.start));
  }
  if (goal != other.goal) {
    return trace::contrast("the goal is", board_text(*this, goal), board_text(other, other.goal));
  }
  return std::nullopt;
}

trace::WorldTraits Puzzle::traits() const { return {}; }

std::string Puzzle::summary() const { return fmt::format("{} × {} puzzle", width, height); }

std::size_t Puzzle::node_count(const trace::Run& run) const { return run.boards.size(); }

std::string Puzzle::node_name(trace::Node node) const { return "board " + node_label(node); }

std::string Puzzle::node_label(trace::Node node) const {
  return std::to_string(std::uint64_t{node} + 1);
}

std::string Puzzle::move_text(const trace::Run& run, trace::Node from, trace::Node to) const {
  const trace::Board& before = run.boards.at(from);
  const auto blank = std::ranges::find(before, 0) - before.begin();
  return std::to_string(run.boards.at(to).at(blank));
}

std::optional<std::vector<trace::NextNode>> Puzzle::next_nodes(const trace::Run& run,
                                                               trace::Node node) const {
  const auto blank =
      static_cast<int>(std::ranges::find(run.boards.at(node), 0) - run.boards[node].begin());
  std::vector<trace::NextNode> next;
  for (int square = 0; square < width * height; ++square) {
    if (std::abs(square / width - blank / width) + std::abs(square % width - blank % width) != 1) {
      continue;
    }
    trace::Board board = run.boards[node];
    std::swap(board[blank], board[square]);
    if (const auto found = std::ranges::find(run.boards, board); found != run.boards.end()) {
      next.push_back({static_cast<trace::Node>(found - run.boards.begin())});
    }
  }
  return next;
}

std::string Puzzle::node_text(const trace::Run& run, trace::Node node) const {
  return board_text(*this, run.boards[node]);
}

bool Puzzle::is_goal(const trace::Run& run, trace::Node node) const {
  return run.boards[node] == goal;
}

void Puzzle::price_path(trace::Result& result, bool /*any_angle*/) const {
  result.moves = std::ssize(result.path);
  result.cost = static_cast<double>(result.moves);
}

std::string board_text(const Puzzle& puzzle, const trace::Board& board) {
  std::string text;
  for (std::size_t square = 0; square < board.size(); ++square) {
    if (square > 0) {
      text += square % puzzle.width == 0 ? " / " : " ";
    }
    text += std::to_string(board[square]);
  }
  return text;
}

}  // namespace pathreel::worlds
