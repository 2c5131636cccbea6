#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <vector>

#include "scenario/scenario.hpp"
#include "trace/trace.hpp"

namespace pathreel::pipeline {

/// All that writing one output needs.
struct Rendering {
  const trace::Trace& trace;
  const story::Output& output;  ///< From `prepare_output`.
  std::filesystem::path destination;
  Notices& notices;
  int threads = 1;
  /// Told how many frames of how many are done. May be empty.
  std::function<void(std::int64_t, std::int64_t)> progress{};
  /// The job's outputs, for a snippet that shows them.
  std::span<const scenario::OutputSpec> siblings{};
};

/// Whether the format holds pictures.
bool is_drawn(story::Format format);

/// Measures the narration and checks the logos. It needs no search, so faults show at once.
void read_media(story::Output& output);

/// The output with its media read, its timing settled and its dashboards worked out; studies are
/// left to `add_studies`. A cue that cannot fire is an InputError. Nothing is drawn.
story::Output prepare_output(const scenario::OutputSpec& spec, const trace::Trace& trace,
                             Notices& notices);

/// Writes the output, whole or not at all, and returns its files.
std::vector<std::filesystem::path> write_output(const Rendering& rendering);

}  // namespace pathreel::pipeline
