#include "analysis/marking/rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "trace/names.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/search/grid_space.hpp"
#include "worlds/grid/search/measure.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/puzzle/search/distance.hpp"
#include "worlds/puzzle/search/puzzle_space.hpp"

namespace pathreel::marking {
namespace {

using trace::Board;
using trace::Node;

class GridRules : public Rules {
 public:
  GridRules(const worlds::Grid& grid, const search::Settings& settings)
      : Rules(settings), grid_(&grid), walls_(grid), space_(grid, walls_, settings) {}

  [[nodiscard]] bool is_grid() const override { return true; }
  [[nodiscard]] Node start() const override { return space_.start(); }
  [[nodiscard]] bool is_goal(Node node) const override { return space_.is_goal(node); }
  [[nodiscard]] bool needs_search() const override { return true; }
  search::Edges neighbours(Node node) override { return space_.neighbours(node); }
  [[nodiscard]] trace::Cost estimate(Node node) const override { return space_.estimate(node); }
  trace::Event own(trace::Event event) override { return event; }
  std::vector<Node> route(const trace::Result& result) override { return result.path; }
  [[nodiscard]] double true_cost(const std::vector<Node>& route) const override {
    return search::path_cost(*grid_, route);
  }
  [[nodiscard]] std::string text(Node node) const override { return cell_text(*grid_, node); }
  [[nodiscard]] bool is_wall(Node node) const override { return grid_->is_wall(node); }

  [[nodiscard]] std::string why_no_move(Node from, Node to) const override {
    const int across = std::abs(grid_->point(from).x - grid_->point(to).x);
    const int down = std::abs(grid_->point(from).y - grid_->point(to).y);
    if (is_wall(to)) {
      return text(to) + " is a wall";
    }
    if (across != 1 || down != 1) {
      return fmt::format("{} is not a neighbour of {}", text(to), text(from));
    }
    return fmt::format("`diagonal: {}` forbids the move from {} to {}",
                       trace::name_in(worlds::diagonal_names, grid_->diagonal), text(from),
                       text(to));
  }

 private:
  const worlds::Grid* grid_;
  search::Walls walls_;
  search::GridSpace space_;
};

class PuzzleRules : public Rules {
 public:
  PuzzleRules(const worlds::Puzzle& puzzle, const search::Settings& settings, const trace::Run& run)
      : Rules(settings), puzzle_(&puzzle), run_(&run), space_(puzzle, settings) {
    number(puzzle.start, search::PuzzleSpace::start());
  }

  [[nodiscard]] bool is_grid() const override { return false; }
  [[nodiscard]] Node start() const override { return 0; }
  [[nodiscard]] bool is_goal(Node node) const override {
    return known_[node].board == puzzle_->goal;
  }
  [[nodiscard]] bool needs_search() const override { return search::solvable(*puzzle_); }
  [[nodiscard]] trace::Cost estimate(Node node) const override {
    return space_.estimate(known_[node].in_space);
  }

  search::Edges neighbours(Node node) override {
    search::Edges edges;
    for (const search::Edge& edge : space_.neighbours(known_[node].in_space)) {
      edges.add(number(space_.board(edge.node), edge.node), edge.cost);
    }
    return edges;
  }

  trace::Event own(trace::Event event) override {
    for (Node* node : {&event.node, &event.parent}) {
      *node = *node != trace::no_node ? number(run_->boards[*node]) : *node;
    }
    return event;
  }

  std::vector<Node> route(const trace::Result& result) override {
    Board board = puzzle_->start;
    std::vector<Node> route{start()};
    for (const Node tile : result.path) {
      std::iter_swap(std::find(board.begin(), board.end(), tile),
                     std::find(board.begin(), board.end(), 0));
      route.push_back(number(board));
    }
    return route;
  }

  [[nodiscard]] double true_cost(const std::vector<Node>& route) const override {
    return static_cast<double>(route.size() - 1);
  }
  [[nodiscard]] std::string text(Node node) const override {
    return board_text(*puzzle_, known_[node].board);
  }
  [[nodiscard]] bool is_wall(Node /*node*/) const override { return false; }
  [[nodiscard]] std::string why_no_move(Node from, Node to) const override {
    return fmt::format("{} is not one move from {}", text(to), text(from));
  }

 private:
  /// A run may name any board, but the space numbers only those that it has come to.
  struct Known {
    Board board;
    Node in_space = trace::no_node;
  };

  Node number(const Board& board, Node in_space = trace::no_node) {
    const auto [place, first] = numbers_.try_emplace(std::string(board.begin(), board.end()),
                                                     static_cast<Node>(known_.size()));
    if (first) {
      known_.push_back({board});
    }
    if (in_space != trace::no_node) {
      known_[place->second].in_space = in_space;
    }
    return place->second;
  }

  const worlds::Puzzle* puzzle_;
  const trace::Run* run_;
  search::PuzzleSpace space_;
  std::unordered_map<std::string, Node> numbers_;  ///< By tiles, a byte each.
  std::vector<Known> known_;
};

}  // namespace

std::optional<trace::Cost> Rules::move_cost(Node from, Node to) {
  for (const search::Edge& edge : neighbours(from)) {
    if (edge.node == to) {
      return edge.cost;
    }
  }
  return std::nullopt;
}

std::unique_ptr<Rules> rules_for(const search::Entry& entry, const trace::World& world,
                                 const trace::Run& run) {
  const search::Settings settings = search::settings_for(entry, world);
  if (const auto* grid = worlds::as_grid(world)) {
    return std::make_unique<GridRules>(*grid, settings);
  }
  return std::make_unique<PuzzleRules>(worlds::puzzle_of(world), settings, run);
}

}  // namespace pathreel::marking
