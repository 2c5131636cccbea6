#pragma once

#include <cstddef>
#include <vector>

#include "words/step_sentences.hpp"

namespace pathreel::words {

/// The neighbours that an expansion looked at and left alone. No event records them, so they are
/// worked out from the world and from what the search knew.
class PassedOver {
 public:
  PassedOver(const StepStory& story, const StepChanges& changes);

  /// Keeps room in the caption for the neighbour that teaches most, if there is one.
  void reserve() const;
  /// With `alone`, the step did nothing else, which needs a reason whatever the neighbours are.
  void tell(bool alone) const;

 private:
  void tell_waiting() const;

  const StepStory& story_;
  const trace::Event& expansion_;
  bool known_ = false;
  bool has_parent_ = false;               ///< It could go back the way it came.
  std::vector<trace::NextNode> waiting_;  ///< In passes, all that have been reached.
  std::vector<trace::Node> done_;         ///< Expanded, or on its own path; without its parent.
};

}  // namespace pathreel::words
