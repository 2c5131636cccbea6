#include "trace/file/completion.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

#include "base/interrupt.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::trace::file {
namespace {

std::uint64_t node_on_side(const Event& event) {
  return std::uint64_t{event.node} * 2 + static_cast<std::uint64_t>(event.side);
}

bool starts_afresh(const Event& event) {
  return event.kind == EventKind::iteration || event.kind == EventKind::plan;
}

class Completer {
 public:
  explicit Completer(const Method& method) : frontier_(method.frontier) {}

  /// False if the event adds nothing.
  bool complete(Event& event) {
    if (starts_afresh(event)) {
      latest_ = decltype(latest_)();
      expanded_ = no_node;
    } else if (event.kind <= EventKind::reopen) {
      return complete_arrival(event);
    } else if (event.kind == EventKind::expand) {
      complete_expansion(event);
    } else if (event.kind == EventKind::drop) {
      latest_.erase(node_on_side(event));
    } else if (event.kind == EventKind::cut && event.parent == no_node) {
      event.parent = expanded_;
    }
    return true;
  }

 private:
  bool complete_arrival(Event& event) {
    if (event.parent == no_node && event.node != expanded_) {
      event.parent = expanded_;
    }
    const auto [place, first] = latest_.try_emplace(node_on_side(event), event);
    Event& before = place->second;
    if (!first && event.kind == EventKind::push && frontier_ != FrontierKind::path) {
      // Many programs push every neighbour, and skip the repeats when they pop them.
      const bool expanded = before.kind == EventKind::expand;
      const bool cheaper = event.g != unknown_cost && event.g < before.g - rounding;
      if (frontier_ == FrontierKind::stack ? expanded : !cheaper) {
        return false;
      }
      event.kind = expanded ? EventKind::reopen : EventKind::improve;
    }
    before = event;
    return true;
  }

  void complete_expansion(Event& event) {
    Event& before = latest_[node_on_side(event)];
    if (before.kind != EventKind::expand) {
      event.parent = event.parent == no_node ? before.parent : event.parent;
      event.g = event.g == unknown_cost ? before.g : event.g;
      event.h = event.h == unknown_cost ? before.h : event.h;
    }
    before = event;
    expanded_ = event.node;
  }

  /// Floating-point sums of the same moves in another order may differ by this much.
  static constexpr Cost rounding = 2;

  FrontierKind frontier_;
  std::unordered_map<std::uint64_t, Event> latest_;
  Node expanded_ = no_node;
};

void count_nodes(const Run& run, Result& result) {
  std::unordered_set<std::uint64_t> seen;
  std::unordered_set<std::uint64_t> frontier;
  for (const Event& event : run.events) {
    if (starts_afresh(event)) {
      seen = std::unordered_set<std::uint64_t>();
      frontier = std::unordered_set<std::uint64_t>();
    } else if (event.kind <= EventKind::drop) {
      result.generated += seen.insert(node_on_side(event)).second ? 1 : 0;
      if (event.kind <= EventKind::reopen) {
        frontier.insert(node_on_side(event));
      } else {
        frontier.erase(node_on_side(event));
      }
    }
    result.expanded += event.kind == EventKind::expand ? 1 : 0;
    result.peak_frontier = std::max(result.peak_frontier, std::ssize(frontier));
    result.peak_memory = std::max(result.peak_memory, std::ssize(seen));
  }
  if (!run.samples.empty()) {
    result.expanded = run.samples.back().step;
    result.generated = std::max(result.generated, run.samples.back().generated);
  }
}

void price_path(const worlds::Grid& grid, Result& result) {
  const std::vector<Node>& path = result.path;
  std::unordered_set<Node> coins;
  double plain = 0;
  for (std::size_t index = 0; index < path.size(); ++index) {
    if (grid.terrain(path[index]).coin) {
      coins.insert(path[index]);
    }
    if (index > 0) {
      const int across = std::abs(grid.point(path[index]).x - grid.point(path[index - 1]).x);
      const int down = std::abs(grid.point(path[index]).y - grid.point(path[index - 1]).y);
      const double length = across == 1 && down == 1 ? to_number(grid.diagonal_cost)
                                                     : std::sqrt(across * across + down * down);
      plain += length;
      // A path through a wall is left for marking to catch, but it must not come cheaper.
      const Cost cell = grid.is_wall(path[index]) ? unit_cost : grid.terrain(path[index]).cost;
      result.cost += length * to_number(cell);
    }
  }
  result.moves = std::max<std::int64_t>(std::ssize(path) - 1, 0);
  result.cost = std::round(result.cost * 1e9) / 1e9;
  result.penalty = std::round((result.cost - plain) * 1e6) / 1e6;
  result.coins = std::ssize(coins);
}

}  // namespace

void complete_events(Run& run) {
  Completer completer(run.method);
  std::size_t kept = 0;
  for (Event event : run.events) {
    check_interrupt();
    if (completer.complete(event)) {
      run.events[kept++] = event;
    }
  }
  run.events.resize(kept);
}

Result derived_result(const World& world, const Run& run) {
  Result result{.path = run.result.path};
  count_nodes(run, result);
  bool found = !result.path.empty();
  if (const auto* grid = worlds::as_grid(world)) {
    price_path(*grid, result);
  } else {
    found = found || worlds::puzzle_of(world).start == worlds::puzzle_of(world).goal;
    result.moves = std::ssize(result.path);
    result.cost = static_cast<double>(result.moves);
  }
  result.outcome = found ? Outcome::found : Outcome::no_path;
  return result;
}

}  // namespace pathreel::trace::file
