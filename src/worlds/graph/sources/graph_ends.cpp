#include "worlds/graph/sources/graph_ends.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "trace/names.hpp"
#include "worlds/graph/roads/road_ends.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::size_t max_graph_goals = 1000;

void check_end_name(const Value& name, std::string_view role, Errors& errors) {
  if (name.find("lat") != nullptr || name.find("lon") != nullptr) {
    if (!read_position(name)) {
      errors.add(name.where,
                 "a position is two numbers in degrees; write it as {lat: 43.73, lon: 7.42}");
    }
  } else if (!name.is_scalar()) {
    errors.add(name.where, fmt::format("{} of a graph is a node; give its name, or on a map "
                                       "{{lat: 43.73, lon: 7.42}}",
                                       role));
  }
}

trace::Node end_node(const Graph& graph, const std::optional<RoadEnds>& map, const Value& end,
                     std::string_view role) {
  const std::optional<GraphPoint> position = read_position(end);
  if (position && !map) {
    throw InputError(
        end.where, fmt::format("the graph has no latitudes and longitudes; give {} by name", role));
  }
  return position && map ? map->nearest(*position, end.where, role)
                         : graph.node(end.text, end.where, role);
}

std::string picked_end_note(const Graph& graph, trace::Node node, std::string_view key) {
  return fmt::format(
      "the {0} is {1}, picked at {{lat: {2:.5f}, lon: {3:.5f}}}; set graph.{0} for another", key,
      graph.names[node], graph.places[node].y, graph.places[node].x);
}

}  // namespace

GraphEnds::GraphEnds(const Options& options, Errors& errors)
    : order_(options.choice<GoalOrder>("goal_order")), order_where_(options.where("goal_order")) {
  if (options.given("start")) {
    check_end_name(start_.emplace(options.value("start")), "the start", errors);
  }
  if (options.given("goal")) {
    check_end_name(goal_.emplace(options.value("goal")), "the goal", errors);
  }
  if (!options.given("goals")) {
    return;
  }
  const Value& goals = goals_.emplace(options.value("goals"));
  if (goal_) {
    errors.add(goals.where, "the graph has both 'goal' and 'goals'; keep one");
  } else if (!goals.is_list() || goals.items.size() > max_graph_goals) {
    errors.add(goals.where, fmt::format("goals is a list of at most {} names; write it as [A, B]",
                                        with_commas(max_graph_goals)));
  }
  for (const Value& goal : goals.items) {
    check_end_name(goal, "a goal", errors);
  }
}

void GraphEnds::apply(Graph& graph, std::string_view own_start, std::string_view own_goal,
                      Notices& notices) const {
  Errors errors;
  std::optional<RoadEnds> map;
  if (graph.geographic) {
    map.emplace(graph);
  }
  const bool on_roads = map && !graph.geography.roads.empty();
  const auto named = [&](const Value& name, std::string_view role) {
    trace::Node node = 0;
    gathering(errors, [&] { node = end_node(graph, map, name, role); });
    return node;
  };
  if (start_) {
    graph.start = named(*start_, "the start");
  } else if (const auto usual = graph.find(own_start.empty() ? "S" : own_start)) {
    graph.start = *usual;
  } else if (on_roads) {
    const bool has_goal = goal_ && lower(goal_->text) != "none";
    graph.start = map->far_from(has_goal ? std::optional(named(*goal_, "the goal")) : std::nullopt);
    notices.note(picked_end_note(graph, graph.start, "start"));
  } else {
    notices.note(fmt::format("the start is {}, the first node listed; set graph.start for another",
                             in_quotes(graph.names[graph.start])));
  }
  if (goals_) {
    for (const Value& goal : goals_->items) {
      graph.goals.push_back(named(goal, "the goal"));
    }
  } else if (goal_) {
    if (lower(goal_->text) != "none" || graph.find(goal_->text)) {
      graph.goals = {named(*goal_, "the goal")};
    }
  } else if (const auto usual = graph.find(own_goal.empty() ? "G" : own_goal)) {
    graph.goals = {*usual};
  } else if (on_roads) {
    graph.goals = {map->far_from(graph.start)};
    notices.note(picked_end_note(graph, graph.goals[0], "goal"));
  } else {
    graph.goals = {graph.out.reached_from(graph.start).back()};
    notices.note(fmt::format("the goal is {}, the most moves away; set graph.goal for another",
                             in_quotes(graph.names[graph.goals[0]])));
  }
  graph.goal_order = graph.goals.size() > 1 ? order_ : GoalOrder::given;
  if (graph.goal_order == GoalOrder::best && graph.goals.size() > max_best_order_goals) {
    errors.add(
        order_where_,
        fmt::format("the best order is worked out for at most {} goals; set goal_order to nearest",
                    max_best_order_goals));
  }
  errors.throw_if_any();
  if (on_roads) {
    map->warn_of_cut_off_goals(notices);
  }
}

void write_graph_ends(const Graph& graph, Value& mapping) {
  mapping.set("start", Value::string(graph.names[graph.start]));
  if (graph.goals.size() == 1 || (graph.goals.empty() && !graph.find("none"))) {
    mapping.set("goal", Value::string(graph.goals.empty() ? "none" : graph.names[graph.goals[0]]));
    return;
  }
  Value& goals = mapping.set("goals", Value::list());
  for (const trace::Node goal : graph.goals) {
    goals.items.push_back(Value::string(graph.names[goal]));
  }
  mapping.set("goal_order",
              Value::string(std::string(trace::name_in(goal_order_names, graph.goal_order))));
}

}  // namespace pathreel::worlds
