#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "encode/passages.hpp"
#include "encode/video_file.hpp"

namespace pathreel::encode {
namespace {

constexpr std::size_t youtube_least_chapters = 3;
constexpr int youtube_least_seconds = 10;

std::string time_span(const story::TimedText& passage, char decimal_mark) {
  const auto clock = [decimal_mark](double seconds) {
    const std::int64_t time = milliseconds(seconds);
    return fmt::format("{:02}:{:02}:{:02}{}{:03}", time / 3'600'000, time / 60'000 % 60,
                       time / 1000 % 60, decimal_mark, time % 1000);
  };
  return clock(passage.start) + " --> " + clock(passage.end);
}

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// Whether a player could take the start of `text` for a tag, an entity, an override or a time.
bool looks_like_markup(std::string_view text) {
  const char next = text.size() > 1 ? text[1] : ' ';
  switch (text[0]) {
    case '<':
      return text.find('>') != std::string_view::npos || is_letter(next) || next == '/';
    case '&':
      return (is_letter(next) || next == '#') && text.find(';') != std::string_view::npos;
    case '{':
      return text.find('}') != std::string_view::npos;
    case '\\':
      return next == 'N' || next == 'n' || next == 'h';
    default:
      return text.starts_with("-->");
  }
}

/// SRT has no escapes, so a word joiner, which has no width, parts whatever looks like markup.
std::string srt_text(std::string_view text) {
  std::string parted;
  for (std::size_t i = 0; i < text.size(); ++i) {
    parted += text[i];
    if (looks_like_markup(text.substr(i))) {
      parted += "\u2060";
    }
  }
  return parted;
}

std::int64_t whole_seconds(double seconds) { return milliseconds(seconds) / 1000; }

void warn_of_youtube(const std::vector<story::TimedText>& chapters, Notices& notices) {
  if (chapters.size() < youtube_least_chapters) {
    notices.warn(fmt::format("YouTube needs {} chapters or more, and this list has {}; add scenes",
                             youtube_least_chapters, chapters.size()));
  }
  const auto brief = std::find_if(chapters.begin(), chapters.end(), [](const auto& chapter) {
    return whole_seconds(chapter.end) - whole_seconds(chapter.start) < youtube_least_seconds;
  });
  if (brief != chapters.end()) {
    notices.warn(fmt::format(
        "YouTube needs every chapter to last {} s or more, and {} lasts {} s; make it longer",
        youtube_least_seconds, in_quotes(brief->text), short_number(brief->end - brief->start, 2)));
  }
}

}  // namespace

std::string to_srt(const std::vector<story::TimedText>& subtitles) {
  std::string srt;
  int number = 0;
  for (const story::TimedText& subtitle : tidy_subtitles(subtitles)) {
    srt +=
        fmt::format("{}\n{}\n{}\n\n", ++number, time_span(subtitle, ','), srt_text(subtitle.text));
  }
  return srt;
}

std::string to_vtt(const std::vector<story::TimedText>& subtitles) {
  std::string vtt = "WEBVTT\n\n";
  for (const story::TimedText& subtitle : tidy_subtitles(subtitles)) {
    vtt += fmt::format("{}\n{}\n\n", time_span(subtitle, '.'), vtt_text(subtitle.text));
  }
  return vtt;
}

std::string to_chapter_list(const std::vector<story::TimedText>& chapters, Notices& notices) {
  double length = 0;
  for (const story::TimedText& chapter : chapters) {
    length = std::max(length, chapter.end);
  }
  const auto tidy = tidy_chapters(chapters, length);
  warn_of_youtube(tidy, notices);
  std::string list;
  for (const story::TimedText& chapter : tidy) {
    const std::int64_t time = whole_seconds(chapter.start);
    list += time < 3600 ? fmt::format("{}", time / 60)
                        : fmt::format("{}:{:02}", time / 3600, time / 60 % 60);
    list += fmt::format(":{:02} {}\n", time % 60, chapter.text);
  }
  return list;
}

}  // namespace pathreel::encode
