#include "search/algorithms/deepening.hpp"
#include "search/core/priority_frontier.hpp"

namespace pathreel::search {

constexpr std::array idastar_options{option::heuristic, option::weight, option::greed,
                                     option::order,     option::budget, option::record};

extern const Algorithm idastar{
    .name = "idastar",
    .label = "IDA*",
    .summary = "Iterative deepening on g + h: the cheapest path, in little memory",
    .options = idastar_options,
    .describe =
        [](const Settings& settings, trace::Method& method, Pseudocode& code) {
          describe_deepening(priority_formula(trace::SortKey::f, settings), method, code);
        },
    .search = [](Task& task) { return iterative_deepening(task, /*informed=*/true); },
    .shortest = true,
    .deepening = true,
};

}  // namespace pathreel::search
