#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "canvas/picture.hpp"

namespace pathreel::canvas {

/// Whether the text has Hebrew or Arabic letters.
bool runs_right_to_left(std::string_view text);

/// Measures and shapes text with the program's own fonts, whatever the user's fontconfig says.
/// Results are cached in bounded memory. One thread uses one typesetter at a time.
class Typesetter {
 public:
  /// `font` is a family or a font file that replaces the text face; an unknown one is an error.
  explicit Typesetter(const std::string& font = {});
  ~Typesetter();
  Typesetter(const Typesetter&) = delete;
  Typesetter& operator=(const Typesetter&) = delete;

  /// As high as its lines; an empty text is one line.
  Size measure(std::string_view text, const Font& font, int wrap = 0);
  /// The box that a text's lines take up.
  Rect bounds(const Text& text);
  int line_height(const Font& font);
  /// From the top of a line down to its baseline.
  int baseline(const Font& font);
  /// The text on one line within `width`, ending in an ellipsis if it had to be cut.
  std::string ellipsize(std::string_view text, const Font& font, int width);
  /// The characters met so far that no font has.
  [[nodiscard]] std::string missing_glyphs() const;

  class Engine;
  Engine& engine() { return *engine_; }

 private:
  std::unique_ptr<Engine> engine_;
};

}  // namespace pathreel::canvas
