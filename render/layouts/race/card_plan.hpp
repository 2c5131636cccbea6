#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "layouts/race/counters.hpp"

namespace pathreel::paint::race {

/// Ways to put a label, counters and a verdict round a map, from the richest to the barest.
enum class CardStyle : std::uint8_t {
  stacked,  ///< The label above the map, and columns of counters below.
  beside,   ///< All in a column to the right.
  slim,     ///< A line above and a line below.
  line,     ///< One line above.
};
inline constexpr std::array card_styles{CardStyle::stacked, CardStyle::beside, CardStyle::slim,
                                        CardStyle::line};

/// How a card of one size is divided. Places are from its top left.
struct CardPlan {
  CardStyle style = CardStyle::line;
  Size size;
  Rect map;
  Rect head;
  Rect foot;  ///< For the counters.
  Rect bar;   ///< Empty for none.
  int label_size = 0;
  int value_size = 0;
  std::size_t counters = 0;  ///< How many are shown.
  std::size_t rows = 1;      ///< Of counters under their names; 0 where each follows its name.
  bool named = true;         ///< Whether the counters have room for their names.
  /// From 0 to 1: how much of what a card should say it does. At 0 the style does not fit.
  double quality = 0;
};

/// Plans the cards of a scene from the widths of its labels and numbers.
class CardPlanner {
 public:
  explicit CardPlanner(const SceneContext& context);

  /// With `map_width`, words line up with the map's edges, or take all that it leaves beside it.
  [[nodiscard]] CardPlan plan(CardStyle style, Size size, int map_width = 0) const;
  /// Large numbers for a card without a map.
  [[nodiscard]] CardPlan scoreboard(Size size) const;

  [[nodiscard]] const std::vector<Counter>& counters() const { return counters_; }
  [[nodiscard]] int name_width(const Counter& counter) const;
  [[nodiscard]] int value_width(const Counter& counter, int size) const;
  /// For each column, where counters stand in `rows` rows with their names above.
  [[nodiscard]] std::vector<int> column_widths(const std::vector<Counter>& counters,
                                               std::size_t rows, int size) const;
  /// Of counters in one line, each after its name.
  [[nodiscard]] int line_width(const std::vector<Counter>& counters) const;

  [[nodiscard]] int padding() const;
  /// Between a map and its card's edge.
  [[nodiscard]] int inset() const;
  /// What is left of that at the sides, where larger cells need the room.
  [[nodiscard]] int least_inset() const;
  /// The coloured dot before a label, with its space.
  [[nodiscard]] int dot_room(int label_size) const;
  [[nodiscard]] int row_height(int value_size) const;
  /// The least between two columns of counters.
  [[nodiscard]] int column_space(int value_size) const;

 private:
  void plan_stacked(CardPlan& plan, int side) const;
  void line_up(CardPlan& plan, int map_width) const;
  void plan_beside(CardPlan& plan, int map_width) const;
  void plan_small_head(CardPlan& plan) const;
  void plan_slim(CardPlan& plan) const;
  void plan_line(CardPlan& plan) const;
  [[nodiscard]] bool columns_fit(const CardPlan& plan, int width) const;
  [[nodiscard]] int label_width(int size) const;
  [[nodiscard]] int side_width(const CardPlan& plan) const;
  /// 1 if every label fits in `room`, and less the more they would be cut.
  [[nodiscard]] double label_fit(int room) const;
  [[nodiscard]] double share_shown(std::size_t count) const;

  const SceneContext& context_;
  std::vector<Counter> counters_;
  std::string longest_label_;
  std::vector<int> label_widths_;  ///< At the least size.
  int rule_width_ = 0;
  int verdict_width_ = 0;  ///< Of the widest pill,
  int brief_width_ = 0;    ///< and with its briefest words.
};

}  // namespace pathreel::paint::race
