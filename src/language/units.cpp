#include "language/units.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "language/phrase.hpp"

namespace pathreel {
namespace {

std::string distance_text(double metres) {
  if (metres < 999.5) {
    return phrase("unit.metres", {{"number", std::llround(metres)}});
  }
  return phrase("unit.kilometres",
                {{"number", metres < 99'995 ? local_digits(fmt::format("{:.2f}", metres / 1000))
                                            : local_count(std::llround(metres / 1000))}});
}

/// A count of the smaller of two units, of which 60 make the larger.
std::string sixties_text(std::int64_t count, const char* larger, const char* smaller) {
  std::string text = count < 60 ? "" : phrase(larger, {{"number", count / 60}});
  if (text.empty() || count % 60 != 0) {
    append_part(text, "\u00a0", phrase(smaller, {{"number", count % 60}}));
  }
  return text;
}

}  // namespace

std::string in_unit(std::string_view unit, double cost, Precision precision) {
  if (unit == "metres") {
    return distance_text(cost);
  }
  return cost < (precision == Precision::step ? 3599.5 : 599.5)
             ? sixties_text(std::llround(cost), "unit.minutes", "unit.seconds")
             : sixties_text(std::llround(cost / 60), "unit.hours", "unit.minutes");
}

std::string quantity_name(std::string_view unit) { return phrase("roads.cost", {{"unit", unit}}); }

std::string quantity_with_unit(std::string_view unit) {
  return quantity_name(unit) + (unit == "metres" ? " (m)" : " (s)");
}

}  // namespace pathreel
