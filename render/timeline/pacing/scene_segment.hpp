#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "timeline/moment.hpp"
#include "words/caption_writer.hpp"

namespace pathreel::timeline {

/// A stretch of a scene in which one thing happens.
struct SceneSegment {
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
  /// How its length may change when the scene must last a given time.
  enum class Flex : std::uint8_t {
    none,     ///< Words to read, or a length that the scenario asks for.
    trim,     ///< It may be shortened.
    stretch,  ///< It takes what time is left.
  };

  Kind kind = Kind::hold;
  Flex flex = Flex::none;
  double seconds = 0;
  std::int64_t from = 0;  ///< Ticks.
  std::int64_t to = 0;
  bool slid = false;    ///< Solutions have been played.
  bool closed = false;  ///< The comparison is in.

  std::vector<words::Caption> captions;  ///< One for each panel, or none.
  std::string spoken;                    ///< Its subtitle.
  std::string say;
  std::vector<PlaceName> highlights;
  std::optional<Question> question;
  bool quiz_ahead = false;

  double start = 0;                 ///< Seconds into the scene, once it has a length.
  std::vector<double> finished_at;  ///< For each panel, when it last finished.
};

}  // namespace pathreel::timeline
