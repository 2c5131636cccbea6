#include "search/algorithms/best_first.hpp"

namespace pathreel::search {

constexpr std::array astar_options{option::heuristic, option::weight, option::greed,
                                   option::ties,      option::reopen, option::goal_test,
                                   option::order,     option::budget, option::record};

extern const Algorithm astar{
    .name = "astar",
    .label = "A*",
    .summary = "The cheapest path, steered by a heuristic; with a weight, sooner but dearer",
    .options = astar_options,
    .describe =
        [](const Settings& settings, trace::Method& method, Pseudocode& code) {
          describe_best_first(trace::SortKey::f, settings, method, code);
        },
    .search = [](Task& task) { return best_first(task, trace::SortKey::f); },
    .shortest = true,
};

}  // namespace pathreel::search
