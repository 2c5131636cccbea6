#pragma once

#include <optional>
#include <vector>

#include "layouts/race/card_plan.hpp"

namespace pathreel::paint::race {

/// The card round one panel's map: its label, counters, progress and verdict.
class PanelCard {
 public:
  PanelCard(const SceneContext& context, std::size_t panel, const CardPlanner& planner,
            const CardPlan& plan, Point corner);

  /// `replay` is the run at this moment if the panel's view keeps it, or else null.
  void paint(canvas::Picture& picture, const timeline::Moment& moment, const trace::Replay* replay);

 private:
  struct CounterSlot {
    Counter::Kind kind;
    canvas::Text value;
  };

  void lay_out_columns(const CardPlanner& planner);
  void lay_out_rows(const CardPlanner& planner);
  void lay_out_line(const CardPlanner& planner);
  void add_slot(const Counter& counter, Point name_at, Point value_at, canvas::Align align);
  void paint_bar(canvas::Picture& picture, const timeline::Position& position) const;

  const SceneContext& context_;
  std::size_t panel_;
  const trace::Run* run_;
  CardPlan plan_;  ///< In the frame's own pixels.
  Color color_;
  std::int64_t longest_;
  canvas::Picture running_head_;
  canvas::Picture finished_head_;
  canvas::Picture names_;
  std::vector<CounterSlot> slots_;
  std::optional<trace::Replay> own_replay_;
};

}  // namespace pathreel::paint::race
