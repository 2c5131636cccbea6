#include "words/terms.hpp"

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "language/units.hpp"
#include "words/cell_names.hpp"

namespace pathreel::words {

std::string_view frontier_noun(const trace::Method& method) {
  if (method.frontier == trace::FrontierKind::queue) {
    return "queue";
  }
  return method.frontier == trace::FrontierKind::stack ? "stack" : "frontier";
}

trace::SortKey leading_key(const trace::Method& method) {
  if (method.frontier == trace::FrontierKind::heap && method.order.size() > 1) {
    return method.order.front();
  }
  return method.heuristic.empty() ? trace::SortKey::g : trace::SortKey::f;
}

std::string_view key_name(trace::SortKey key) {
  if (key == trace::SortKey::f) {
    return "f";
  }
  return key == trace::SortKey::h ? "h" : "g";
}

std::string with_true_minus(std::string figure) {
  const std::size_t hyphen = figure.find('-');
  return hyphen == std::string::npos ? figure : figure.replace(hyphen, 1, "−");
}

std::string local_cost(trace::Cost cost, int decimals) {
  return with_true_minus(local_digits(trace::cost_text(cost, decimals)));
}

std::string amount(const trace::World& world, trace::Cost cost, bool counts_moves) {
  const std::string_view unit = world.traits().cost_unit;
  const bool is_number = cost != trace::unknown_cost && cost != trace::infinite_cost;
  return unit.empty() || !is_number || counts_moves
             ? local_cost(cost)
             : in_unit(unit, trace::to_number(cost), Precision::step);
}

std::string path_amount(const trace::World& world, double cost) {
  const std::string_view unit = world.traits().cost_unit;
  return unit.empty() ? with_true_minus(local_digits(short_number(cost, 2)))
                      : in_unit(unit, cost, Precision::journey);
}

std::string order_of(const trace::Method& method) {
  std::string order;
  for (const std::string& move : method.neighbour_order) {
    const bool is_rule = move == "name" || move == "listed";
    append_part(order, ", ", (is_rule ? phrase("order." + move) : translated(move, "direction.")));
  }
  return order;
}

bool climbs(const trace::Method& method) {
  return method.width > 0 && leading_key(method) == trace::SortKey::h;
}

std::string name_of(const trace::World& world, trace::Node node) {
  if (const std::optional<trace::StreetAddress> address = world.address(node)) {
    const std::vector<std::string>& streets = address->streets;
    if (streets.empty()) {
      return phrase("node.junction");
    }
    return address->nearby ? phrase("roads.junction_near", {{"street", streets[0]}})
                           : streets[0] + (streets.size() > 1 ? " / " + streets[1] : "");
  }
  if (const std::optional<Point> cell = world.coordinates(node); cell && cells_have_letters()) {
    return lettered_name(*cell);
  }
  std::string label = world.node_label(node);
  return label == world.node_name(node)
             ? label
             : phrase("node.name", {{"noun", world.node_noun()}, {"label", label}});
}

std::string count_of_nodes(const trace::World& world, std::int64_t count) {
  const std::string noun(world.node_noun());
  return phrase(noun == "cell" || noun == "board" ? "node." + noun + "_count" : "node.count",
                {{"count", count}});
}

std::string outcome_phrase(trace::Outcome outcome, std::string_view place) {
  return phrase(
      std::string("outcome.").append(trace::words_for(outcome).name).append(".").append(place));
}

}  // namespace pathreel::words
