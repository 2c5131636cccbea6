#include "layouts/explain/explain_panel.hpp"

#include <algorithm>
#include <cmath>

#include "paint/card.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint {
namespace {

enum class CardPlacement : std::uint8_t {
  beside,   ///< The code above the list, to the right of the world.
  abreast,  ///< Both in a row under the world.
  stacked,  ///< One under the other, under the world.
};

struct PanelPlan {
  CardPlacement placement = CardPlacement::beside;
  int size = 0;
  Size code;
  Size list;
  double score = 0;  ///< 0 if it does not fit.

  /// The room that the two cards take together.
  [[nodiscard]] Size together(int gap) const {
    const int between = code.width > 0 && list.width > 0 ? gap : 0;
    return placement == CardPlacement::abreast
               ? Size{code.width + between + list.width, std::max(code.height, list.height)}
               : Size{std::max(code.width, list.width), code.height + between + list.height};
  }

  [[nodiscard]] Rect world(Rect area, int gap) const {
    const Size cards = together(gap);
    (placement == CardPlacement::beside ? area.width : area.height) -=
        cards.width == 0 ? 0
                         : gap + (placement == CardPlacement::beside ? cards.width : cards.height);
    return area;
  }
};

double cell_size_in(Rect world, NodesInView extent) {
  return std::min(world.width / extent.across, world.height / extent.down);
}

/// Larger cells count for more than larger type, until they are as large as anyone needs.
double plan_score(const PanelPlan& plan, const SceneContext& context, Rect area,
                  NodesInView extent) {
  const Size cards = plan.together(context.metrics.gap);
  const Rect world = plan.world(area, context.metrics.gap);
  if (cards.width > area.width || cards.height > area.height || world.width * 5 < area.width * 2 ||
      world.height * 5 < area.height * 2) {
    return 0;
  }
  const double cell = cell_size_in(world, extent);
  const double ample = context.metrics.small * 4.5;
  return (cell <= ample ? cell : ample + (cell - ample) / 4) * std::pow(plan.size, 0.4);
}

/// Every panel of a scene gets the same, so that searches side by side look alike.
PanelPlan best_panel_plan(const SceneContext& context, std::size_t panel, Rect area,
                          bool with_code) {
  const trace::World& searched = panel_world(context, panel);
  const NodesInView extent = view_kind(searched).nodes_in_view(searched);
  const int small = context.metrics.small;
  const int large = with_code ? std::max(small, context.metrics.heading * 7 / 8) : small * 10 / 9;
  PanelPlan best{.size = small};
  for (int notch = 0; notch <= 4; ++notch) {
    const int size = small + (large - small) * notch / 4;
    Size code;
    Size list;
    for (std::size_t each = 0; each < context.scene.panels.size(); ++each) {
      const trace::Method& method = panel_run(context, each)->method;
      code = with_code ? larger_of(code, code_card_size(context, method, size)) : Size{};
      if (!context.scene.look.hides(story::Part::frontier)) {
        list = larger_of(list, FrontierCard(context, each, size).least_size());
      }
    }
    for (const CardPlacement placement :
         {CardPlacement::beside, CardPlacement::abreast, CardPlacement::stacked}) {
      PanelPlan plan{placement, size, code, list};
      plan.score = plan_score(plan, context, area, extent);
      best = plan.score > best.score ? plan : best;
    }
  }
  return best;
}

/// Whether the whole pseudocode leaves the world small, and much smaller than it is without.
bool crowds_the_world(const PanelPlan& plan, const SceneContext& context, std::size_t panel,
                      Rect area) {
  const trace::World& searched = panel_world(context, panel);
  const auto cell = [&](const PanelPlan& tried) {
    return cell_size_in(tried.world(area, context.metrics.gap),
                        view_kind(searched).nodes_in_view(searched));
  };
  return cell(plan) < 2.25 * context.metrics.small &&
         cell(plan) * 1.4 < cell(best_panel_plan(context, panel, area, false));
}

/// The tree and the code go, if their room does the world's labels enough good.
std::optional<SideCardPlan> plan_for_labels(const SceneContext& context, std::size_t panel,
                                            Rect area, bool with_code) {
  constexpr double worth_a_card = 0.08;
  std::optional<SideCardPlan> best;
  double least = HUGE_VAL;
  for (const Savings savings : {Savings{}, {.code = true}, {.tree = true}, {true, true}}) {
    if (least <= worth_a_card || (!with_code && !savings.code)) {
      continue;
    }
    std::optional<SideCardPlan> plan = plan_side_cards(context, panel, area, savings);
    if (!plan) {
      break;
    }
    const double shortfall =
        make_world_view(context, panel, plan->world, {.explain = true})->label_shortfall();
    if (shortfall < least - worth_a_card) {
      least = shortfall;
      best = std::move(plan);
    }
  }
  return best;
}

}  // namespace

