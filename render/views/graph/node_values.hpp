#pragma once

#include <string>
#include <vector>

#include "paint/scene_context.hpp"
#include "worlds/graph/graph.hpp"

namespace pathreel::paint::graphs {

/// The number that a run's picture gives each node: the one that the search goes by.
class NodeValues {
 public:
  NodeValues(const SceneContext& context, const worlds::Graph& graph, const trace::Run& run);

  /// "f", "g", "h", or "d" for a depth.
  [[nodiscard]] std::string letter() const;
  /// The number alone, as in a disc: "413". Empty if the trace does not give it.
  [[nodiscard]] std::string bare(const trace::Event& arrival) const;
  /// With its letter, so that it is not taken for an edge's cost: "g=3".
  [[nodiscard]] std::string lettered(const trace::Event& arrival) const;
  /// The same, but in an explanation "1+4=5" for an f of whole numbers.
  [[nodiscard]] std::string named(const trace::Event& arrival) const;
  /// "h=4", or empty if the node's estimate is not known.
  [[nodiscard]] std::string estimate(trace::Node node) const;
  /// What stands in the place of `named` until the search reaches the node.
  [[nodiscard]] std::string unreached(trace::Node node) const;
  [[nodiscard]] bool shows_sums() const { return sums_; }

 private:
  const trace::Method& method_;
  trace::SortKey key_;
  int decimals_ = 2;
  bool sums_ = false;
  bool from_infinity_;
  std::vector<trace::Cost> estimates_;
};

}  // namespace pathreel::paint::graphs
