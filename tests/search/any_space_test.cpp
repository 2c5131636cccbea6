#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <span>
#include <vector>

#include "search/algorithms/best_first.hpp"

namespace pathreel::search {
namespace {

/// A start that leads to each of many nodes, which all lead to the goal. Its edges are stored.
class FanSpace {
 public:
  explicit FanSpace(Node width) : edges_(width + 2) {
    for (Node middle = 1; middle <= width; ++middle) {
      edges_[0].push_back({middle, middle * unit_cost});
      edges_[middle].push_back({width + 1, 2 * unit_cost * (width - middle)});
    }
  }

  [[nodiscard]] std::size_t size() const { return edges_.size(); }
  [[nodiscard]] static Node start() { return 0; }
  [[nodiscard]] bool is_goal(Node node) const { return node + 1 == size(); }
  [[nodiscard]] std::span<const Edge> neighbours(Node node) const { return edges_[node]; }
  [[nodiscard]] static Cost estimate(Node /*node*/) { return 0; }

 private:
  std::vector<std::vector<Edge>> edges_;
};

TEST(Spaces, ANodeMayHaveAThousandNeighbours) {
  FanSpace space(1000);
  RunCounters counters(no_limit);
  // The way through node n costs 2000 - n, so the last neighbour is the best.
  EXPECT_THAT(best_first(space, Listener<false>(counters), trace::SortKey::g, Settings{}),
              testing::ElementsAre(0, 1000, 1001));
  EXPECT_EQ(counters.counts.generated, 1002);
}

}  // namespace
}  // namespace pathreel::search
