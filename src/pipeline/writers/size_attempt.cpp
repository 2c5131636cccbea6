#include "pipeline/writers/size_attempt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/text.hpp"
#include "pipeline/prepared_output.hpp"

namespace pathreel::pipeline {
namespace {

/// Each divides a second into whole centiseconds, so a GIF's frames last equally long.
constexpr std::array lower_rates{20.0, 12.5, 10.0};
constexpr int least_short_side = 180;
constexpr int coarsest_compression = 3;

std::optional<Size> fewer_pixels(Size original, Size last, double excess) {
  const int short_side = std::min(last.width, last.height);
  if (short_side <= least_short_side) {
    return std::nullopt;
  }
  // Bytes fall more slowly than the area, because text keeps its size.
  const double wanted = short_side * std::clamp(std::pow(excess, -0.7), 0.7, 0.92);
  const double scale =
      std::max<double>(wanted, least_short_side) / std::min(original.width, original.height);
  const auto even = [&](int side) { return 2 * static_cast<int>(std::lround(side * scale / 2)); };
  return Size{even(original.width), even(original.height)};
}

}  // namespace

SizeAttempt first_attempt(const story::Output& output) {
  return {output.storyboard.effects, 0, output.storyboard.fps, output.storyboard.size};
}

std::optional<SizeAttempt> smaller_attempt(const story::Output& output, const SizeAttempt& last,
                                           std::uint64_t bytes) {
  const double excess = static_cast<double>(bytes) / static_cast<double>(output.max_size.value());
  SizeAttempt next = last;
  if (last.effects) {
    next.effects = false;
    return next;
  }
  if (medium_of(output.format) == scenario::Medium::video &&
      last.compression < coarsest_compression) {
    ++next.compression;
    return next;
  }
  for (const double rate : lower_rates) {
    // Bytes fall no faster than the rate, so a rate that cannot be enough is not tried.
    if (rate < last.fps && (last.fps / rate >= excess || rate == lower_rates.back())) {
      next.fps = rate;
      return next;
    }
  }
  const std::optional<Size> size = fewer_pixels(output.storyboard.size, last.size, excess);
  next.size = size.value_or(last.size);
  return size ? std::optional(next) : std::nullopt;
}

std::string given_up(const story::Output& output, const SizeAttempt& attempt) {
  const SizeAttempt first = first_attempt(output);
  std::vector<std::string> losses;
  if (attempt.effects != first.effects) {
    losses.emplace_back("fades");
  }
  if (attempt.compression > 0) {
    losses.emplace_back("some sharpness");
  }
  if (attempt.fps != first.fps) {
    losses.push_back(fmt::format("frame rate ({} to {} fps)", short_number(first.fps),
                                 short_number(attempt.fps)));
  }
  if (attempt.size != first.size) {
    losses.push_back(fmt::format("pixels ({}x{} to {}x{})", first.size.width, first.size.height,
                                 attempt.size.width, attempt.size.height));
  }
  return listing(losses, "and");
}

}  // namespace pathreel::pipeline
