#include "search/registry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "base/spelling.hpp"
#include "search/option_specs.hpp"
#include "worlds/kinds.hpp"
#include "worlds/world_search.hpp"

namespace pathreel::search {

extern const Algorithm bfs, dfs, iddfs, dijkstra, greedy, astar, idastar, bidirectional_bfs,
    bidirectional_astar, jps, theta, dstar_lite, bellman_ford, hill_climbing, beam;

namespace {

constexpr std::array algorithm_table{&bfs,
                                     &dfs,
                                     &iddfs,
                                     &dijkstra,
                                     &greedy,
                                     &astar,
                                     &idastar,
                                     &bidirectional_bfs,
                                     &bidirectional_astar,
                                     &jps,
                                     &theta,
                                     &dstar_lite,
                                     &bellman_ford,
                                     &hill_climbing,
                                     &beam};

}  // namespace

std::span<const OptionSpec> search_keys() { return option::all; }

const Algorithm* find_algorithm(std::string_view spelling) {
  const std::string plain = plain_spelling(spelling);
  for (const Algorithm* algorithm : algorithm_table) {
    if (plain == plain_spelling(algorithm->name) || plain == plain_spelling(algorithm->label)) {
      return algorithm;
    }
  }
  return nullptr;
}

const Algorithm& algorithm_of(const Entry& entry) {
  for (const Algorithm* algorithm : algorithm_table) {
    if (algorithm->name == entry.algorithm) {
      return *algorithm;
    }
  }
  throw std::logic_error("an entry names no algorithm: " + entry.algorithm);
}

std::vector<AlgorithmInfo> algorithms(std::string_view kind) {
  std::vector<AlgorithmInfo> infos;
  infos.reserve(algorithm_table.size());
  for (const Algorithm* algorithm : algorithm_table) {
    if (kind.empty() || algorithm->only_for.empty() || algorithm->only_for == kind) {
      infos.push_back({algorithm->name, algorithm->label, algorithm->summary, algorithm->options});
    }
  }
  return infos;
}

std::string_view algorithm_name(std::string_view spelling) {
  const Algorithm* algorithm = find_algorithm(spelling);
  return algorithm == nullptr ? std::string_view() : algorithm->name;
}

std::vector<ListedHeuristic> heuristic_list() {
  std::vector<ListedHeuristic> list;
  for (const worlds::WorldKind& kind : worlds::world_kinds()) {
    for (const worlds::HeuristicInfo& own : kind.search.heuristics) {
      const auto has_it = [&](const worlds::WorldKind& other) {
        return std::ranges::count(other.search.heuristics, own.name, &worlds::HeuristicInfo::name) >
               0;
      };
      if (const auto listed = std::ranges::find(list, own.name, &ListedHeuristic::name);
          listed != list.end()) {
        listed->summary += fmt::format("; for a {}, {}", kind.name, own.summary);
      } else if (std::ranges::count_if(worlds::world_kinds(), has_it) > 1) {
        list.push_back({own.name, own.label, std::string(own.summary)});
      } else {
        list.push_back({own.name, own.label, fmt::format("{} ({}s)", own.summary, kind.name)});
      }
    }
  }
  return list;
}

}  // namespace pathreel::search
