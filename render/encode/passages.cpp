#include "encode/passages.hpp"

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

void sort_by_start(std::vector<TimedText>& passages) {
  std::stable_sort(passages.begin(), passages.end(),
                   [](const TimedText& a, const TimedText& b) { return a.start < b.start; });
}

bool is_instant(const TimedText& passage) {
  return milliseconds(passage.end) <= milliseconds(passage.start);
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
  std::set<std::int64_t> turns;
  for (const TimedText& passage : tidy) {
    turns.insert({milliseconds(passage.start), milliseconds(passage.end)});
  }
  std::vector<TimedText> flat;
  std::vector<const TimedText*> showing;
  auto next = tidy.begin();
  for (const std::int64_t turn : turns) {
    const double seconds = static_cast<double>(turn) / 1000;
    if (!showing.empty()) {
      flat.back().end = seconds;
    }
    std::erase_if(showing, [&](const TimedText* one) { return milliseconds(one->end) <= turn; });
    for (; next != tidy.end() && milliseconds(next->start) <= turn; ++next) {
      showing.push_back(&*next);
    }
    std::string text;
    for (const TimedText* one : showing) {
      text.append(text.empty() ? "" : "\n").append(one->text);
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

}  // namespace pathreel::encode
