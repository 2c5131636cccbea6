#pragma once

#include "pipeline/task.hpp"

namespace pathreel::pipeline {

/// A world of a task with the results of the entries that the task asks for. It has no events.
struct Lineup {
  std::uint64_t seed = 1;
  trace::Problem problem;
};

/// One for each problem; for a stored trace, only what `--algorithms` has left in its scenes.
/// With `--scene`, only the runs of that scene.
std::vector<Lineup> lineups_of(const Task& task, const trace::Trace& trace);

/// The id of the entry that a user means by an id or an algorithm's name, or an InputError.
std::string find_entry(std::span<const Lineup> lineups, const std::string& name);

}  // namespace pathreel::pipeline
