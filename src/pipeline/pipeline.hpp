#pragma once

#include <span>
#include <string>

#include "pipeline/batch/batch.hpp"
#include "pipeline/batch/watch.hpp"

namespace pathreel::pipeline {

/// Renders files and folders. A job that fails does so alone. What is wrong with the batch as a
/// whole, such as two jobs that would write one file, is an InputError before any work.
/// A `watch` is given the files that the scenarios name, before they are read.
BatchSummary render_batch(std::span<const std::string> inputs, const BatchSettings& settings,
                          BatchListener& listener, Watch* watch = nullptr);

}  // namespace pathreel::pipeline
