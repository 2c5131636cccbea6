#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "storyboard/storyboard.hpp"

namespace pathreel::story {

enum class Format : std::uint8_t {
  mp4,
  webm,
  gif,
  webp,
  png,
  png_sequence,  ///< The name holds `{frame}`.
  svg,
  pdf,
  srt,
  vtt,
  chapters,  ///< `.txt`: a list to paste into YouTube.
  player,    ///< `.html` with `show: player`: a page that steps through its MP4.
  snippet,   ///< `.html`: a `<picture>` element for the scenario's GIFs.
  answers,   ///< `.csv`: what a key holds, as a table.
  trace,     ///< `.jsonl` or `.jsonl.zst`.
};

enum class Paper : std::uint8_t { a4, letter };

enum class Quality : std::uint8_t { draft, standard, best };

/// The moment of a still.
struct At {
  enum class Kind : std::uint8_t {
    end,
    step,
    time,
    onward,  ///< Each step from `step` to the last. They are listed once the timeline is made.
  };
  Kind kind = Kind::end;
  std::int64_t step = 0;
  double seconds = 0;
};

/// The film that a clip of one scene is cut from, where the film's duration sets the scene's.
struct Excerpt {
  Storyboard film;
  std::size_t scene = 0;  ///< The clip's only scene lasts as long as this one does in the film.
};

/// One file to write.
struct Output {
  std::filesystem::path file;
  bool in_out_dir = true;  ///< False for a file named by `-o`.
  Format format = Format::mp4;
  Storyboard storyboard;
  std::optional<Excerpt> excerpt;
  Quality quality = Quality::standard;
  std::vector<At> at{At{}};    ///< One moment, or those of a handout.
  bool deck = false;           ///< In place of `at`: a page for each cue and each scene's end.
  bool file_per_step = false;  ///< The name holds `{step}`.
  std::optional<std::uint64_t> max_size;
  bool recipe = true;  ///< Whether an MP4 carries its scenario.
  bool embed = true;   ///< Whether a player holds its video, which otherwise lies beside it.
  Paper paper = Paper::a4;
  bool short_question = false;   ///< A worksheet asks only for the order, the path and the cost.
  bool for_whole_class = false;  ///< Every student of a class has a part of the one file.
  std::vector<Storyboard> class_sheets;  ///< Those parts, once they are gathered.
  Location where;
};

}  // namespace pathreel::story
