#include "scenario/outputs/frame_size.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <utility>
#include <vector>

#include "base/option_values.hpp"
#include "base/options.hpp"
#include "base/text.hpp"
#include "scenario/limits.hpp"
#include "scenario/ranges.hpp"

namespace pathreel::scenario {
namespace {

constexpr double points_per_cm = 72 / 2.54;
constexpr std::array points_per_unit{std::pair("in", 72.0), std::pair("cm", points_per_cm),
                                     std::pair("mm", points_per_cm / 10), std::pair("pt", 1.0)};
/// In centimetres. The longest side is laid out in nearly the most pixels that a frame has.
constexpr int least_paper_side = 1;
constexpr int most_paper_side = 86;

struct PaperLength {
  double points = 0;
  std::string text;
};

std::optional<PaperLength> paper_length(std::string_view typed) {
  const std::string text = lower(trim(typed));
  for (const auto& [unit, points] : points_per_unit) {
    if (text.ends_with(unit)) {
      const std::optional<double> number = parse_number(text.substr(0, text.size() - 2));
      return number ? std::optional(PaperLength{*number * points, short_number(*number, 6) + unit})
                    : std::nullopt;
    }
  }
  return std::nullopt;
}

std::vector<std::string> typed_sides(const Value& value) {
  std::vector<std::string> sides;
  for (const Value& item : value.items) {
    sides.push_back(item.text);
  }
  if (value.is_scalar()) {
    const std::string text = lower(value.text);
    const std::string_view separator = text.find("×") == std::string::npos ? "x" : "×";
    const std::size_t at = text.find(separator);
    sides = {text.substr(0, at),
             at == std::string::npos ? text : text.substr(at + separator.size())};
  }
  return sides;
}

/// A number with a fraction or a unit is no count of pixels.
bool is_meant_as_length(const std::string& side) {
  return side.find_first_of("0123456789") != std::string::npos && !parse_integer(side);
}

FrameSize read_pixels(const Value& value, Errors& errors) {
  static constexpr OptionSpec key{"size",           OptionType::size, "", "", "",
                                  least_frame_side, most_frame_side};
  const std::optional<Value> sides = read_value(value, key, errors);
  if (!sides) {
    return {};
  }
  const auto side = [&](std::size_t index) {
    return static_cast<int>(parse_integer(sides->items[index].text).value_or(0));
  };
  return {{side(0), side(1)}};
}

}  // namespace

std::string FrameSize::text() const {
  return on_paper ? on_paper->text : fmt::format("{}x{}", pixels.width, pixels.height);
}

FrameSize read_frame_size(const Value& value, Errors& errors) {
  const std::vector<std::string> sides = typed_sides(value);
  if (std::ranges::none_of(sides, is_meant_as_length)) {
    return read_pixels(value, errors);
  }
  const auto refuse = [&](const std::string& advice) {
    errors.add(value.where, fmt::format("size cannot be {}; {}", quoted(value), advice));
    return FrameSize{};
  };
  const std::optional<PaperLength> width = paper_length(sides.front());
  const std::optional<PaperLength> height = paper_length(sides.back());
  if (sides.size() != 2 || !width || !height) {
    return refuse(
        "write pixels as WIDTHxHEIGHT, or give both sides in in, mm, cm or pt, as [3.3in, 2in]");
  }
  const auto [shorter, longer] = std::minmax(width->points, height->points);
  if (shorter < least_paper_side * points_per_cm - 1e-9 ||
      longer > most_paper_side * points_per_cm + 1e-9) {
    return refuse(fmt::format("use sides from {}cm to {}cm", least_paper_side, most_paper_side));
  }
  const auto in_pixels = [](double points) {
    return static_cast<int>(std::lround(points / story::PrintSize::points_per_pixel));
  };
  return {{in_pixels(width->points), in_pixels(height->points)},
          story::PrintSize{width->points, height->points, width->text + " x " + height->text}};
}

}  // namespace pathreel::scenario
