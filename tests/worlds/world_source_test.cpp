#include "worlds/world_source.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"

namespace pathreel::worlds {
namespace {

TEST(WorldSource, EveryListNamesOnlyKeysOfItsKind) {
  for (const WorldKind& kind : world_kinds()) {
    const WorldSource& source = kind.source;
    std::vector<std::string_view> lists{source.origin_keys, source.replacing_keys, source.node_keys,
                                        source.block_keys};
    for (const RivalKeys& row : source.rival_keys) {
      lists.insert(lists.end(), {row.key, row.rivals});
    }
    // An entry's table of estimates is by name too.
    std::vector<std::string> with_heuristic = row_names(source.keys());
    with_heuristic.emplace_back("heuristic");
    EXPECT_THAT(split_words(source.name_keys), testing::IsSubsetOf(with_heuristic)) << kind.name;
    for (const std::string_view list : lists) {
      EXPECT_THAT(split_words(list), testing::IsSubsetOf(row_names(source.keys()))) << kind.name;
    }
  }
}

}  // namespace
}  // namespace pathreel::worlds
