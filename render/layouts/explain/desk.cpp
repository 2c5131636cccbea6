#include "layouts/explain/desk.hpp"

#include <algorithm>
#include <cmath>

#include "paint/entries.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint {
namespace {

enum class Seating : std::uint8_t {
  beside,   ///< The code above the list, to the right of the world.
  abreast,  ///< Both in a row under the world.
  stacked,  ///< One under the other, under the world.
};

struct Furniture {
  Seating seating = Seating::beside;
  int size = 0;
  Size code;
  Size list;
  double merit = 0;  ///< 0 if it does not fit.

  /// The room that the two cards take together.
  [[nodiscard]] Size together(int gap) const {
    const int between = code.width > 0 && list.width > 0 ? gap : 0;
    return seating == Seating::abreast
               ? Size{code.width + between + list.width, std::max(code.height, list.height)}
               : Size{std::max(code.width, list.width), code.height + between + list.height};
  }

  [[nodiscard]] Rect world(Rect area, int gap) const {
    const Size cards = together(gap);
    (seating == Seating::beside ? area.width : area.height) -=
        cards.width == 0 ? 0 : gap + (seating == Seating::beside ? cards.width : cards.height);
    return area;
  }
};

/// Larger cells count for more than larger type, until they are as large as anyone needs.
double merit_of(const Furniture& furniture, const Stage& stage, Rect area, NodesInView extent) {
  const Size cards = furniture.together(stage.metrics.gap);
  const Rect world = furniture.world(area, stage.metrics.gap);
  if (cards.width > area.width || cards.height > area.height || world.width * 5 < area.width * 2 ||
      world.height * 5 < area.height * 2) {
    return 0;
  }
  const double cell = std::min(world.width / extent.across, world.height / extent.down);
  const double ample = stage.metrics.small * 4.5;
  return (cell <= ample ? cell : ample + (cell - ample) / 4) * std::pow(furniture.size, 0.4);
}

Size larger_of(Size a, Size b) {
  return {std::max(a.width, b.width), std::max(a.height, b.height)};
}

/// Every panel of a scene gets the same, so that searches side by side look alike.
Furniture best_furniture(const Stage& stage, std::size_t panel, Rect area, bool with_code) {
  const trace::World& searched = panel_world(stage, panel);
 const NodesInView extent = view_kind(searched).nodes_in_view(searched);
  const int small = stage.metrics.small;
  const int large = with_code ? std::max(small, stage.metrics.heading * 13 / 14) : small * 10 / 9;
  Furniture best{.size = small};
  for (int notch = 0; notch <= 4; ++notch) {
    const int size = small + (large - small) * notch / 4;
    Size code;
    Size list;
    for (std::size_t each = 0; each < stage.scene.panels.size(); ++each) {
      const trace::Method& method = panel_run(stage, each)->method;
      code = with_code ? larger_of(code, code_card_size(stage, method, size)) : Size{};
      list = larger_of(list, FrontierCard(stage, each, size).least_size());
    }
    for (const Seating seating : {Seating::beside, Seating::abreast, Seating::stacked}) {
      Furniture furniture{seating, size, code, list};
      furniture.merit = merit_of(furniture, stage, area, extent);
      best = furniture.merit > best.merit ? furniture : best;
    }
  }
  return best;
}

}  // namespace

Desk::Desk(const Stage& stage, std::size_t panel, Rect area, bool with_code)
    : stage_(stage), panel_(panel) {
  const int gap = stage.metrics.gap;
  Furniture furniture = best_furniture(stage, panel, area, with_code);
  if (furniture.merit == 0 && with_code) {
    const int strip = Rows(stage, stage.metrics.small).pitch + gap / 2;
    if (area.height > 6 * strip && !panel_run(stage, panel)->method.pseudocode.empty()) {
      code_ = {area.x, area.bottom() - strip, area.width, strip};
      area.height -= strip + gap;
    }
    furniture = best_furniture(stage, panel, area, false);
  }
  size_ = code_.empty() ? furniture.size : stage.metrics.small;
  frontier_ = std::make_unique<FrontierCard>(stage, panel, furniture.size);

  // What the world leaves unused goes to the cards, within reason.
  Rect world = furniture.world(area, gap);
  const Rect used = make_world_view(stage, panel, world, {.explain = true})->bounds();
  Rect cards = area;
  if (furniture.together(gap).width > 0 && furniture.seating == Seating::beside) {
    world.width = std::max(used.width, world.width - furniture.together(gap).width / 2);
    cards = {world.right() + gap, area.y, area.width - world.width - gap, area.height};
  } else if (furniture.together(gap).width > 0) {
    world.height = std::max(used.height, world.height - furniture.together(gap).height);
    cards = {area.x, world.bottom() + gap, area.width, area.height - world.height - gap};
  }
  view_ = make_world_view(stage, panel, world, {.explain = true});

  list_ = furniture.list.width > 0 ? cards : Rect{};
  if (furniture.code.width > 0) {
    code_ = cards;
    if (furniture.seating != Seating::abreast) {
      code_.height = furniture.code.height;
      list_ = intersection(list_, {cards.x, code_.bottom() + gap, cards.width, cards.height});
    } else if (!list_.empty()) {
      code_.width = furniture.code.width + (cards.width - furniture.together(gap).width) / 4;
      list_ = intersection(list_, {code_.right() + gap, cards.y, cards.width, cards.height});
    }
  }
}

void Desk::paint(canvas::Picture& picture, const timeline::Moment& moment) {
  view_->paint(picture, moment);
  paint_code_card(picture, stage_, code_, panel_run(stage_, panel_)->method, size_,
                  moment.panels[panel_].line);
  frontier_->paint(picture, list_, moment);
}

}  // namespace pathreel::paint