ExplainPanel::ExplainPanel(const SceneContext& context, std::size_t panel, Rect area,
                           bool with_code)
    : context_(context), panel_(panel) {
  with_code = with_code && !context.scene.look.hides(story::Part::pseudocode);
  if (std::optional<SideCardPlan> plan = plan_for_labels(context, panel, area, with_code)) {
    size_ = reading_size(context);
    code_ = plan->code;
    cards_ = std::move(plan->cards);
    place_world(plan->world);
    return;
  }
  const int gap = context.metrics.gap;
  PanelPlan plan = best_panel_plan(context, panel, area, with_code);
  if (with_code && (plan.score == 0 || crowds_the_world(plan, context, panel, area))) {
    const int strip = RowMetrics(context, context.metrics.small).pitch + gap / 2;
    if (area.height > 6 * strip && !panel_run(context, panel)->method.pseudocode.empty()) {
      code_ = {area.x, area.bottom() - strip, area.width, strip};
      area.height -= strip + gap;
    }
    plan = best_panel_plan(context, panel, area, false);
  }
  size_ = code_.empty() ? plan.size : context.metrics.small;

  // What the world leaves unused goes to the cards, within reason.
  Rect world = plan.world(area, gap);
  const Rect used = make_world_view(context, panel, world, {.explain = true})->bounds();
  Rect cards = area;
  if (plan.together(gap).width > 0 && plan.placement == CardPlacement::beside) {
    world.width = std::max(used.width, world.width - plan.together(gap).width / 2);
    cards = {world.right() + gap, area.y, area.width - world.width - gap, area.height};
  } else if (plan.together(gap).width > 0) {
    world.height = std::max(used.height, world.height - plan.together(gap).height);
    cards = {area.x, world.bottom() + gap, area.width, area.height - world.height - gap};
  }
  place_world(world);

  Rect list = plan.list.width > 0 ? cards : Rect{};
  if (plan.code.width > 0) {
    code_ = cards;
    if (plan.placement != CardPlacement::abreast) {
      code_.height = plan.code.height;
      list = intersection(list, {cards.x, code_.bottom() + gap, cards.width, cards.height});
    } else if (!list.empty()) {
      code_.width = plan.code.width + (cards.width - plan.together(gap).width) / 4;
      list = intersection(list, {code_.right() + gap, cards.y, cards.width, cards.height});
    }
  }
  cards_.push_back({std::make_unique<FrontierCard>(context, panel, plan.size), list});
}

void ExplainPanel::place_world(Rect area) {
  const std::vector<Rect>& fixed = context_.places.fixed;
  room_ = area;
  world_ = panel_ < fixed.size() ? fixed[panel_] : area;
  view_ = make_world_view(context_, panel_, world_, {.explain = true});
}

void ExplainPanel::paint(canvas::Picture& picture, const timeline::Moment& moment) {
  if (view_->has_card() && world_ != room_) {
    picture.add(card_box(context_, room_));
  }
  if (!is_handed_over(context_, moment, panel_)) {
    view_->paint(picture, moment);
  }
  paint_code_card(picture, context_, code_, panel_run(context_, panel_)->method, size_,
                  moment.panels[panel_].line);
  for (const PlacedCard& placed : cards_) {
    placed.card->paint(picture, placed.rect, moment);
  }
  for (const PlacedCard& placed : cards_) {
    if (!is_handed_over(context_, moment, panel_)) {
      placed.card->paint_over(picture, *view_, moment);
    }
  }
}

}  // namespace pathreel::paint
