#pragma once

#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>

#include "language/phrase.hpp"
#include "search/core/move_rules.hpp"
#include "worlds/puzzle/search/fewest_moves.hpp"
#include "worlds/puzzle/search/puzzle_space.hpp"

namespace pathreel::search {

/// The rules for marking a run on a puzzle. A board has one number, however often the run names it.
class PuzzleRules : public MoveRules {
 public:
  PuzzleRules(const worlds::Puzzle& puzzle, const Settings& settings, const trace::Run& run)
      : MoveRules(settings), puzzle_(&puzzle), run_(&run), space_(puzzle, this->settings()) {
    number(puzzle.start, PuzzleSpace::start());
  }

  [[nodiscard]] bool skips_revisits() const override { return false; }
  [[nodiscard]] Node start() const override { return 0; }
  [[nodiscard]] bool is_goal(Node node) const override {
    return known_[node].board == puzzle_->goal;
  }
  [[nodiscard]] bool needs_search() const override { return solvable(*puzzle_); }
  [[nodiscard]] Cost estimate(Node node) const override {
    return space_.estimate(known_[node].in_space);
  }

  std::vector<Edge> neighbours(Node node) override {
    std::vector<Edge> edges;
    for (const Edge& edge : space_.neighbours(known_[node].in_space)) {
      edges.push_back({number(space_.board(edge.node), edge.node), edge.cost});
    }
    return edges;
  }

  trace::Event renumbered(trace::Event event) override {
    for (Node* node : {&event.node, &event.parent}) {
      *node = *node != no_node ? number(run_->boards[*node]) : *node;
    }
    return event;
  }

  Node add_to(trace::Run& run, Node node) const override {
    for (std::size_t next = run.boards.size(); next <= node; ++next) {
      run.boards.push_back(known_[next].board);
    }
    return node;
  }

  Route route(const trace::Result& result) override {
    trace::Board board = puzzle_->start;
    Route route{start()};
    for (const Node tile : result.path) {
      std::iter_swap(std::find(board.begin(), board.end(), tile),
                     std::find(board.begin(), board.end(), 0));
      route.push_back(number(board));
    }
    return route;
  }

  [[nodiscard]] double true_cost(const Route& route) const override {
    return static_cast<double>(route.size() - 1);
  }
  [[nodiscard]] std::string text(Node node) const override {
    return board_text(*puzzle_, known_[node].board);
  }
  [[nodiscard]] std::string why_no_move(Node from, Node to) const override {
    return phrase("mistake.move.no_slide", {{"to", text(to)}, {"from", text(from)}});
  }

 private:
  /// A run may name any board, but the space numbers only those that it has come to.
  struct KnownBoard {
    trace::Board board;
    Node in_space = no_node;
  };

  Node number(const trace::Board& board, Node in_space = no_node) {
    const auto [place, first] = numbers_.try_emplace(std::string(board.begin(), board.end()),
                                                     static_cast<Node>(known_.size()));
    if (first) {
      known_.push_back({board});
    }
    if (in_space != no_node) {
      known_[place->second].in_space = in_space;
    }
    return place->second;
  }

  const worlds::Puzzle* puzzle_;
  const trace::Run* run_;
  PuzzleSpace space_;
  std::unordered_map<std::string, Node> numbers_;  ///< By tiles, a byte each.
  std::vector<KnownBoard> known_;
};

}  // namespace pathreel::search
