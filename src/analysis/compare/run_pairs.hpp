#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/compare/run_view.hpp"

namespace pathreel::compare {

/// A trace, and what to call it.
struct NamedTrace {
  const trace::Trace* trace = nullptr;
  std::string name;
};

struct RunPair {
  RunView first;
  RunView second;
};

struct RunPairs {
  std::vector<RunPair> pairs;
  std::vector<std::string> unpaired;  ///< A sentence for each run that the other trace lacks.
};

/// Which runs of one or two traces to compare. Two `ids` name a run on each side, and one names it
/// on both. With none, runs pair by id. A trace with one run needs no name. Where that leaves
/// nothing to compare, it is an InputError.
RunPairs pair_runs(std::span<const NamedTrace> traces, std::span<const std::string> ids);

}  // namespace pathreel::compare
