#include "search/algorithms/best_first.hpp"

namespace pathreel::search {

constexpr std::array greedy_options{option::heuristic, option::greed, option::ties,
                                    option::goal_test, option::order, option::budget,
                                    option::record};

extern const Algorithm greedy{
    .name = "greedy",
    .label = "Greedy",
    .summary = "Greedy best-first search: heads for what looks nearest, to some path",
    .options = greedy_options,
    .describe =
        [](const Settings& settings, trace::Method& method, Pseudocode& code) {
          describe_best_first(trace::SortKey::h, settings, method, code);
        },
    .search = [](Task& task) { return best_first(task, trace::SortKey::h); },
};

}  // namespace pathreel::search
