#pragma once

#include <filesystem>
#include <string>

#include "../worlds.hpp"
#include "worlds/graph/graph.hpp"

namespace pathreel::test {

/// From the mapping under a scenario's `graph`.
inline worlds::Graph graph_from(const std::string& mapping, std::uint64_t seed = 1,
                                const std::filesystem::path& folder = ".") {
  Notices notices;
  return worlds::graph_of(*spec_of("graph: " + mapping, folder)->build(seed, false, notices));
}

}  // namespace pathreel::test
