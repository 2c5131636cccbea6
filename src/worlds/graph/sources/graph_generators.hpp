#pragma once

#include <span>
#include <string_view>

#include "base/options.hpp"
#include "worlds/graph/sources/graph_draft.hpp"
#include "worlds/random.hpp"

namespace pathreel::worlds {

/// What a seed gives is a promise: the draws of a generator can never change.
struct GraphGenerator {
  std::string_view name;
  std::string_view summary;
  std::span<const OptionSpec> options;
  GraphDraft (*generate)(const Options& options, Random& random);
  /// Gives the graph its own heuristic, once its goals are known. It may be null.
  void (*add_heuristic)(Graph& graph);
};

std::span<const GraphGenerator> graph_generator_table();

}  // namespace pathreel::worlds
