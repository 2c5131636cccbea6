#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "storyboard/timed_text.hpp"

namespace pathreel::encode {

std::int64_t milliseconds(double seconds);

/// In order, without blank lines, control codes or passages that would show nothing.
std::vector<story::TimedText> tidy_subtitles(std::vector<story::TimedText> subtitles);
/// One passage at a time, for a track: where several overlap, their texts are stacked.
std::vector<story::TimedText> without_overlaps(const std::vector<story::TimedText>& tidy);
/// In order, each with a title on one line, and without a gap from 0 to `length`.
std::vector<story::TimedText> tidy_chapters(std::vector<story::TimedText> chapters, double length);

/// With the characters that WebVTT reads as markup escaped.
std::string vtt_text(std::string_view text);

}  // namespace pathreel::encode
