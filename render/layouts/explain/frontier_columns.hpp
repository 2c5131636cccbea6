#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "layouts/parts/code_card.hpp"

namespace pathreel::paint {

/// The columns of a frontier's table, with type of one size. A narrow row leaves some out.
class FrontierColumns {
 public:
  /// Columns of this rank and below are those that the search goes by.
  static constexpr int needed = 1;

  /// The panel has a run.
  FrontierColumns(const SceneContext& context, std::size_t panel, int size);

  [[nodiscard]] const RowMetrics& rows() const { return rows_; }
  /// Of a row with the columns up to this rank. Rank 0 is always shown.
  [[nodiscard]] int width_up_to(int rank) const;
  /// The highest rank that a row of this width shows.
  [[nodiscard]] int rank_in(int width) const;
  [[nodiscard]] std::string name_of(const trace::Event& event) const;
  /// The texts of a row, or without an event the headings. A row that is `lit` stands out.
  [[nodiscard]] std::vector<canvas::Text> texts(Rect row, const trace::Event* event, Color ground,
                                                bool lit) const;

 private:
  struct Column {
    std::string heading;
    std::function<std::string(const trace::Event&)> text;
    int width = 0;
    int rank = 0;  ///< Where room is short, the highest goes first.
    bool bold = false;
  };

  void add(std::string heading, const std::string& widest, int rank,
           std::function<std::string(const trace::Event&)> text);

  const SceneContext* context_;
  RowMetrics rows_;
  std::vector<Column> columns_;
};

}  // namespace pathreel::paint
