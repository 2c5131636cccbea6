#pragma once

#include <filesystem>
#include <span>
#include "scenario/scenario.hpp"

namespace pathreel::scenario {

struct Resolving {
  bool standalone = false;            ///< Write maps out in place of their files' names.
  std::filesystem::path relative_to;  ///< The folder that paths are to be relative to.
};

/// The job as a scenario with every default filled in, which loads to the same problems and
/// outputs. The job is one that `load` gave, and `problems` holds its built worlds. Nothing of
/// `-o`, `--at` or `--scene` is in it.
Value resolved(const Job& job, std::span<const trace::Problem> problems, const Resolving& how);

}  // namespace pathreel::scenario
