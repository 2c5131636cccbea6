#include "search/algorithms/deepening.hpp"

namespace pathreel::search {

constexpr std::array iddfs_options{option::order, option::budget, option::record};

extern const Algorithm iddfs{
    .name = "iddfs",
    .label = "IDDFS",
    .summary = "Iterative deepening: the fewest moves, by depth-first searches that go ever deeper",
    .options = iddfs_options,
    .describe =
        [](const Settings& /*settings*/, trace::Method& method, Pseudocode& code) {
          method.counts_moves = true;
          describe_deepening("depth", method, code);
        },
    .search = [](Task& task) { return iterative_deepening(task, /*informed=*/false); },
    .shortest = true,
    .deepening = true,
};

}  // namespace pathreel::search
