#pragma once

#include <span>
#include <string_view>

#include "trace/world.hpp"

namespace pathreel::worlds {

struct WorldSource;
struct WorldRecords;
struct WorldSearch;
struct WorldExports;

/// All that the program knows of one kind of world, apart from how it is drawn.
struct WorldKind {
  std::string_view name;
  const WorldSource& source;
  const WorldRecords& records;
  const WorldSearch& search;
  const WorldExports& exports;
};

std::span<const WorldKind> world_kinds();
const WorldKind& kind_of(const trace::World& world);

}  // namespace pathreel::worlds
