#pragma once

#include <memory>
#include <vector>

#include "canvas/picture.hpp"
#include "canvas/typesetter.hpp"
#include "storyboard/storyboard.hpp"
#include "timeline/timeline.hpp"
#include "trace/trace.hpp"

namespace pathreel::paint {

/// Describes any moment of a storyboard as a picture. Its arguments must outlive it.
class Painter {
 public:
  /// A frame too small for its panels is an InputError, here or from `paint`.
  Painter(const trace::Trace& trace, const story::Storyboard& storyboard,
          const timeline::Timeline& timeline, canvas::Typesetter& typesetter);
  ~Painter();
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;

  canvas::Picture paint(const timeline::Moment& moment);
  /// The flat colours that a GIF's palette should hold exactly, the most important first.
  [[nodiscard]] std::vector<Color> key_colors() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pathreel::paint
