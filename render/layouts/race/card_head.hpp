#pragma once

#include "layouts/race/card_plan.hpp"

namespace pathreel::paint::race {

/// A panel's dot, label and rule, and once it has `finished` its verdict. `plan` is in the frame's
/// own pixels.
void add_card_head(canvas::Picture& picture, const Stage& stage, std::size_t panel,
                   const CardPlanner& planner, const CardPlan& plan, bool finished);

}  // namespace pathreel::paint::race
