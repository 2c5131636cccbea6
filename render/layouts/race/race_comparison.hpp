#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "paint/scene_context.hpp"

namespace pathreel::paint::race {

/// What stands between the parts of a summary.
inline constexpr std::string_view summary_break = "  ·  ";

/// Who won what, in one line: "Cheapest: Dijkstra and A* (85) · Fewest expanded: DFS (178)".
/// Only runs that found a path can win. The longest wording that fits `width` is taken.
std::string summary_of(const SceneContext& context, const canvas::Font& font, int width);

/// The card that ends a race: who won what, and bars for every run where there is room.
class RaceComparison {
 public:
  RaceComparison(const SceneContext& context, Rect card);

  /// The bars grow as `grown` goes from 0 to 1.
  void paint(canvas::Picture& picture, double grown) const;

 private:
  struct BarGroup {
    std::string name;
    std::vector<double> values;  ///< For each run; not a number if it has none.
    bool is_cost = false;
  };

  void gather();
  [[nodiscard]] std::string figure(const BarGroup& measure, double value) const;
  [[nodiscard]] int figure_width(const BarGroup& measure, int size) const;
  [[nodiscard]] int label_width(int size) const;
  [[nodiscard]] bool lay_out_stack(Rect area);
  [[nodiscard]] bool lay_out_table(Rect area);
  void lay_out_block(Rect block, std::span<const BarGroup> measures, std::size_t first,
                     std::size_t end, int pitch, int size, int labels);

  const SceneContext& context_;
  std::vector<std::size_t> panels_;
  std::vector<BarGroup> measures_;
  canvas::Picture words_;
  std::vector<canvas::Box> bars_;
};

}  // namespace pathreel::paint::race
