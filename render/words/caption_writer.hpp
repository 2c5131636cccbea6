#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "trace/replay.hpp"
#include "words/caption_text.hpp"

namespace pathreel::words {

/// What is said of one step of a run.
struct Caption {
  std::string text;
  std::string brief;   ///< For a pace at which `text` could not be read.
  bool fresh = false;  ///< False for the result of a run that finished earlier.
  double lead = 0;     ///< The share of `text` that comes before the expansion's consequences.
  std::size_t lead_end = 0;  ///< The same in bytes.
  /// Where `text` goes on to name the next node, as in iterative deepening.
  std::size_t spoiler = std::string::npos;
  std::vector<Mention> mentions;
  std::vector<Mention> brief_mentions;

  /// Puts `brief` in the place of `text`.
  void shorten();
  void cut_spoiler();
};

/// The events that one caption tells of. At most one of them is an expansion.
struct CaptionSpan {
  std::size_t begin = 0;
  std::size_t end = 0;
  bool was_finished = false;  ///< The run was over before them.
  bool finished = false;      ///< The run is over after them.
  bool names_next = false;    ///< The last of them gives away the node that is expanded next.
};

/// Puts a run's steps into words. It knows only what the run's method says of itself.
class CaptionWriter {
 public:
  /// The world and the run must outlive it.
  CaptionWriter(const trace::World& world, const trace::Run& run);

  /// Quickest when the spans come in order.
  Caption describe(const CaptionSpan& span);

 private:
  /// The replay stands just before the expansion.
  void describe_expansion(const CaptionSpan& span, CaptionText& text, Caption& caption);

  const trace::World* world_;
  const trace::Run* run_;
  trace::Replay replay_;
};

}  // namespace pathreel::words
