#pragma once

#include <cstddef>
#include <optional>

#include "timeline/cues/fired_cue.hpp"
#include "timeline/text/fill_figures.hpp"

namespace pathreel::timeline {

/// "Which cell comes next?", for the named panel or else the first that is still searching. `ask`
/// replaces those words unless it is empty. An InputError if nothing comes next.
PosedQuiz ask_next(const FigureContext& context, std::optional<std::size_t> panel,
                   const std::string& ask);

}  // namespace pathreel::timeline
