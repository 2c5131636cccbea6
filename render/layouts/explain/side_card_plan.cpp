#include "layouts/explain/side_card_plan.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>

#include "layouts/explain/distance_card.hpp"
#include "layouts/explain/frontier_card.hpp"
#include "layouts/explain/search_tree_card.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint {
namespace {

struct WishedCard {
  std::unique_ptr<SideCard> card;
  double without = 0;  ///< What an arrangement is still worth if it leaves the card out.
};

/// At most two, the upper one first.
std::vector<WishedCard> wished_cards(const SceneContext& context, std::size_t panel,
                                     Savings savings) {
  const trace::World& world = panel_world(context, panel);
  const trace::Run& run = *panel_run(context, panel);
  const auto has_few_names = view_kind(world).has_few_names;
  const bool small = has_few_names != nullptr && has_few_names(world);
  const std::optional<bool> asked = context.scene.look.search_tree;
  const bool distances =
      small && (run.method.in_passes || world.goal_nodes().empty()) && !run.method.tree_search();
  std::vector<WishedCard> cards;
  if (asked.value_or(small && !distances && !savings.tree && !is_paper(context) &&
                     !context.storyboard.for_phone) &&
      world.traits().is_map && context.summaries.of(&run).parents) {
    cards.push_back({std::make_unique<SearchTreeCard>(context, panel), asked ? 0.01 : 0.5});
  }
  if (distances) {
    cards.push_back({std::make_unique<DistanceCard>(context, panel), 0.3});
  }
  if (cards.size() < 2 && !context.scene.look.hides(story::Part::frontier) &&
      run.method.frontier != trace::FrontierKind::unknown &&
      (!cards.empty() || (has_few_names != nullptr && !is_paper(context)))) {
    cards.push_back({std::make_unique<FrontierCard>(context, panel, reading_size(context)),
                     distances ? 0.45 : 0.3});
  }
  return cards;
}

/// Searches side by side all keep their upper card, or none does.
bool upper_cards_suit(const SceneContext& context, Rect room, Savings savings) {
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    const std::vector<WishedCard> cards = wished_cards(context, panel, savings);
    if (!cards.empty() && !cards.front().card->suits(room)) {
      return false;
    }
  }
  return true;
}

/// Two parts with a gap between them, of which the second has this length.
std::pair<Rect, Rect> parted(Rect whole, int second, int gap, bool across) {
  if (second <= 0) {
    return {whole, {}};
  }
  Rect first = whole;
  (across ? first.width : first.height) -= second + gap;
  return {first, across ? Rect{first.right() + gap, whole.y, second, whole.height}
                        : Rect{whole.x, first.bottom() + gap, whole.width, second}};
}

struct PanelRects {
  Rect world;
  Rect code;
  std::array<Rect, 2> cards{};  ///< An empty one is left out.
};

class SideCardPlanner {
 public:
  SideCardPlanner(const SceneContext& context, std::size_t panel,
                  const std::vector<WishedCard>& cards, Savings savings)
      : gap_(context.metrics.gap),
        ample_cell_(reading_size(context) * (savings.tree ? 6 : 3.4)),
        extent_(view_kind(panel_world(context, panel)).nodes_in_view(panel_world(context, panel))) {
    const int size = reading_size(context);
    for (const WishedCard& wished : cards) {
      wishes_.push_back({wished.card->least_size(), wished.card->wanted_size(), wished.without});
    }
    // Searches side by side look alike.
    for (std::size_t each = 0; each < context.scene.panels.size(); ++each) {
      const std::vector<WishedCard> others =
          each == panel ? std::vector<WishedCard>() : wished_cards(context, each, savings);
      for (std::size_t i = 0; i < others.size() && others.size() == wishes_.size(); ++i) {
        wishes_[i].least = larger_of(wishes_[i].least, others[i].card->least_size());
        wishes_[i].wanted = larger_of(wishes_[i].wanted, others[i].card->wanted_size());
      }
    }
    for (std::size_t each = 0; each < context.scene.panels.size() && !savings.code; ++each) {
      const Size code = code_card_size(context, panel_run(context, each)->method, size);
      code_ = larger_of(code_, code);
    }
    strip_ = code_.height > 0 ? RowMetrics(context, size).pitch + gap_ / 2 : 0;
  }

