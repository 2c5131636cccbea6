#include "trace/cost.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace pathreel::trace {

std::string cost_text(Cost cost, int decimals, Thousands thousands) {
  if (cost == unknown_cost) {
    return "–";
  }
  if (cost == infinite_cost) {
    return "∞";
  }
  if (cost < 0 && thousands == Thousands::grouped) {
    return "-" + cost_text(-cost, decimals, thousands);
  }
  std::string text = short_number(to_number(cost), decimals);
  if (thousands == Thousands::grouped) {
    const std::size_t point = std::min(text.find('.'), text.size());
    text.replace(0, point, with_commas(std::stoll(text)));
  }
  return text;
}

}  // namespace pathreel::trace
