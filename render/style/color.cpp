#include <algorithm>
#include <array>
#include <cmath>

#include "style/theme.hpp"

namespace pathreel::style {
namespace {

constexpr double least_contrast = 4.5;

double luminance(Color color) {
  static const std::array<double, 256> linear = [] {
    std::array<double, 256> table{};
    for (std::size_t i = 0; i < table.size(); ++i) {
      const double value = static_cast<double>(i) / 255;
      table[i] = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    }
    return table;
  }();
  return 0.2126 * linear[color.red] + 0.7152 * linear[color.green] + 0.0722 * linear[color.blue];
}

}  // namespace

Color mix(Color a, Color b, double share) {
  share = std::clamp(share, 0.0, 1.0);
  const auto channel = [share](int from, int to) {
    return static_cast<std::uint8_t>(std::lround(from + (to - from) * share));
  };
  return {channel(a.red, b.red), channel(a.green, b.green), channel(a.blue, b.blue),
          channel(a.alpha, b.alpha)};
}

Color with_alpha(Color color, double alpha) {
  color.alpha = static_cast<std::uint8_t>(std::lround(255 * std::clamp(alpha, 0.0, 1.0)));
  return color;
}

Color gradient_at(const Theme& theme, double share) {
  const std::size_t last = theme.gradient.size() - 1;
  const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(last);
  const auto stop = static_cast<std::size_t>(place);
  return mix(theme.gradient[stop], theme.gradient[std::min(stop + 1, last)],
             place - static_cast<double>(stop));
}

double contrast(Color a, Color b) {
  const double first = luminance(a) + 0.05;
  const double second = luminance(b) + 0.05;
  return std::max(first, second) / std::min(first, second);
}

bool is_dark(Color color) { return contrast(color, rgb(0xffffff)) > contrast(color, rgb(0)); }

Color legible(Color color, Color ground) {
  const Color extreme = is_dark(ground) ? rgb(0xffffff) : rgb(0);
  constexpr int stages = 20;
  for (int stage = 0; stage < stages; ++stage) {
    const Color tried = mix(color, extreme, static_cast<double>(stage) / stages);
    if (contrast(tried, ground) >= least_contrast) {
      return tried;
    }
  }
  return extreme;
}

Color ink_on(const Theme& theme, Color ground) {
  const bool text_wins = contrast(theme.text, ground) >= contrast(theme.background, ground);
  return legible(text_wins ? theme.text : theme.background, ground);
}

}  // namespace pathreel::style
