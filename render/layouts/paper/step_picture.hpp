#pragma once

#include <optional>
#include <vector>

#include "views/view_kinds.hpp"

namespace pathreel::paint {

/// One search on a handout: its world and its frontier, across the page. A map is whole wherever
/// a page can show it with legible figures.
class StepPicture {
 public:
  /// Every panel of the scene has a run.
  StepPicture(const Stage& stage, std::size_t panel, int page_height);
  StepPicture(const StepPicture&) = delete;
  StepPicture& operator=(const StepPicture&) = delete;

  [[nodiscard]] int height() const { return height_; }
  /// Whether some of the map is left out at that moment.
  [[nodiscard]] bool shows_part(const timeline::Moment& moment) const;
  /// Its symbols must not outlive the picture.
  [[nodiscard]] std::vector<LegendItem> legend() const;
  void paint(canvas::Picture& page, Rect strip, const timeline::Moment& moment) const;

 private:
  /// From the strip's top left corner.
  struct Places {
    Rect map;
    Rect list;
  };

  void fit_whole( int page_height);

  const Stage& stage_;
  std::size_t panel_;
  int height_;
  Stage map_;                     ///< With the size of the figures in the cells.
  std::optional<Places> places_;  ///< None where a Desk arranges the strip.
};

}  // namespace pathreel::paint
