#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "search/core/algorithm.hpp"

namespace pathreel::search {

struct AlgorithmInfo {
  std::string_view name;
  std::string_view label;
  std::string_view summary;
  std::span<const OptionSpec> options;
};
/// In the order of `list`. Given a kind of world, only those that can search it.
std::vector<AlgorithmInfo> algorithms(std::string_view kind = "");

/// The keys of the `search` mapping: every option that any algorithm takes.
std::span<const OptionSpec> search_keys();

/// The name for any spelling, as "astar" for "A*"; empty if there is no such algorithm.
std::string_view algorithm_name(std::string_view spelling);

/// By any spelling; null if there is none.
const Algorithm* find_algorithm(std::string_view spelling);
const Algorithm& algorithm_of(const Entry& entry);

struct ListedHeuristic {
  std::string_view name;
  std::string_view label;
  std::string summary;  ///< It ends in "(grids)" if only that kind of world has it.
};
/// The heuristics of every kind of world, with each name once.
std::vector<ListedHeuristic> heuristic_list();

}  // namespace pathreel::search
