#include "pipeline/studio.hpp"

namespace pathreel::pipeline {

Studio::Studio(const trace::Trace& trace, const story::Storyboard& storyboard, Notices& notices)
    : timeline(trace, storyboard, notices),
      typesetter(storyboard.scenes.front().look.font),
      painter(trace, storyboard, timeline, typesetter),
      rasteriser(typesetter) {}

void Studio::warn_of_missing_glyphs(Notices& notices) const {
  pipeline::warn_of_missing_glyphs(typesetter, notices);
}

void warn_of_missing_glyphs(const canvas::Typesetter& typesetter, Notices& notices) {
  if (const std::string missing = typesetter.missing_glyphs(); !missing.empty()) {
    notices.warn("no font has the glyphs " + missing +
                 "; install one that does, or name it in look.font");
  }
}

}  // namespace pathreel::pipeline
