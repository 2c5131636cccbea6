#include "analysis/stats/figure_text.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "storyboard/chart_data.hpp"

namespace pathreel::stats {

std::string fixed_text(std::optional<double> value, int decimals) {
  if (!value) {
    return story::no_figure;
  }
  // A half goes up, as people round, and not to the even digit.
  const double scale = std::pow(10.0, decimals);
  const double size = std::abs(*value);
  std::string text =
      fmt::format("{:.{}f}", size < 1e12 ? std::round(size * scale) / scale : size, decimals);
  const bool zero = text.find_first_not_of("0.") == std::string::npos;
  for (std::size_t at = std::min(text.find('.'), text.size()); at > 3; at -= 3) {
    text.insert(at - 3, ",");
  }
  return local_digits(*value < 0 && !zero ? "-" + text : text);
}

std::string measure_text(Measure measure, std::optional<double> value, int decimals) {
  if (value && measure == Measure::efficiency) {
    return phrase("number.percent", {{"number", fixed_text(*value * 100, 1)}});
  }
  return fixed_text(value, decimals);
}

std::string percent_text(std::optional<double> share) {
  if (!share) {
    return story::no_figure;
  }
  const double percent = *share * 100;
  const double to_an_end = std::min(std::abs(percent), std::abs(100 - percent));
  int decimals = std::abs(percent) < 10 || to_an_end < 1 ? 1 : 0;
  while (decimals < 7 && to_an_end > 0 && to_an_end < std::pow(10.0, -decimals)) {
    ++decimals;
  }
  return phrase("number.percent",
                {{"number", decimals == 0 ? fixed_text(percent, 0)
                                          : local_digits(short_number(percent, decimals))}});
}

std::string dotted(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) {
    append_part(text, " · ", part);
  }
  return text;
}

}  // namespace pathreel::stats
