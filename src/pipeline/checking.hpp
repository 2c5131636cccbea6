#pragma once

#include "pipeline/task.hpp"

namespace pathreel::pipeline {

/// Throws the InputError that rendering the task would, as far as that can be told without a
/// study or a needless search. Returns the worlds that it built.
std::vector<trace::Problem> check_task(const Task& task, int threads, Notices& notices);

}  // namespace pathreel::pipeline
