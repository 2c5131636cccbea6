#pragma once

#include "canvas/rasteriser.hpp"
#include "canvas/typesetter.hpp"
#include "layouts/painter.hpp"
#include "timeline/timeline.hpp"

namespace pathreel::pipeline {

void warn_of_missing_glyphs(const canvas::Typesetter& typesetter, Notices& notices);

/// The stages from a trace to pixels, for one storyboard. Its arguments must outlive it.
struct Studio {
  Studio(const trace::Trace& trace, const story::Storyboard& storyboard, Notices& notices);

  Frame draw(const timeline::Moment& moment) { return rasteriser.draw(painter.paint(moment)); }
  /// Call it once the drawing is done.
  void warn_of_missing_glyphs(Notices& notices) const;

  timeline::Timeline timeline;
  canvas::Typesetter typesetter;
  paint::Painter painter;
  canvas::Rasteriser rasteriser;
};

}  // namespace pathreel::pipeline
