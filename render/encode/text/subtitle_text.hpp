#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "storyboard/timed_text.hpp"

namespace pathreel::encode {

std::string to_srt(const std::vector<story::TimedText>& subtitles);
std::string to_vtt(const std::vector<story::TimedText>& subtitles);
/// Lines such as "0:00 Title", with a warning if YouTube would not take them.
std::string to_chapter_list(const std::vector<story::TimedText>& chapters, Notices& notices);

std::int64_t milliseconds(double seconds);

/// In order, without blank lines, control codes or subtitles that would show nothing.
std::vector<story::TimedText> tidy_subtitles(std::vector<story::TimedText> subtitles);
/// One subtitle at a time, for a track: where several overlap, their texts are stacked.
std::vector<story::TimedText> without_overlaps(const std::vector<story::TimedText>& tidy);
/// In order, each with a title on one line, and without a gap from 0 to `length`.
std::vector<story::TimedText> tidy_chapters(std::vector<story::TimedText> chapters, double length);

/// With the characters that WebVTT reads as markup escaped.
std::string vtt_text(std::string_view text);

}  // namespace pathreel::encode
