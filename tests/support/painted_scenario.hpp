#pragma once

#include <memory>
#include <string>
#include <vector>

#include "layouts/painter.hpp"
#include "support/pictures.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::test {

/// One for all tests, because loading fonts is slow.
canvas::Typesetter& typesetter();

/// A scenario, searched and ready to be painted.
class PaintedScenario {
 public:
  /// `edit` may change the trace before anything is laid out.
  explicit PaintedScenario(const std::string& yaml, void (*edit)(trace::Trace&) = nullptr);

  canvas::Picture at_step(std::int64_t step);
  canvas::Picture at_end();
  canvas::Picture frame(std::int64_t index);
  [[nodiscard]] const worlds::Grid& grid() const;
  [[nodiscard]] const trace::Run& run(std::size_t index) const;

  trace::Trace trace;
  story::Storyboard storyboard;
  std::unique_ptr<timeline::Timeline> timeline;
  std::unique_ptr<paint::Painter> painter;
};

/// The picture's maps, in the order of their panels.
std::vector<const canvas::Tiles*> maps_of(const canvas::Picture& picture);
Rect area_of(const canvas::Tiles& map);
/// The pixel that lies the given shares of the way across and down a cell.
Color probe(const Bitmap& bitmap, const canvas::Tiles& map, Point cell, double across, double down);

/// `count` entries, of five algorithms in turn.
std::string lineup_of(int count);

}  // namespace pathreel::test
