#pragma once

#include <string>

namespace pathreel::story {

/// Words that belong to a stretch of time: a chapter or a subtitle. In seconds.
struct TimedText {
  double start = 0;
  double end = 0;
  std::string text;
  bool operator==(const TimedText&) const = default;
};

}  // namespace pathreel::story
