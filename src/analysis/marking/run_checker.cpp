#include "analysis/marking/run_checker.hpp"

#include <cmath>

#include "analysis/compare/run_view.hpp"
#include "base/text.hpp"
#include "language/phrase.hpp"
#include "search/foreign_runs.hpp"

namespace pathreel::marking {

Objection check_result(RunChecker& checker, MoveRules& rules, const trace::Result& result) {
  if (!result.found()) {
    return checker.reached_goal() ? Objection(phrase("mistake.path.missing")) : std::nullopt;
  }
  const std::vector<trace::Node> route = rules.route(result);
  if (Objection objection = search::path_fault(rules, route)) {
    return objection;
  }
  if (Objection objection = checker.check_route(route)) {
    return objection;
  }
  if (result.moves != std::ssize(route) - 1) {
    return phrase("mistake.path.moves", {{"count", result.moves}, {"right", route.size() - 1}});
  }
  if (const double cost = rules.true_cost(route);
      std::abs(result.cost - cost) > 0.0005 + cost * 1e-8) {
    return phrase("mistake.path.cost", {{"stated", local_digits(short_number(result.cost, 4))},
                                        {"right", local_digits(short_number(cost, 4))}});
  }
  return std::nullopt;
}

Objection check_stated_cost(const MoveRules& rules, trace::Node node, std::string_view letter,
                            trace::Cost stated, trace::Cost right) {
  if (stated == trace::unknown_cost || compare::nearly_equal(stated, right)) {
    return std::nullopt;
  }
  return phrase("mistake.figure", {{"node", rules.text(node)},
                                   {"key", letter},
                                   {"stated", compare::compared_cost_text(stated, right)},
                                   {"right", compare::compared_cost_text(right, stated)}});
}

}  // namespace pathreel::marking
