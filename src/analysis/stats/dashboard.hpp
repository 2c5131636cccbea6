#pragma once

#include <span>

#include "analysis/stats/standings.hpp"
#include "storyboard/chart_data.hpp"
#include "storyboard/storyboard.hpp"
#include "trace/trace.hpp"

namespace pathreel::stats {

/// `labels` has one for each run. Measures that mean nothing on the world are left out,
/// and so are the summary and the plots below three runs, and the badges for one.
story::DashboardData dashboard(std::span<const RatedRun> lineup,
                               std::span<const std::string> labels);

/// The dashboard of those of a scene's panels that have a run.
story::ChartData dashboard(const trace::Trace& trace, std::span<const story::Panel> panels);

}  // namespace pathreel::stats
