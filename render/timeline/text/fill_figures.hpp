#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "timeline/runs/scene_runs.hpp"
#include "timeline/text/figure_table.hpp"

namespace pathreel::timeline {

/// The scene and the tick at which a text is shown, which decide the values of its figures.
struct FigureContext {
  const SceneRuns& runs;
  std::int64_t tick = 0;
  std::string of;  ///< The id of the entry that a bare figure belongs to; may be empty.
  Location where;
  SharedReplays& replays;
};

/// The text with each `{figure}` and `{id.figure}` filled in. `{{name}}` gives `{name}`, and braces
/// round anything but a name stay as typed. Unknown names go to `errors`.
std::string fill_figures(std::string_view text, const FigureContext& context, Errors& errors);

}  // namespace pathreel::timeline
