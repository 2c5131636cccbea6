#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "trace/trace_file.hpp"
#include "trace/world.hpp"

namespace pathreel::worlds {

struct WorldSource;
struct WorldSearch;
struct WorldExports;

/// All that the program knows of one kind of world, apart from how it is drawn.
struct WorldKind {
  std::string_view name;
  const WorldSource& source;
  const trace::WorldRecords& records;
  const WorldSearch& search;
  const WorldExports& exports;
};

std::span<const WorldKind> world_kinds();
const WorldKind& kind_of(const trace::World& world);

/// `trace::read_trace` for every kind of world.
trace::Trace read_trace(const std::filesystem::path& file, const trace::World* assumed = nullptr,
                        const trace::TraceLimits& limits = {}, trace::Allowances allowances = {});

}  // namespace pathreel::worlds
