#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

#include "search/core/heap.hpp"
#include "search/option_specs.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/search/spaces.hpp"

namespace pathreel::search {
namespace {

/// Koenig and Likhachev's D* Lite. It searches from the goal, so that what it knows stays true as
/// the agent moves. An event's g is min(g, rhs), and its h includes km.
template <class Listener>
class DStarLite : public PlanRepairer {
 public:
  DStarLite(const GridSpace& space, Listener listener, const Settings& settings)
      : space_(&space),
        listener_(listener),
        cells_(space.size()),
        last_start_(space.start()),
        rounding_(settings.heuristic == "euclidean" ? unit_cost / 10'000 : 0) {
    for (const Node goal : space.goals()) {
      cells_[goal].rhs = 0;
      enqueue(goal);
    }
  }

  Route repair(std::span<const Node> changed) override {
    const worlds::Grid& grid = space_->grid();
    km_ += space_->estimate(last_start_, Side::backward);
    last_start_ = space_->start();
    // A cell's eight neighbours own all the moves that enter it or pass it diagonally.
    for (const Node node : changed) {
      const Point cell = grid.point(node);
      update(node);
      for (const MoveDirection& direction : directions) {
        if (const Point near{cell.x + direction.step.x, cell.y + direction.step.y};
            grid.contains(near)) {
          update(grid.node(near));
        }
      }
    }
    return search();
  }

  Route search() {
    while (start_may_change()) {
      const Heap::Item item = queue_.top();
      queue_.pop();
      if (const Arrival now = arrival(item.node); item.first < now.g + now.h) {
        listener_.rekey(now);
        push_item(now);
      } else {
        expand(item.node);
      }
    }
    return route();
  }

 private:
  struct Cell {
    Cost g = infinite_cost;
    Cost rhs = infinite_cost;  ///< What g should be, judging by the neighbours' g.
    Node next = no_node;       ///< The neighbour that gives `rhs`.
    std::uint32_t ticket = 0;  ///< Of its item in the queue; 0 if it has none.
    bool seen = false;
  };

  bool start_may_change() {
    while (!queue_.empty() && cells_[queue_.top().node].ticket != queue_.top().rank) {
      queue_.pop();
    }
    const Cell& start = cells_[space_->start()];
    if (queue_.empty() || start.g != start.rhs || start.g == infinite_cost) {
      return !queue_.empty();
    }
    return queue_.top() < Heap::Item{start.g + km_ + rounding_, start.g};
  }

  void expand(Node node) {
    listener_.expand(arrival(node));
    Cell& cell = cells_[node];
    cell.ticket = 0;
    if (cell.rhs < cell.g) {
      cell.g = cell.rhs;
      for (const Edge& from : space_->neighbours(node, Side::backward)) {
        if (cell.g + from.cost < cells_[from.node].rhs) {
          set_rhs(from.node, cell.g + from.cost, node);
        }
      }
      return;
    }
    cell.g = infinite_cost;
    enqueue(node);
    for (const Edge& from : space_->neighbours(node, Side::backward)) {
      if (cells_[from.node].next == node) {
        update(from.node);
      }
    }
  }

  /// Works out a cell's rhs afresh.
  void update(Node node) {
    if (space_->is_goal(node)) {
      return;
    }
    Edge best{no_node, infinite_cost};
    if (space_->walls().open(space_->grid().point(node))) {
      for (const Edge& to : space_->neighbours(node)) {
        const Cost g = cells_[to.node].g;
        const bool keeps_its_way = to.node == cells_[node].next;
        if (g != infinite_cost && g + to.cost < best.cost) {
          best = {to.node, g + to.cost};
        } else if (g != infinite_cost && g + to.cost == best.cost && keeps_its_way) {
          best.node = to.node;
        }
      }
    }
    if (best.cost != cells_[node].rhs || best.node != cells_[node].next) {
      set_rhs(node, best.cost, best.node);
    }
  }

  void set_rhs(Node node, Cost rhs, Node next) {
    cells_[node].rhs = rhs;
    cells_[node].next = next;
    enqueue(node);
  }

  /// A cell waits in the queue exactly while its g and rhs differ.
  void enqueue(Node node) {
    Cell& cell = cells_[node];
    if (cell.g == cell.rhs) {
      if (std::exchange(cell.ticket, 0) != 0) {
        listener_.drop(node);
      }
      return;
    }
    const Arrival at = arrival(node);
    if (cell.ticket != 0) {
      listener_.improve(at);
    } else {
      std::exchange(cell.seen, true) ? listener_.reopen(at) : listener_.push(at);
    }
    push_item(at);
  }

  void push_item(const Arrival& at) {
    cells_[at.node].ticket = ++tickets_;
    queue_.push({at.g + at.h, at.g, tickets_, at.node});
  }

  [[nodiscard]] Arrival arrival(Node node) const {
    const Cell& cell = cells_[node];
    return {node, cell.next, std::min(cell.g, cell.rhs),
            space_->estimate(node, Side::backward) + km_};
  }

  [[nodiscard]] Route route() const {
    Route route;
    if (cells_[space_->start()].g == infinite_cost) {
      return route;
    }
    for (Node node = space_->start(); node != no_node; node = cells_[node].next) {
      route.push_back(node);
      if (route.size() > cells_.size()) {
        throw std::logic_error("the plan of D* Lite runs in a circle");
      }
    }
    return route;
  }

  const GridSpace* space_;
  Listener listener_;
  std::vector<Cell> cells_;
  Heap queue_;
  std::uint32_t tickets_ = 0;
  Node last_start_;
  Cost km_ = 0;    ///< How far the agent has come, so that old keys need no sorting anew.
  Cost rounding_;  ///< A rounded straight line may lift a key just past the start's.
};

template <class Listener>
Route first_plan(SearchRequest& request, Listener listener) {
  auto planner = std::make_unique<DStarLite<Listener>>(request.space_as<GridSpace>(), listener,
                                                       request.settings);
  Route route = planner->search();
  request.repairer = std::move(planner);
  return route;
}

void describe_dstar_lite(const Settings& /*settings*/, trace::Method& method, Pseudocode& code) {
  method.rule = "repairs its plan";
  method.frontier = trace::FrontierKind::heap;
  method.order = {trace::SortKey::f, trace::SortKey::g, trace::SortKey::first_in};
  method.from_goal = true;
  code.add_start("rhs(goal) = 0; queue = {goal}");
  code.add("while the agent's g may change:");
  code.add_rekey("  renew the lowest key, if it is old");
  code.add("  node = take the lowest key", {EventKind::expand});
  code.add("  g = rhs if rhs < g, else infinity");
  code.add("  for node and each neighbour:");
  code.add("    rhs = least move cost + next g");
  code.add("    if g != rhs: queue it", {EventKind::push, EventKind::improve, EventKind::reopen});
  code.add("    else: take it off the queue", {EventKind::drop});
}

constexpr std::array dstar_lite_options{option::heuristic, option::greed, option::order,
                                        option::budget, option::record};

}  // namespace

extern const Algorithm dstar_lite{
    .name = "dstar-lite",
    .label = "D* Lite",
    .summary = "The cheapest path, from the goal back; it mends its plan as the world changes",
    .options = dstar_lite_options,
    .describe = describe_dstar_lite,
    .search =
        [](SearchRequest& request) {
          return request.with_listener(
              [&](auto listener) { return first_plan(request, listener); });
        },
    .shortest = true,
    .only_for = "grid",
    .repairs = true,
    .needs_goal = true,
};

}  // namespace pathreel::search
