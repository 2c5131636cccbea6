#pragma once

#include <string>

#include "search/core/pseudocode.hpp"
#include "search/core/settings.hpp"

namespace pathreel::search {

/// The lines that choose which neighbours a blind search goes on to.
inline void write_blind_choice(const Settings& settings, Pseudocode& code) {
  code.add(settings.prune == Prune::reached ? "  for each unmarked neighbour:"
                                            : "  for each neighbour:");
  code.add_cycle_test(settings);
  if (settings.limit != no_limit) {
    code.add("    skip it if deeper than " + std::to_string(settings.limit), {EventKind::cut});
  }
}

/// The pseudocode of BFS and DFS, which differ only in which node they take.
inline void write_blind_search(bool stack, const Settings& settings, Pseudocode& code) {
  const std::string frontier = stack ? "stack" : "queue";
  const bool marks_on_push = settings.prune == Prune::reached && !settings.mark_on_pop;
  code.add_start(frontier + (marks_on_push ? " = [start]; mark start" : " = [start]"));
  code.add("while " + frontier + " is not empty:");
  code.add(std::string(stack ? "  node = take the newest" : "  node = take the oldest") +
               (settings.mark_on_pop ? "; mark it" : ""),
           {EventKind::expand});
  code.add_goal_test(settings);
  write_blind_choice(settings, code);
  if (!settings.mark_on_pop) {
    code.add((marks_on_push ? "    mark it; add it to the " : "    add it to the ") + frontier,
             {EventKind::push});
  } else if (stack) {
    code.add("    if on the stack: move it to top", {EventKind::improve});
    code.add("    else: add it to the stack", {EventKind::push});
  } else {
    code.add("    if not in the queue: add it", {EventKind::push});
  }
  if (settings.test_on_push) {
    code.add("    if it is the goal: return path");
  }
}

}  // namespace pathreel::search
