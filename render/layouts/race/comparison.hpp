#pragma once

#include <span>
#include <string>
#include <vector>

#include "paint/stage.hpp"

namespace pathreel::paint::race {

/// The close of a race, on a card: who won what, and bars for every run where there is room.
class Comparison {
 public:
  Comparison(const Stage& stage, Rect card);

  /// The bars grow as `grown` goes from 0 to 1.
  void paint(canvas::Picture& picture, double grown) const;

 private:
  struct Measure {
    std::string name;
    std::vector<double> values;  ///< For each run; not a number if it has none.
  };

  void gather();
  [[nodiscard]] int figure_width(const Measure& measure, int size) const;
  [[nodiscard]] int label_width(int size) const;
  [[nodiscard]] bool lay_out_stack(Rect area);
  [[nodiscard]] bool lay_out_table(Rect area);
  void lay_out_block(Rect block, std::span<const Measure> measures, std::size_t first,
                     std::size_t end, int pitch, int size, int labels);

  const Stage& stage_;
  std::vector<std::size_t> panels_;
  std::vector<Measure> measures_;
  canvas::Picture words_;
  std::vector<canvas::Box> bars_;
};

}  // namespace pathreel::paint::race
