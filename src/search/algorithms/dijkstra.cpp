#include "search/algorithms/best_first.hpp"

namespace pathreel::search {

constexpr std::array dijkstra_options{option::greed, option::ties,   option::goal_test,
                                      option::order, option::budget, option::record};

extern const Algorithm dijkstra{
    .name = "dijkstra",
    .label = "Dijkstra",
    .summary = "Uniform-cost search, also called ucs: the cheapest path",
    .options = dijkstra_options,
    .describe =
        [](const Settings& settings, trace::Method& method, Pseudocode& code) {
          describe_best_first(trace::SortKey::g, settings, method, code);
        },
    .search = [](Task& task) { return best_first(task, trace::SortKey::g); },
    .shortest = true,
};

}  // namespace pathreel::search
