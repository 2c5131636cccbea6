#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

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

/// Lays the file of strings, if there is one, over the catalogue.
void read_strings(story::Wording& wording);

/// Measures the narration and checks the size, images and fonts. It needs no search, so faults show
/// at once.
void read_media(story::Output& output);
std::vector<scenario::OutputSpec> with_media_read(std::vector<scenario::OutputSpec> specs);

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

/// Gives the study scenes of a job's outputs their charts. A study runs once, however many outputs
/// show it. `progress` is told the share of the worlds that has been searched.
void run_studies(PreparedOutputs& outputs, int threads, Notices& notices,
                 const std::function<void(double)>& progress);

}  // namespace pathreel::pipeline
