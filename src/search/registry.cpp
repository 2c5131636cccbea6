#include <array>
#include <stdexcept>
#include <string>

#include "base/spelling.hpp"
#include "search/algorithm.hpp"
#include "search/lineup.hpp"

namespace pathreel::search {

extern const Algorithm bfs, dfs, iddfs, dijkstra, greedy, astar, idastar, bidirectional_bfs,
    bidirectional_astar, jps, theta, dstar_lite;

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
                                     &dstar_lite};

}  // namespace

std::span<const Algorithm* const> all_algorithms() { return algorithm_table; }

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

std::vector<AlgorithmInfo> algorithms() {
  std::vector<AlgorithmInfo> infos;
  infos.reserve(algorithm_table.size());
  for (const Algorithm* algorithm : algorithm_table) {
    infos.push_back({algorithm->name, algorithm->label, algorithm->summary, algorithm->options});
  }
  return infos;
}

std::string_view algorithm_name(std::string_view spelling) {
  const Algorithm* algorithm = find_algorithm(spelling);
  return algorithm == nullptr ? std::string_view() : algorithm->name;
}

}  // namespace pathreel::search
