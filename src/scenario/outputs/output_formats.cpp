#include "scenario/outputs/output_formats.hpp"

#include <array>

#include "base/text.hpp"

namespace pathreel::scenario {

std::span<const FormatInfo> formats() {
  using story::Format;
  static constexpr std::array<FormatInfo, 16> table{{
      {".mp4", Format::mp4, Medium::video, "H.264 video with chapters, subtitles and narration"},
      {".webm", Format::webm, Medium::video, "VP9 video for web pages"},
      {".gif", Format::gif, Medium::animation, "a looping animation for a README"},
      {".webp", Format::webp, Medium::animation, "a looping animation in full colour"},
      {".png", Format::png, Medium::still,
       "a still, or one for each step if the name holds {step}"},
      {".png", Format::png_sequence, Medium::frames, "every frame, if the name holds {frame}"},
      {".svg", Format::svg, Medium::still, "a vector still"},
      {".pdf", Format::pdf, Medium::still,
       "a vector still, slides, a handout, a worksheet or its key"},
      {".srt", Format::srt, Medium::words, "subtitles"},
      {".vtt", Format::vtt, Medium::words, "subtitles for web pages"},
      {".txt", Format::chapters, Medium::words, "a list of chapters to paste into YouTube"},
      {".html", Format::player, Medium::video, "with show: player, a page to step through"},
      {".html", Format::snippet, Medium::words, "a <picture> element for the scenario's GIFs"},
      {".csv", Format::answers, Medium::words, "a table of answers: order, path and cost"},
      {".jsonl", Format::trace, Medium::record, "the trace"},
      {".jsonl.zst", Format::trace, Medium::record, "the trace, compressed"},
  }};
  return table;
}

const FormatInfo* format_of(std::string_view name) {
  const std::string spelling = lower(name);
  const bool numbered = name.find("{frame}") != std::string_view::npos;
  const FormatInfo* found = nullptr;
  for (const FormatInfo& row : formats()) {
    if (spelling.ends_with(row.extension) && (row.medium != Medium::frames || numbered)) {
      found = &row;
    }
  }
  return found;
}

std::span<const Preset> presets() {
  using story::Quality;
  static constexpr std::array<Preset, 5> table{{
      {"readme", {960, 540}, 25, Quality::standard, 5'000'000, "small enough for any README"},
      {"slides", {1920, 1080}, 30, Quality::best, std::nullopt, "a small file for a slide deck"},
      {"youtube", {1920, 1080}, 60, Quality::best, std::nullopt, "smooth, to upload"},
      {"square", {1080, 1080}, 30, Quality::standard, std::nullopt, "for a feed"},
      {"shorts", {1080, 1920}, 30, Quality::standard, std::nullopt, "upright, for a phone", true},
  }};
  return table;
}

}  // namespace pathreel::scenario
