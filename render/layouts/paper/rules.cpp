#include "layouts/paper/rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <span>
#include <variant>

#include "base/text.hpp"
#include "words/terms.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint {
namespace {

struct Heading {
  Point way;
  const char* name;
};
constexpr std::array<Heading, 8> headings{{{{0, -1}, "up"},
                                           {{0, 1}, "down"},
                                           {{-1, 0}, "left"},
                                           {{1, 0}, "right"},
                                           {{-1, -1}, "up-left"},
                                           {{1, -1}, "up-right"},
                                           {{-1, 1}, "down-left"},
                                           {{1, 1}, "down-right"}}};

/// A cell, or the square of a board's blank.
Point place_of(const trace::World& world, const trace::Run& run, trace::Node node) {
  if (const auto* grid = worlds::as_grid(world)) {
    return grid->point(node);
  }
  const trace::Board& board = run.boards[node];
  const auto square = static_cast<int>(std::find(board.begin(), board.end(), 0) - board.begin());
  const int width = worlds::puzzle_of(world).width;
  return {square % width, square / width};
}

/// For each heading, a bit for each that was seen to come just before it.
std::array<unsigned, 8> seen_precedence(const trace::World& world, const trace::Run& run) {
  constexpr std::size_t enough_events = 20'000;
  std::array<unsigned, 8> earlier{};
  std::map<trace::Node, std::ptrdiff_t> latest;
  trace::Node expanding = trace::no_node;
  for (const trace::Event& event :
       std::span(run.events).first(std::min(enough_events, run.events.size()))) {
    using Kind = trace::EventKind;
    if (event.kind == Kind::expand) {
      latest.erase(event.node);
      expanding = event.node;
    } else if (event.kind >= Kind::iteration) {
      expanding = trace::no_node;
    }
    if (event.parent == trace::no_node ||
        (event.kind != Kind::push && event.kind != Kind::improve && event.kind != Kind::cut)) {
      continue;
    }
    // An any-angle parent may be far away, and a repair also queues cells outside any expansion.
    const trace::Node source =
        run.method.any_angle || run.method.from_goal ? expanding : event.parent;
    if (source == trace::no_node ||
        (run.method.from_goal && (event.kind != Kind::push || event.parent != source))) {
      continue;
    }
    const Point from = place_of(world, run, source);
    const Point to = place_of(world, run, event.node);
    const Point way{std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
    const std::ptrdiff_t heading =
        std::ranges::find(headings, way, &Heading::way) - headings.begin();
    if (heading == std::ssize(headings)) {
      continue;
    }
    if (const auto before = latest.find(source); before != latest.end()) {
      earlier[heading] |= 1U << before->second;
    }
    latest[source] = heading;
  }
  return earlier;
}

/// An order of neighbours that gives this very run, read from its events; empty if none does.
std::string neighbour_rule(const trace::World& world, const trace::Run& run) {
  const auto* grid = worlds::as_grid(world);
  std::vector<unsigned> waiting{0, 2, 3, 1};
  if (grid != nullptr) {
    waiting = {0, 1, 2, 3, 4, 5, 6, 7};
    waiting.resize(grid->diagonal == worlds::Diagonal::never ? 4 : 8);
  }
  const std::array<unsigned, 8> earlier = seen_precedence(world, run);
  std::string order;
  unsigned placed = 0;
  while (!waiting.empty()) {
    const auto next = std::find_if(waiting.begin(), waiting.end(),
                                   [&](unsigned one) { return (earlier[one] & ~placed) == 0; });
    if (next == waiting.end()) {
      return "";
    }
    order += (order.empty() ? "" : ", ") + std::string(headings[*next].name);
    placed |= 1U << *next;
    waiting.erase(next);
  }
  return grid != nullptr ? "neighbours come in the order " + order
                         : "the blank moves " + order + ", and never undoes the last move";
}

std::string cost_rule(const worlds::Grid& grid, const trace::Method& method) {
  if (method.counts_moves || method.any_angle) {
    return method.counts_moves ? "depth counts moves" : "a segment costs its length";
  }
  const bool longer =
      grid.diagonal != worlds::Diagonal::never && grid.diagonal_cost != trace::unit_cost;
  return fmt::format("a move costs the cell that it enters (1 unless marked){}",
                     longer ? ", times √2 on a diagonal" : "");
}

/// Greed shows in what the search paid for a straight move onto a coin.
std::string coin_rule(const worlds::Grid& grid, const trace::Run& run) {
  const trace::Event* from = nullptr;
  for (const trace::Event& event : run.events) {
    from = event.kind == trace::EventKind::expand ? &event : from;
    if (event.kind != trace::EventKind::push || from == nullptr || event.parent != from->node) {
      continue;
    }
    const bool backwards = run.method.from_goal || event.side == trace::Side::backward;
    const worlds::Terrain& entered = grid.terrain(backwards ? event.parent : event.node);
    const Point a = grid.point(event.parent);
    const Point b = grid.point(event.node);
    if (entered.coin && (a.x == b.x || a.y == b.y)) {
      const double share = trace::to_number(event.g - from->g) / trace::to_number(entered.cost);
      return share >= 1 || run.method.counts_moves || event.g == trace::unknown_cost
                 ? ""
                 : "a cell with a coin costs " + short_number(share, 4) + " times as much";
    }
  }
  return "";
}

std::string revisit_rule(const trace::Method& method) {
  return method.frontier != trace::FrontierKind::path
             ? ""
             : fmt::format("skip a cell already reached under this bound at no greater {}",
                           method.counts_moves ? "depth" : "g");
}

std::string diagonal_rule(worlds::Diagonal diagonal) {
  switch (diagonal) {
    case worlds::Diagonal::no_cut:
      return "a diagonal move needs both cells beside it open";
    case worlds::Diagonal::cut:
      return "a diagonal move needs one cell beside it open";
    case worlds::Diagonal::always:
      return "a diagonal move may pass between walls";
    default:
      return "";
  }
}

/// Where some cell costs the search less than 1, the first estimate is less than the plain
/// distance.
double heuristic_scale(const worlds::Grid& grid, const trace::Run& run) {
  using Kind = trace::EventKind;
  const auto first = std::ranges::find(run.events, Kind::push, &trace::Event::kind);
  if (first == run.events.end() || first->h == trace::unknown_cost) {
    return 1;
  }
  const auto plan = std::ranges::find(run.events.begin(), first, Kind::plan, &trace::Event::kind);
  const Point from = grid.point(grid.start);
  const Point to = grid.point(plan == first ? grid.goals.front() : plan->node);
  const double across = std::abs(to.x - from.x);
  const double down = std::abs(to.y - from.y);
  const std::map<std::string, double> distances{
      {"manhattan", across + down},
      {"octile", std::max(across, down) + (std::numbers::sqrt2 - 1) * std::min(across, down)},
      {"chebyshev", std::max(across, down)},
      {"euclidean", std::hypot(across, down)}};
  const auto plain = distances.find(run.method.heuristic);
  return plain == distances.end() || plain->second == 0
             ? 1
             : trace::to_number(first->h) / plain->second;
}

std::string heuristic_rule(const trace::World& world, const trace::Run& run) {
  const trace::Method& method = run.method;
  const auto* grid = worlds::as_grid(world);
  if (grid == nullptr && method.heuristic == "manhattan") {
    return "for h, add up the rows and columns that each tile has to go";
  }
  static const std::map<std::string, std::string> meanings{
      {"manhattan", "the Manhattan distance to the goal"},
      {"octile", "the octile distance to the goal"},
      {"chebyshev", "the Chebyshev distance to the goal"},
      {"euclidean", "the straight-line distance to the goal"},
      {"misplaced", "the number of misplaced tiles"},
      {"linear-conflict", "the Manhattan distance plus linear conflicts"}};
  if (method.heuristic.empty()) {
    return "";
  }
  const auto meaning = meanings.find(method.heuristic);
  std::string text = meaning == meanings.end() ? method.heuristic : meaning->second;
  if (const std::size_t end = text.rfind(" to the goal");
      end != std::string::npos && (method.from_goal || method.two_sided)) {
    text = text.substr(0, end) + (method.two_sided ? " to the other end" : " to the agent");
  }
  const std::string scale = short_number(grid == nullptr ? 1 : heuristic_scale(*grid, run), 4);
  return "for h, use " + text + (scale == "1" ? "" : ", times " + scale);
}

std::string tie_rule(const trace::Method& method) {
  if (method.frontier != trace::FrontierKind::heap || method.order.size() < 2) {
    return "";
  }
  std::string rule;
  for (const trace::SortKey key : std::span(method.order).subspan(1)) {
    rule += rule.empty() ? "a tie goes to " : ", then to ";
    if (key == trace::SortKey::first_in || key == trace::SortKey::last_in) {
      rule += key == trace::SortKey::first_in ? "whichever joined first" : "whichever joined last";
    } else {
      rule += "the lower " + std::string(words::key_name(key));
    }
  }
  return rule + " (to improve is to join anew)";
}

}  // namespace

std::string rules_of(const trace::World& world, const trace::Run& run) {
  std::string rules;
  if (const auto* grid = worlds::as_grid(world)) {
    words::add_sentence(rules, "cells are (x, y)");
    words::add_sentence(rules, cost_rule(*grid, run.method));
    words::add_sentence(rules, coin_rule(*grid, run));
    words::add_sentence(rules, diagonal_rule(grid->diagonal));
    words::add_sentence(rules, grid->guards.empty() ? "" : "a guard is a wall where it stands");
    words::add_sentence(rules, revisit_rule(run.method));
  } else {
    words::add_sentence(rules, "write a board row by row, with _ for the blank");
  }
  // A trace without pushes does not show its order of neighbours.
  if (run.result.peak_frontier > 0) {
    words::add_sentence(rules, neighbour_rule(world, run));
  }
  words::add_sentence(rules, heuristic_rule(world, run));
  if (run.method.two_sided && !run.method.heuristic.empty() &&
      (worlds::as_puzzle(world) != nullptr)) {
    words::add_sentence(rules, "going backwards, the start board is the goal");
  }
  words::add_sentence(rules, tie_rule(run.method));
  return rules;
}

}  // namespace pathreel::paint
