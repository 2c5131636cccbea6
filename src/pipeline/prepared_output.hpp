#pragma once

#include <map>
#include <optional>

#include "scenario/outputs/output_formats.hpp"
#include "scenario/scenario.hpp"
#include "timeline/timeline.hpp"
#include "trace/trace.hpp"

namespace pathreel::pipeline {

/// The medium that the table of formats gives.
scenario::Medium medium_of(story::Format format);

/// Whether the format holds pictures.
bool is_drawn(story::Format format);

/// False for a still that is picked by step, which is the same at any pace.
bool pace_matters(const story::Output& output);

/// An output with its timeline built and its dashboards worked out. Nothing is drawn yet, and its
/// study scenes still wait for `run_studies`.
struct PreparedOutput {
  /// The spec's media must have been read, and `runs` must outlive this. A cue that cannot fire is
  /// an InputError.
  PreparedOutput(scenario::OutputSpec spec, const trace::Trace& runs, Notices& notices);

  const trace::Trace& trace;
  story::Output output;
  std::map<std::size_t, scenario::StudySpec> studies;  ///< By the scene's index.
  double start_in_film = 0;  ///< For a clip: when its scene starts in the whole film.
  std::optional<timeline::Timeline> timeline;  ///< A trace file has none.
};

/// By their index among the job's outputs.
using PreparedOutputs = std::map<std::size_t, PreparedOutput>;

}  // namespace pathreel::pipeline
