#include "views/puzzle/census_scale.hpp"

#include <algorithm>
#include <cmath>

#include "paint/entries.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {
namespace {

/// `shared`, widened to hold `other` if the two runs are alike in size.
Span widened(Span shared, const Bins& own, const Bins& other) {
  if (other.end() > 2 * std::int64_t{own.end()} || own.end() > 2 * std::int64_t{other.end()}) {
    return shared;
  }
  return {std::min(shared.low, other.first), std::max(shared.high, other.end())};
}

}  // namespace

double CensusScale::share(std::int64_t count) const {
  return std::clamp(std::log10(static_cast<double>(count)) / decades, 0.0, 1.0);
}

CensusScale census_scale(const Stage& stage, const Census& own) {
  CensusScale scale{{0, own.depths().end()}, {own.estimates().first, own.estimates().end()}};
  std::int64_t fullest = own.fullest();
  for (std::size_t panel = 0; panel < stage.scene.panels.size(); ++panel) {
    const trace::Run* run = panel_run(stage, panel);
    if (run == nullptr || !(worlds::as_puzzle(panel_world(stage, panel)) != nullptr)) {
      continue;
    }
    const Census other(*run);
    fullest = std::max(fullest, other.fullest());
    scale.depths = widened(scale.depths, own.depths(), other.depths());
    if (!run->method.heuristic.empty()) {
      scale.estimates = widened(scale.estimates, own.estimates(), other.estimates());
    }
  }
  for (std::int64_t left = (fullest - 1) / 10; left > 0; left /= 10) {
    ++scale.decades;
  }
  return scale;
}

std::vector<Color> count_colors(const style::Theme& theme) {
  constexpr int bands = 16;
  std::vector<Color> colors;
  colors.reserve(bands);
  for (int band = 0; band < bands; ++band) {
    colors.push_back(style::gradient_at(theme, band / (bands - 1.0)));
  }
  return colors;
}

}  // namespace pathreel::paint::puzzles
