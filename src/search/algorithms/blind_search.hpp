#pragma once

#include <array>
#include <string>

#include "search/core/pseudocode.hpp"
#include "search/core/settings.hpp"
#include "search/option_specs.hpp"

namespace pathreel::search {

inline constexpr std::array blind_search_options{option::goal_test, option::mark, option::order,
                                                 option::budget, option::record};

/// The pseudocode of BFS and DFS, which differ only in which node they take.
inline void write_blind_search(const std::string& frontier, const std::string& which,
                               const Settings& settings, Pseudocode& code) {
  code.add_start(frontier + (settings.mark_on_pop ? " = [start]" : " = [start]; mark start"));
  code.add("while " + frontier + " is not empty:");
  code.add("  node = take the " + which, {EventKind::expand});
  if (settings.mark_on_pop) {
    code.add("  skip it if marked; else mark it");
  }
  if (!settings.test_on_push) {
    code.add("  if node is the goal: return path");
  }
  code.add("  for each unmarked neighbour:");
  code.add(
      std::string(settings.mark_on_pop ? "    " : "    mark it; ") + "add it to the " + frontier,
      {EventKind::push, EventKind::improve});
  if (settings.test_on_push) {
    code.add("    if it is the goal: return path");
  }
}

}  // namespace pathreel::search
