#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/location.hpp"
#include "base/place_name.hpp"

namespace pathreel::story {

enum class Trigger : std::uint8_t { step, end, found, tie, improvement, iteration, replan };

struct Quiz {
  bool next = false;  ///< "Which cell comes next?", answered from the trace.
  std::string ask;
  std::vector<std::string> choices;
  std::size_t answer = 0;  ///< Into `choices`.
  double countdown = 5;    ///< Seconds.
};

/// Something that happens at one moment of a scene. Its texts may hold `{figures}`.
struct Cue {
  Trigger trigger = Trigger::step;
  std::int64_t step = 0;
  int nth = 1;     ///< Which occurrence of an event fires it.
  std::string of;  ///< An entry's id; empty for whichever comes first.
  std::string say;
  std::optional<double> hold;          ///< Seconds; by default long enough to read.
  std::vector<PlaceName> highlight;    ///< As typed; the world resolves them.
  std::optional<double> speed;         ///< Steps a second from here on.
  std::optional<std::int64_t> rewind;  ///< The step to go back to.
  std::optional<Quiz> quiz;
  Location where;
  Location say_where;
};

}  // namespace pathreel::story
