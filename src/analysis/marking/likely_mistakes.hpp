#pragma once

#include <functional>
#include <string>

#include "analysis/marking/follower.hpp"
#include "search/core/algorithm.hpp"

// A mistake is named only if it explains the whole run: the run is marked again as a program with
// that mistake would see it, and must then pass.
namespace pathreel::marking {

/// For a run that is wrong even under leniency: "x and y are swapped in the heuristic". Empty if
/// no known mistake explains it.
std::string likely_mistake(const CheckerRow& row, const search::SearchSetup& setup,
                           const trace::World& world, const trace::Run& run);

/// The mistake in listing a path whose repair makes the result pass; empty if there is none.
std::string likely_path_mistake(const trace::World& world, const trace::Result& result,
                                const std::function<bool(const trace::Result&)>& passes);

}  // namespace pathreel::marking
