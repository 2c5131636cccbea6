#pragma once

#include <vector>

#include "pipeline/loaded_job.hpp"
#include "scenario/scenario.hpp"

namespace pathreel::pipeline {

/// For the job of a scenario with `class`: a job for each student, on a world of their own.
std::vector<scenario::Job> student_jobs(const scenario::Job& pattern,
                                        const scenario::Overrides& overrides);

/// Moves the outputs that a whole class shares from its students' jobs into one more job. A
/// student's job that has no output left is dropped. Any other jobs come back as they are.
std::vector<LoadedJob> with_class_job(std::vector<LoadedJob> jobs);

}  // namespace pathreel::pipeline
