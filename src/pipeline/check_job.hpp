#pragma once

#include "pipeline/loaded_job.hpp"

namespace pathreel::pipeline {

/// Throws the InputError that rendering the job would, as far as that can be told without a
/// study or a needless search. Returns the worlds that it built.
std::vector<trace::Problem> check_job(const LoadedJob& loaded, int threads, Notices& notices);

}  // namespace pathreel::pipeline
