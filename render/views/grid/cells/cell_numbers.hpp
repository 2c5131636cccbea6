#pragma once

#include <span>
#include <string>
#include <vector>

#include "views/grid/grid_frame.hpp"

namespace pathreel::paint::grids {

/// The numbers in the cells of one run: its priority, how that adds up, and the cell's cost.
class CellNumbers {
 public:
  CellNumbers(const SceneContext& context, const trace::Run* run, const trace::RunSummary& summary,
              bool explain);

  /// The least pitch at which a cell holds its main number, or also the sum below it.
  [[nodiscard]] int least_pitch(bool with_sum) const;
  /// Chooses the detail for a pitch. It is false if no number fits.
  bool fit(int pitch);
  /// What the numbers are, for a legend; empty without any.
  [[nodiscard]] std::string meaning() const;

  /// The numbers of `passed` cells, which are sorted, get a pad on the path. With `backed`,
  /// lines that run below a number are hidden behind it.
  [[nodiscard]] CellsWithText paint(const GridFrame& frame, std::span<const trace::Node> passed,
                                    bool backed) const;

 private:
  /// A lesson keeps g + h in cells a little too small for it, by setting it close.
  bool fit_tight_sum(int pitch);
  [[nodiscard]] std::string sum_text(trace::Cost g, trace::Cost h, int decimals, bool spaced) const;
  [[nodiscard]] int pitch_for(int decimals, bool with_sum, bool spaced) const;
  [[nodiscard]] std::vector<canvas::Text> numbers(const trace::Event& arrival, Rect face,
                                                  bool lowered) const;
  [[nodiscard]] bool has_fractions() const;
  /// Returns the box that it covers; it is empty if there is no number.
  Rect add_numbers(const GridFrame& frame, trace::Node node, bool lowered, bool padded,
                   bool backed) const;
  bool add_tag(const GridFrame& frame, trace::Node node, Rect number, bool on_path,
               bool backed) const;

  const SceneContext& context_;
  const trace::Run* run_;
  const trace::RunSummary& summary_;
  bool explain_;
  trace::SortKey key_ = trace::SortKey::g;
  bool known_ = false;
  int decimals_ = 0;
  bool sum_ = false;
  bool tight_ = false;
  bool spaced_ = false;
  canvas::Font main_;
  canvas::Font small_;
};

}  // namespace pathreel::paint::grids
