#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "layouts/explain/side_card.hpp"
#include "layouts/parts/code_card.hpp"
#include "trace/replay.hpp"

namespace pathreel::paint {

/// A panel's queue, stack or heap as a table, next out first. While a question stands, the rows
/// are in the order of their names.
class FrontierCard final : public SideCard {
 public:
  /// The panel has a run. `size` is that of the type.
  FrontierCard(const SceneContext& context, std::size_t panel, int size);

  /// The room for the columns that matter most and a few rows; none if the trace has no frontier.
  [[nodiscard]] Size least_size() const override;
  [[nodiscard]] Size wanted_size() const override;
  void paint(canvas::Picture& picture, Rect card, const timeline::Moment& moment) override;

 private:
  struct Column {
    std::string heading;
    std::function<std::string(const trace::Event&)> text;
    int width = 0;
    int rank = 0;  ///< Where room is short, the highest goes first. Rank 0 stays.
    bool bold = false;
  };
  struct ListState {
    Rect box;
    trace::Side side = trace::Side::forward;
    bool concealed = false;
    std::size_t new_from = 0;  ///< Arrivals from this event on belong to the latest step.
    std::span<const std::string> choices{};  ///< Of a question about the next node.
  };

  void add_columns();
  void add_column(std::string heading, const std::string& widest, int rank,
                  std::function<std::string(const trace::Event&)> text);
  [[nodiscard]] int width_up_to(int rank) const;
  [[nodiscard]] std::size_t index_of(const trace::Event& event) const;
  void paint_title(canvas::Picture& picture, const ListState& view, std::int64_t count) const;
  void paint_row(canvas::Picture& picture, Rect row, const trace::Event* event, Color ground,
                 bool fresh) const;
  void paint_list(canvas::Picture& picture, const ListState& view) const;

  const SceneContext& context_;
  std::size_t panel_;
  const trace::World& world_;
  const trace::Run& run_;
  RowMetrics rows_;
  std::vector<Column> columns_;
  const std::vector<std::uint32_t>& ends_;  ///< Of its steps, in events.
  std::optional<trace::Replay> replay_;
  std::array<std::vector<const trace::Event*>, 2> sides_;
};

}  // namespace pathreel::paint
