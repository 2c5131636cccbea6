#include "search/algorithms/best_first.hpp"

namespace pathreel::search {

Route best_first(Task& task, trace::SortKey priority) {
  return task.with_space([&](auto& space, auto listener) {
    return best_first(space, listener, priority, task.settings);
  });
}

void write_best_first_head(trace::SortKey priority, const Settings& settings, Pseudocode& code) {
  code.add_start("frontier = {start}");
  code.add("while frontier is not empty:");
  code.add("  node = take lowest " + priority_formula(priority, settings), {EventKind::expand});
  if (!settings.test_on_push) {
    code.add("  if node is the goal: return path");
  }
}

void write_relaxation(const Settings& settings, Pseudocode& code) {
  code.add("    if next is new: add it", {EventKind::push});
  code.add("    if waiting and cheaper: update it", {EventKind::improve});
  if (settings.reopen) {
    code.add("    if closed and cheaper: reopen it", {EventKind::reopen});
  }
}

void describe_best_first(trace::SortKey priority, const Settings& settings, trace::Method& method,
                         Pseudocode& code) {
  describe_priority(priority, settings, method);
  write_best_first_head(priority, settings, code);
  code.add("  for each neighbour next:");
  code.add("    g = g(node) + cost of the move");
  write_relaxation(settings, code);
  if (settings.test_on_push) {
    code.add("    if next is the goal: return path");
  }
}

}  // namespace pathreel::search
