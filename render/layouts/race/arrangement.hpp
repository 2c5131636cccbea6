#pragma once

#include <vector>

#include "layouts/race/card_plan.hpp"

namespace pathreel::paint::race {

/// Where the cards of a race stand.
struct Arrangement {
  CardPlan plan;             ///< The same for every panel.
  std::vector<Point> cards;  ///< Each panel's top left.
  Rect map_card;             ///< Where one map has a card to itself; otherwise empty.
  Rect chart;                ///< Empty for none.
  double score = 0;          ///< The maps' size, lowered for dropped text; 0 if nothing fits.
};

/// A card with a map for each panel, in the rows and columns that show the most.
Arrangement arrange_cards(const SceneContext& context, const CardPlanner& planner, Rect area,
                          bool chart);

/// One map, with the cards of its runs and the chart beside or below it.
Arrangement arrange_round_map(const SceneContext& context, const CardPlanner& planner, Rect area,
                              bool chart);

/// The least room in which the frontier chart can be read.
Size least_chart(const SceneContext& context);
/// An arrangement with a chart wins even if its maps are smaller by this factor.
inline constexpr double chart_worth = 1.12;

/// What the scene's largest view would fill of an area, and how good a picture that makes.
struct ViewFit {
  Size size;
  double score = 0;
};
ViewFit fit_maps(const SceneContext& context, Size area);

/// Throws the InputError for a frame that cannot hold the scene's panels.
[[noreturn]] void refuse_small_frame(const SceneContext& context);

}  // namespace pathreel::paint::race
