#pragma once

#include "canvas/rasteriser.hpp"
#include "canvas/typesetter.hpp"
#include "layouts/painter.hpp"
#include "timeline/timeline.hpp"

namespace pathreel::pipeline {

/// The stages from a moment of a timeline to pixels. Its arguments must outlive it.
struct FrameRenderer {
  FrameRenderer(const trace::Trace& trace, const story::Storyboard& storyboard,
                const timeline::Timeline& timeline)
      : typesetter(storyboard.scenes.front().look.font),
        painter(trace, storyboard, timeline, typesetter),
        rasteriser(typesetter) {}

  Frame draw(const timeline::Moment& moment) { return rasteriser.draw(painter.paint(moment)); }

  canvas::Typesetter typesetter;
  paint::Painter painter;
  canvas::Rasteriser rasteriser;
};

}  // namespace pathreel::pipeline
