#pragma once

#include "trace/replay.hpp"
#include "words/caption_text.hpp"
#include "words/step_changes.hpp"

namespace pathreel::words {

/// What the sentences of one caption are made from, and where they go.
struct StepStory {
  const trace::World& world;
  const trace::Run& run;
  const trace::Replay& replay;  ///< It stands just after the changes that are told.
  CaptionText& text;
};

/// What comes before a step's expansion, or in a step without one: a walk, a new plan, a new bound.
void tell_preparation(const StepStory& story, const StepChanges& changes);

/// What an expansion does that matters most. With `whole`, every neighbour has been looked at, so
/// one that no event names was passed over.
void tell_consequences(const StepStory& story, const StepChanges& changes, bool whole);

/// Where a search that keeps only its path goes next. `child` is the push that ends the step.
void tell_descent(const StepStory& story, const trace::Event& expansion, const trace::Event& child);

/// The cost `to` of a way that is one move longer than a way that costs `from`: "317 + 101 = 418".
std::string worked_cost(const StepStory& story, trace::Cost from, trace::Cost to);

/// How the run ended.
void tell_outcome(const StepStory& story);

}  // namespace pathreel::words
