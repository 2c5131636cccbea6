#include "search/core/priority_frontier.hpp"

#include "base/text.hpp"

namespace pathreel::search {

using trace::SortKey;

std::string priority_formula(SortKey priority, const Settings& settings) {
  if (priority != SortKey::f) {
    return priority == SortKey::g ? "g" : "h";
  }
  if (settings.weight == unit_cost) {
    return "g + h";
  }
  return "g + " + short_number(trace::to_number(settings.weight), 9) + "h";
}

void describe_priority(SortKey priority, const Settings& settings, trace::Method& method) {
  method.rule = "lowest " + priority_formula(priority, settings);
  method.frontier = trace::FrontierKind::heap;
  method.order = {priority};
  if (priority == SortKey::f && settings.ties == Ties::low_h) {
    method.order.push_back(SortKey::h);
  }
  method.order.push_back(settings.ties == Ties::lifo ? SortKey::last_in : SortKey::first_in);
}

}  // namespace pathreel::search
