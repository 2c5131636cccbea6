#pragma once

#include <string>

#include "paint/scene_context.hpp"

namespace pathreel::paint::race {

/// How a run ended, in a few words.
struct Verdict {
  std::string words;  ///< "optimal", "+188% cost", "no path".
  std::string brief;  ///< For a narrow place.
  std::string sign;   ///< For the narrowest.
  Color tone;
};

Verdict verdict_of(const style::Theme& theme, const trace::Result& result);

/// Like `verdict_of`, but it avoids "optimal" if an any-angle run of the scene may be cheaper.
Verdict verdict_among(const SceneContext& context, const trace::Result& result);

}  // namespace pathreel::paint::race
