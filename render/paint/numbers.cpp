#include "paint/numbers.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "words/terms.hpp"

namespace pathreel::paint {

std::string number_text(double number, int decimals) {
  if (!std::isfinite(number)) {
    return no_figure;
  }
  std::string digits = short_number(std::abs(number), decimals);
  for (std::size_t end = std::min(digits.find('.'), digits.size()); end > 3; end -= 3) {
    digits.insert(end - 3, ",");
  }
  return local_digits(number < 0 && digits != "0" ? "−" + digits : digits);
}

std::string grouped_cost(trace::Cost cost, int decimals) {
  return local_digits(trace::cost_text(cost, decimals, trace::Thousands::grouped));
}

std::string cost_figure(const trace::World& world, double cost) {
  return world.traits().cost_unit.empty() || std::isnan(cost) ? number_text(cost)
                                                              : words::path_amount(world, cost);
}

std::string compact_text(double number) {
  const char* unit = nullptr;
  for (const char* next :
       {"number.thousands", "number.millions", "number.billions", "number.trillions"}) {
    if (std::abs(number) >= 999.5) {
      number /= 1000;
      unit = next;
    }
  }
  const double size = std::abs(number);
  const std::string digits = number_text(number, size >= 100 ? 0 : size >= 10 ? 1 : 2);
  return unit == nullptr ? digits : phrase(unit, {{"number", digits}});
}

std::vector<double> axis_ticks(double low, double high, int most, bool whole) {
  if (!(high > low) || !std::isfinite(high - low)) {
    return {low};
  }
  most = std::max(most, 1);
  constexpr double slack = 1e-9;
  double power = std::pow(10.0, std::floor(std::log10((high - low) / most)));
  power = whole ? std::max(power, 1.0) : power;
  for (;; power *= 10) {
    for (const double stride : {power, 2 * power, 5 * power}) {
      const double first = std::ceil(low / stride - slack);
      const double count = std::floor(high / stride + slack) - first + 1;
      if (count < 1) {
        return {low};
      }
      if (count <= most) {
        std::vector<double> ticks(static_cast<std::size_t>(count));
        for (std::size_t i = 0; i < ticks.size(); ++i) {
          ticks[i] = (first + static_cast<double>(i)) * stride;
        }
        return ticks;
      }
    }
  }
}

}  // namespace pathreel::paint
