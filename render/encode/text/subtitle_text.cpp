#include "encode/text/subtitle_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"

namespace pathreel::encode {
namespace {

using story::TimedText;

/// The lines that are not blank, joined by `separator`, with a space for each control code.
std::string rejoin_lines(std::string text, char separator) {
  std::replace_if(
      text.begin(), text.end(), [](unsigned char c) { return (c < ' ' && c != '\n') || c == 127; },
      ' ');
  std::string joined;
  for (const std::string_view line : split(text, '\n')) {
    if (!trim(line).empty()) {
      joined.append(joined.empty() ? 0 : 1, separator).append(trim(line));
    }
  }
  return joined;
}

void sort_by_start(std::vector<TimedText>& texts) {
  std::stable_sort(texts.begin(), texts.end(),
                   [](const TimedText& a, const TimedText& b) { return a.start < b.start; });
}

bool is_instant(const TimedText& timed) {
  return milliseconds(timed.end) <= milliseconds(timed.start);
}

constexpr std::size_t youtube_least_chapters = 3;
constexpr int youtube_least_seconds = 10;
constexpr std::size_t youtube_most_bytes = 5000;

std::string time_span(const TimedText& timed, char decimal_mark) {
  const auto clock = [decimal_mark](double seconds) {
    const std::int64_t time = milliseconds(seconds);
    return fmt::format("{:02}:{:02}:{:02}{}{:03}", time / 3'600'000, time / 60'000 % 60,
                       time / 1000 % 60, decimal_mark, time % 1000);
  };
  return clock(timed.start) + " --> " + clock(timed.end);
}

/// Whether a player could take the start of `text` for a tag, an entity, an override or a time.
bool looks_like_markup(std::string_view text) {
  const char next = text.size() > 1 ? text[1] : ' ';
  switch (text[0]) {
    case '<':
      return text.find('>') != std::string_view::npos || is_ascii_letter(next) || next == '/';
    case '&':
      return (is_ascii_letter(next) || next == '#') && text.find(';') != std::string_view::npos;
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

void warn_of_youtube(const std::vector<TimedText>& chapters, Notices& notices) {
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

/// YouTube refuses a description that holds `<` or `>`, so their full-width forms stand in.
std::string without_angle_brackets(std::string_view text) {
  std::string accepted;
  for (const char c : text) {
    accepted += c == '<' ? "＜" : c == '>' ? "＞" : std::string(1, c);
  }
  return accepted;
}

}  // namespace

std::int64_t milliseconds(double seconds) { return std::llround(std::max(seconds, 0.0) * 1000); }

std::vector<TimedText> tidy_subtitles(std::vector<TimedText> subtitles) {
  for (TimedText& subtitle : subtitles) {
    subtitle.text = rejoin_lines(std::move(subtitle.text), '\n');
  }
  std::erase_if(subtitles,
                [](const TimedText& one) { return one.text.empty() || is_instant(one); });
  sort_by_start(subtitles);
  return subtitles;
}

std::vector<TimedText> without_overlaps(const std::vector<TimedText>& tidy) {
  std::set<std::int64_t> changes;
  for (const TimedText& timed : tidy) {
    changes.insert({milliseconds(timed.start), milliseconds(timed.end)});
  }
  std::vector<TimedText> flat;
  std::vector<const TimedText*> showing;
  auto next = tidy.begin();
  for (const std::int64_t change : changes) {
    const double seconds = static_cast<double>(change) / 1000;
    if (!showing.empty()) {
      flat.back().end = seconds;
    }
    std::erase_if(showing, [&](const TimedText* one) { return milliseconds(one->end) <= change; });
    for (; next != tidy.end() && milliseconds(next->start) <= change; ++next) {
      showing.push_back(&*next);
    }
    std::string text;
    for (const TimedText* one : showing) {
      append_part(text, "\n", one->text);
    }
    if (!showing.empty()) {
      flat.push_back({seconds, seconds, std::move(text)});
    }
  }
  return flat;
}

std::vector<TimedText> tidy_chapters(std::vector<TimedText> chapters, double length) {
  sort_by_start(chapters);
  for (std::size_t i = 0; i < chapters.size(); ++i) {
    TimedText& chapter = chapters[i];
    chapter.start = i == 0 ? 0 : chapter.start;
    chapter.end = i + 1 < chapters.size() ? std::min(chapters[i + 1].start, length) : length;
    chapter.text = rejoin_lines(std::move(chapter.text), ' ');
    if (chapter.text.empty()) {
      chapter.text = "Chapter " + std::to_string(i + 1);
    }
  }
  std::erase_if(chapters, is_instant);
  return chapters;
}

std::string vtt_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    switch (c) {
      case '&':
        escaped += "&amp;";
        break;
      case '<':
        escaped += "&lt;";
        break;
      case '>':
        escaped += "&gt;";
        break;
      default:
        escaped += c;
    }
  }
  return escaped;
}

std::string to_srt(const std::vector<TimedText>& subtitles) {
  std::string srt;
  int number = 0;
  for (const TimedText& subtitle : tidy_subtitles(subtitles)) {
    srt +=
        fmt::format("{}\n{}\n{}\n\n", ++number, time_span(subtitle, ','), srt_text(subtitle.text));
  }
  return srt;
}

std::string to_vtt(const std::vector<TimedText>& subtitles) {
  std::string vtt = "WEBVTT\n\n";
  for (const TimedText& subtitle : tidy_subtitles(subtitles)) {
    vtt += fmt::format("{}\n{}\n\n", time_span(subtitle, '.'), vtt_text(subtitle.text));
  }
  return vtt;
}

std::string to_chapter_list(const std::vector<TimedText>& chapters, Notices& notices) {
  double length = 0;
  for (const TimedText& chapter : chapters) {
    length = std::max(length, chapter.end);
  }
  const auto tidy = tidy_chapters(chapters, length);
  warn_of_youtube(tidy, notices);
  std::string list;
  for (const TimedText& chapter : tidy) {
    const std::int64_t time = whole_seconds(chapter.start);
    list += time < 3600 ? fmt::format("{}", time / 60)
                        : fmt::format("{}:{:02}", time / 3600, time / 60 % 60);
    list += fmt::format(":{:02} {}\n", time % 60, chapter.text);
  }
  std::string accepted = without_angle_brackets(list);
  if (accepted != list) {
    notices.note("YouTube refuses < and > in a description, so the chapter list has ＜ and ＞");
  }
  if (accepted.size() > youtube_most_bytes) {
    notices.warn(fmt::format(
        "YouTube takes a description of up to {} bytes, and this list has {}; shorten the titles",
        with_commas(youtube_most_bytes), with_commas(std::ssize(accepted))));
  }
  return accepted;
}

}  // namespace pathreel::encode
