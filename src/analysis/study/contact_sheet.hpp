#pragma once

#include <span>
#include <vector>

#include "analysis/study/finder.hpp"
#include "storyboard/chart_data.hpp"
#include "storyboard/storyboard.hpp"

namespace pathreel::study {

inline constexpr std::size_t most_on_sheet = 24;
inline constexpr std::size_t most_entries_on_sheet = 4;
/// No further example is added once this many events are recorded.
inline constexpr std::size_t most_events_on_sheet = 10'000'000;

/// What a scene needs to show examples side by side.
struct ContactSheet {
  trace::Trace trace;
  std::vector<story::Panel> panels;
  story::ChartData chart_data;
};

/// Searches the first examples' worlds again, and records the entries that `figures` name.
ContactSheet contact_sheet(std::span<const MatchedWorld> examples,
                           std::span<const RunFigure> figures, int threads);

}  // namespace pathreel::study
