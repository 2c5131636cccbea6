#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "trace/trace.hpp"

namespace pathreel::paint {

/// A run as a student would write it out.
struct StepTable {
  std::vector<std::string> headings;
  /// The step, the node expanded, its values, and last what joins the frontier or improves.
  std::vector<std::vector<std::string>> rows;
};

/// The recorded steps from `first` to `last`.
StepTable tabulate_steps(const trace::World& world, const trace::Run& run, std::int64_t first,
                         std::int64_t last);

}  // namespace pathreel::paint
