#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "paint/scene_context.hpp"

namespace pathreel::paint {

/// The gradient has this many flat colours, so that a GIF's palette can hold them exactly.
inline constexpr int ramp_levels = 36;
/// The level of an expansion that lacks the number which the gradient measures.
inline constexpr std::uint8_t no_level = ramp_levels;

/// What the gradient measures: one scale over the whole run.
struct GradientScale {
  enum class Of : std::uint8_t { order, g, h, f, times, carving };

  Of of = Of::order;
  double low = 1;
  double high = 1;
  bool logarithmic = false;
  /// The scale of each panel, where they do not share this one.
  std::vector<GradientScale> own{};

  [[nodiscard]] std::uint8_t level(double value) const;
  /// The level of an expansion, which is the run's `step`th and the cell's `times`th.
  [[nodiscard]] std::uint8_t level(const trace::Event& expansion, const trace::Method& method,
                                   std::int64_t step, std::uint32_t times) const;
  [[nodiscard]] std::string name() const;
  /// The labels of its ends in a legend: numbers, or words where each panel has its own.
  [[nodiscard]] std::string low_text() const;
  [[nodiscard]] std::string high_text() const;
};

/// Worked out once for a scene. Where no run knows the wanted number, it goes by order.
const GradientScale& scale_of(const SceneContext& context);
/// The scale that colours one panel.
const GradientScale& scale_of(const SceneContext& context, std::size_t panel);

}  // namespace pathreel::paint
