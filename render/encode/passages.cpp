#include "encode/passages.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"

namespace pathreel::encode {
namespace {

using story::Passage;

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

void sort_by_start(std::vector<Passage>& passages) {
  std::stable_sort(passages.begin(), passages.end(),
                   [](const Passage& a, const Passage& b) { return a.start < b.start; });
}

bool is_instant(const Passage& passage) {
  return milliseconds(passage.end) <= milliseconds(passage.start);
}

}  // namespace

std::int64_t milliseconds(double seconds) { return std::llround(std::max(seconds, 0.0) * 1000); }

std::vector<Passage> tidy_subtitles(std::vector<Passage> subtitles) {
  for (Passage& subtitle : subtitles) {
    subtitle.text = rejoin_lines(std::move(subtitle.text), '\n');
  }
  std::erase_if(subtitles, [](const Passage& one) { return one.text.empty() || is_instant(one); });
  sort_by_start(subtitles);
  return subtitles;
}

std::vector<Passage> without_overlaps(const std::vector<Passage>& tidy) {
  std::set<std::int64_t> turns;
  for (const Passage& passage : tidy) {
    turns.insert({milliseconds(passage.start), milliseconds(passage.end)});
  }
  std::vector<Passage> flat;
  std::vector<const Passage*> showing;
  auto next = tidy.begin();
  for (const std::int64_t turn : turns) {
    const double seconds = static_cast<double>(turn) / 1000;
    if (!showing.empty()) {
      flat.back().end = seconds;
    }
    std::erase_if(showing, [&](const Passage* one) { return milliseconds(one->end) <= turn; });
    for (; next != tidy.end() && milliseconds(next->start) <= turn; ++next) {
      showing.push_back(&*next);
    }
    std::string text;
    for (const Passage* one : showing) {
      text.append(text.empty() ? "" : "\n").append(one->text);
    }
    if (!showing.empty()) {
      flat.push_back({seconds, seconds, std::move(text)});
    }
  }
  return flat;
}

std::vector<Passage> tidy_chapters(std::vector<Passage> chapters, double length) {
  sort_by_start(chapters);
  for (std::size_t i = 0; i < chapters.size(); ++i) {
    Passage& chapter = chapters[i];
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
