#pragma once

#include <fontconfig/fontconfig.h>

#include <cstdint>
#include <string>

#include "base/handle.hpp"

namespace pathreel::canvas {

using FontConfig = Handle<FcConfig, FcConfigDestroy>;

/// How far to look for a glyph. Each scope holds those before it, and takes longer to load.
enum class FontScope : std::uint8_t {
  faces,     ///< The text face and the monospaced one.
  fallback,  ///< The italics, and the bundled font with the wider repertoire.
  system,    ///< Every installed outline font.
};

/// Fonts without any of the user's fontconfig rules. `chosen` is a family or a font file that
/// replaces the text face, or is empty; an unknown one is an InputError.
FontConfig load_fonts(FontScope scope, const std::string& chosen);

/// The families to ask `load_fonts`' result for, best first, as Pango takes them.
const char* font_families(bool mono);
/// Those of a formula. A chosen font may have no italics.
inline constexpr const char* formula_families = "Inter,DejaVu Sans";

}  // namespace pathreel::canvas
