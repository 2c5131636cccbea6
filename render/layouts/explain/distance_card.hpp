#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "layouts/explain/side_card.hpp"
#include "layouts/parts/code_card.hpp"
#include "trace/replay.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint {

/// Every node's distance and parent so far, for a search that is after all of them; and at its
/// end, the negative cycle if it found one. A card that cannot hold all rows turns its pages.
class DistanceCard final : public SideCard {
 public:
  /// The panel has a run, on a world with few nodes.
  DistanceCard(const SceneContext& context, std::size_t panel);

  [[nodiscard]] Size least_size() const override;
  [[nodiscard]] Size wanted_size() const override;
  void paint(canvas::Picture& picture, Rect card, const timeline::Moment& moment) override;

 private:
  struct Cells {
    std::string node;
    std::string distance;
    std::string parent;
  };

  void set_type(int size);
  /// Takes the largest type in which the card holds every row, and the whole of any cycle.
  void grow_type(Rect card);
  [[nodiscard]] int block_width() const;
  [[nodiscard]] std::string cycle_title() const;
  [[nodiscard]] std::string title(const timeline::Moment& moment, int width) const;
  void paint_cells(canvas::Picture& picture, Rect row, const Cells& cells, const canvas::Font& font,
                   Color ink) const;
  void paint_node(canvas::Picture& picture, Rect row, trace::Node node,
                  const timeline::Moment& moment) const;

  const SceneContext& context_;
  std::size_t panel_;
  const trace::Run& run_;
  RowMetrics rows_;
  NodeColumn names_;
  Cells headings_;
  int count_;
  std::size_t digits_ = 1;  ///< Of the longest distance.
  Rect fitted_to_;
  int name_width_ = 0;
  int distance_width_ = 0;
  int parent_width_ = 0;
  trace::Replay replay_;
};

}  // namespace pathreel::paint
