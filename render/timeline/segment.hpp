#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "timeline/moment.hpp"

namespace pathreel::timeline {

/// What one panel's tick is said to do.
struct Caption {
  std::string text;
  std::string brief;   ///< For a pace at which `text` could not be read.
  bool fresh = false;  ///< False for the result of a run that finished earlier.
  double lead = 0;     ///< The share of `text` that comes before the expansion's consequences.
  /// Where `text` goes on to name the next node, as in iterative deepening.
  std::size_t spoiler = std::string::npos;
};

/// A stretch of a scene in which one thing happens.
struct Segment {
  enum class Kind : std::uint8_t {
    hold,
    enter,    ///< A card or a chart comes in.
    carve,    ///< The maze is made, before its search.
    race,     ///< Ticks pass at the scene's own pace.
    steady,   ///< Ticks pass evenly, at a set speed.
    explain,  ///< One tick unfolds under its captions.
    rewind,
    slide,  ///< Solutions of puzzles play.
    close,  ///< The comparison comes in.
  };
  /// How it yields to a duration.
  enum class Give : std::uint8_t {
    none,     ///< Words to read, or a length that the scenario asks for.
    trim,     ///< It may be shortened.
    stretch,  ///< It takes what time is left.
  };

  Kind kind = Kind::hold;
  Give give = Give::none;
  double seconds = 0;
  std::int64_t from = 0;  ///< Ticks.
  std::int64_t to = 0;
  bool slid = false;    ///< Solutions have been played.
  bool closed = false;  ///< The comparison is in.

  std::vector<Caption> captions;  ///< One for each panel, or none.
  std::string spoken;             ///< Its subtitle.
  std::string say;
  std::vector<Point> highlights;
  std::optional<Question> question;
  bool quiz_ahead = false;

  double start = 0;                 ///< Seconds into the scene, once it has a length.
  std::vector<double> finished_at;  ///< For each panel, when it last finished.
};

}  // namespace pathreel::timeline
