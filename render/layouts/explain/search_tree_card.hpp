#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "layouts/explain/search_tree_plan.hpp"
#include "layouts/explain/side_card.hpp"
#include "layouts/parts/code_card.hpp"
#include "paint/node_colors.hpp"
#include "trace/replay.hpp"

namespace pathreel::paint {

/// The search tree as it grows, with a vertex for each time that a node is reached. One that a
/// better way replaces is struck out. Each iteration or leg has a tree of its own.
class SearchTreeCard final : public SideCard {
 public:
  /// The panel has a run.
  SearchTreeCard(const SceneContext& context, std::size_t panel);

  [[nodiscard]] Size least_size() const override;
  [[nodiscard]] Size wanted_size() const override { return wanted_; }
  /// Unless it was asked for, its first ten vertices must have their labels.
  [[nodiscard]] bool suits(Rect card) override;
  void paint(canvas::Picture& picture, Rect card, const timeline::Moment& moment) override;

 private:
  const SearchTreePlan& plan_at(std::size_t events, Rect card);

  const SceneContext& context_;
  std::size_t panel_;
  const trace::Run& run_;
  RowMetrics rows_;
  NodeColors colors_;
  std::vector<std::size_t> begins_;  ///< The first event of each tree.
  trace::Replay replay_;
  Size wanted_;
  std::optional<SearchTreePlan> plan_;
  Rect planned_box_;
};

}  // namespace pathreel::paint
