#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "layouts/explain/side_card.hpp"

namespace pathreel::paint {

struct PlacedCard {
  std::unique_ptr<SideCard> card;
  Rect rect;
};

/// A panel whose cards all have type of `reading_size`.
struct SideCardPlan {
  Rect world;
  Rect code;  ///< It may be a strip for the running line alone, or empty.
  std::vector<PlacedCard> cards;
};

/// What a panel gives up so that its world has room for its labels.
struct Savings {
  bool code = false;
  bool tree = false;  ///< Unless the look asks for it. The other cards then keep to what they need.
};

/// Arranges a panel that has a search tree or a table of distances, or whose nodes have names.
/// Empty for any other, and where the area is too small for type of that size.
std::optional<SideCardPlan> plan_side_cards(const SceneContext& context, std::size_t panel,
                                            Rect area, Savings savings);

}  // namespace pathreel::paint
