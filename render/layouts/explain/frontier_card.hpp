#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "layouts/explain/frontier_columns.hpp"
#include "layouts/explain/frontier_motion.hpp"
#include "layouts/explain/side_card.hpp"
#include "trace/replay.hpp"

namespace pathreel::paint {

/// A panel's queue, stack or heap as a table, next out first. While a question stands, the rows
/// are in the order of their names.
class FrontierCard final : public SideCard {
 public:
  /// The panel has a run. `size` is the least of the type, which grows in a card with room to
  /// spare.
  FrontierCard(const SceneContext& context, std::size_t panel, int size);

  /// The room for the columns that matter most and a few rows; none if the trace has no frontier.
  [[nodiscard]] Size least_size() const override;
  [[nodiscard]] Size wanted_size() const override;
  void paint(canvas::Picture& picture, Rect card, const timeline::Moment& moment) override;
  /// The row that has been chosen, on its way to the map.
  void paint_over(canvas::Picture& picture, const WorldView& view,
                  const timeline::Moment& moment) const override;

 private:
  /// The frontiers of both sides after so many events.
  struct Frontiers {
    std::size_t events = 0;
    std::array<FrontierRows, 2> sides;
    trace::Cost bound = trace::unknown_cost;
  };
  struct ListState {
    Rect box;
    trace::Side side = trace::Side::forward;
    bool concealed = false;
    std::size_t new_from = 0;  ///< Arrivals from this event on belong to the latest step.
    double settled = 1;
    const timeline::Question* question = nullptr;  ///< One about this panel's next node.
  };

  void grow_type(Rect card);
  void seek(Frontiers& frontiers, std::size_t events);
  [[nodiscard]] std::size_t rows_shown(const ListState& view, std::size_t count) const;
  [[nodiscard]] FrontierRows listed(const ListState& view, const Frontiers& frontiers) const;
  void paint_title(canvas::Picture& picture, const ListState& view, std::int64_t count) const;
  void paint_row(canvas::Picture& picture, const ListState& view, Rect rows,
                 const MovingRow& moving) const;
  void paint_list(canvas::Picture& picture, const ListState& view);

  const SceneContext& context_;
  std::size_t panel_;
  const trace::World& world_;
  const trace::Run& run_;
  int least_type_;
  FrontierColumns columns_;
  Rect fitted_to_;
  const std::vector<std::uint32_t>& ends_;  ///< Of its steps, in events.
  std::optional<trace::Replay> replay_;
  Frontiers now_;
  Frontiers before_;           ///< One event earlier; kept up only while rows move.
  std::optional<Rect> taken_;  ///< Where the chosen row stood, while it moves.
};

}  // namespace pathreel::paint
