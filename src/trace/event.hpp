#pragma once

#include <cstddef>
#include <cstdint>

#include "trace/cost.hpp"
#include "trace/world.hpp"

namespace pathreel::trace {

enum class EventKind : std::uint8_t {
  push,     ///< `node` joins the frontier from `parent`, with `g` and `h`.
  improve,  ///< `node`, in the frontier, gets a new `parent`, `g` and `h`, and arrives anew.
  reopen,   ///< `node`, already expanded, rejoins the frontier with `parent`, `g` and `h`.
  expand,   ///< `node` leaves the frontier and is processed: one step. Repeats `parent`, `g`, `h`.
  drop,     ///< `node` leaves the frontier without a step.
  cut,      ///< `node`, a child of `parent` with `g` and `h`, is over the bound or limit.
  scan,     ///< A straight or diagonal scan ran from `parent` as far as `node`.
  sight,    ///< `parent` can see `node`.
  blocked,  ///< A wall stands between `parent` and `node`.
  meet,     ///< The two sides join at `node`; `g` is the cost of the whole path through it.
  iteration,  ///< The search starts afresh with the bound `g`.
  plan,       ///< A search from `parent` to `node` starts afresh: a leg, or a new plan.
  repair,     ///< Like `plan`, but all that is known so far is kept.
  route,      ///< `node` is next on the route that the latest plan found, from its start on.
  move,       ///< The agent walks from `parent` to `node`; `g` is its true cost so far.
  wait,       ///< The agent stays on `node` for one move.
  wall,       ///< `node` becomes a wall.
  clear,      ///< `node` stops being a wall.
  guard,      ///< A guard goes from `parent` to `node`.
  pass,       ///< Pass number `g` over all the edges begins. All that is known so far is kept.
  discard,    ///< A cheaper way from `parent`, with `g` and `h`, is thrown away: `node` is closed.
};
inline constexpr std::size_t event_kinds = static_cast<std::size_t>(EventKind::discard) + 1;

/// Which frontier an event belongs to. Only a bidirectional search has a second.
enum class Side : std::uint8_t { forward, backward };

/// One thing that a search did. Fields that its kind does not name keep their defaults.
struct Event {
  EventKind kind = EventKind::push;
  Side side = Side::forward;
  std::uint8_t line = 0;  ///< Of the method's pseudocode, from 1; 0 for none.
  Node node = no_node;
  Node parent = no_node;
  /// As the search counts it: moves for BFS, DFS and IDDFS. Negative edges can take it below 0.
  Cost g = unknown_cost;
  Cost h = unknown_cost;  ///< Before the weight. Unknown where the search uses no heuristic.
  bool operator==(const Event&) const = default;
};

}  // namespace pathreel::trace