  [[nodiscard]] std::optional<PanelRects> best(Rect area) {
    area_ = area;
    for (int percent = 20; percent <= 70; percent += 2) {
      for (const int code : {code_.height, strip_}) {
        const auto [left, right] = parted(area, area.width * percent / 200 * 2, gap_, true);
        const auto [world, under] = parted(left, code, gap_, false);
        try_cards({world, under}, right);
        const auto [over, code_right] = parted(right, code, gap_, false);
        try_cards({left, code_right}, over);
        const auto [above, strip] = parted(area, code, gap_, false);
        const auto [top, row] = parted(above, above.height * percent / 200 * 2, gap_, false);
        try_cards({top, strip}, row);
        const auto [first, upper] = parted(above, above.width * percent / 200 * 2, gap_, true);
        try_cards({first, strip}, upper);
        // The code and the lower card share a row, under the world and the upper card.
        const auto [code_card, lower] =
            parted(strip, strip.width - code_.width - 3 * gap_, gap_, true);
        consider({top, code_card, {row, lower}});
        consider({first, code_card, {upper, lower}});
      }
    }
    return best_;
  }

 private:
  struct Wish {
    Size least;
    Size wanted;
    double without = 0;
  };

  void try_cards(PanelRects rects, Rect room) {
    for (std::size_t alone = 0; alone < wishes_.size(); ++alone) {
      rects.cards = {};
      rects.cards[alone] = room;
      consider(rects);
    }
    for (int percent = 24; percent <= 64; percent += 2) {
      for (const bool across : {false, true}) {
        const int second = (across ? room.width : room.height) * percent / 200 * 2;
        std::tie(rects.cards[0], rects.cards[1]) = parted(room, second, gap_, across);
        consider(rects);
      }
    }
  }

  /// Room beyond what is wanted counts for little, and for the world more than for a card.
  static double fullness(double share, double surplus_worth = 0.01) {
    return share < 1 ? share : 1 + std::log(share) * surplus_worth;
  }

  void consider(const PanelRects& rects) {
    const double cell =
        std::min(rects.world.width / extent_.across, rects.world.height / extent_.down);
    if (cell <= 0 ||
        (!rects.code.empty() && (rects.code.width < code_.width || !area_.contains(rects.code))) ||
        (wishes_.size() < 2 && !rects.cards[1].empty())) {
      return;
    }
    double score = std::pow(fullness(cell / ample_cell_, 0.3), 2) *
                   (rects.code.height == code_.height ? 1 : 0.8);
    // In a wide frame the eye finds the world first if it has the whole left side.
    score *= area_.width > area_.height && rects.world.height * 4 < area_.height * 3 ? 0.8 : 1;
    for (std::size_t i = 0; i < wishes_.size(); ++i) {
      const Rect card = rects.cards[i];
      const auto& [least, wanted, without] = wishes_[i];
      if (!card.empty() && (card.width < least.width || card.height < least.height)) {
        return;
      }
      score *= card.empty() ? without
                            : std::sqrt(fullness(1.0 * card.width / wanted.width) *
                                        fullness(1.0 * card.height / wanted.height));
    }
    if (score > best_score_) {
      best_score_ = score;
      best_ = rects;
    }
  }

  int gap_;
  double ample_cell_;
  NodesInView extent_;
  Rect area_;
  std::vector<Wish> wishes_;
  Size code_;
  int strip_ = 0;
  std::optional<PanelRects> best_;
  double best_score_ = 0;
};

}  // namespace

std::optional<SideCardPlan> plan_side_cards(const SceneContext& context, std::size_t panel,
                                            Rect area, Savings savings) {
  std::vector<WishedCard> cards = wished_cards(context, panel, savings);
  if (cards.empty()) {
    return std::nullopt;
  }
  std::optional<PanelRects> rects = SideCardPlanner(context, panel, cards, savings).best(area);
  if (rects && cards.size() > 1 && !rects->cards[0].empty() &&
      !upper_cards_suit(context, rects->cards[0], savings)) {
    cards.erase(cards.begin());
    rects = SideCardPlanner(context, panel, cards, savings).best(area);
  }
  if (!rects) {
    return std::nullopt;
  }
  SideCardPlan plan{rects->world, rects->code, {}};
  for (std::size_t i = 0; i < cards.size(); ++i) {
    if (!rects->cards[i].empty()) {
      plan.cards.push_back({std::move(cards[i].card), rects->cards[i]});
    }
  }
  return plan;
}

}  // namespace pathreel::paint
