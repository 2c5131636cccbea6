#pragma once

#include <filesystem>
#include <optional>

#include "pipeline/batch/batch_plan.hpp"
#include "storyboard/storyboard.hpp"
#include "style/theme.hpp"

namespace pathreel::pipeline {

/// What more than half of a batch's jobs have in their top-level `look` and `language`.
struct HouseStyle {
  std::filesystem::path logo;         ///< Empty without one.
  std::optional<style::Theme> theme;  ///< None unless they give colours, a theme or a logo.
  story::Wording wording;             ///< Without a catalogue, it is English.
};

HouseStyle house_style_of(const BatchPlan& plan);

}  // namespace pathreel::pipeline
