#pragma once

#include <optional>
#include <string_view>

#include "base/error.hpp"
#include "base/options.hpp"
#include "base/value.hpp"
#include "worlds/graph/graph.hpp"

namespace pathreel::worlds {

/// A graph's `start`, `goal` or `goals`, and `goal_order`, as a scenario gives them.
class GraphEnds {
 public:
  GraphEnds(const Options& options, Errors& errors);

  /// An end that is not given is the source's own, or else S or G. Failing that, the start is the
  /// first node listed and the goal the most moves away, with a note; on roads, two far apart.
  void apply(Graph& graph, std::string_view own_start, std::string_view own_goal,
             Notices& notices) const;

 private:
  std::optional<Value> start_;
  std::optional<Value> goal_;
  std::optional<Value> goals_;
  GoalOrder order_ = GoalOrder::given;
  Location order_where_;
};

/// Sets the keys that give the graph its ends.
void write_graph_ends(const Graph& graph, Value& mapping);

}  // namespace pathreel::worlds
