#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/core/algorithm.hpp"
#include "search/lineup_reader.hpp"
#include "search/registry.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::search {

/// The `algorithms` list for a scenario that gives none.
Value default_lineup(const worlds::WorldKind& kind);

/// Works out the settings of an entry that is no trace. The entry must outlive the result.
SearchSetup set_up(const Entry& entry, const trace::World& world);

/// Refuses an entry that cannot be right on this world with an InputError, and warns of a
/// doubtful one.
void check_lineup(std::span<const Entry> lineup, const trace::World& world, Notices& notices);

/// The entry that one item of a lineup names; empty if this world refuses it.
std::optional<Entry> entry_for(const Value& item, const trace::World& world);

/// The entry as a mapping with `use`, `id`, `label` and every option in force on this world.
Value resolved(const Entry& entry, const trace::World& world);

/// Writes the entry's neighbour order, heuristic scale and coin factor into `method`.
void describe_moves(const Entry& entry, const trace::World& world, trace::Method& method);

/// A generous guess at the bytes that running and recording the lineup takes.
std::uint64_t memory_needed(std::span<const Entry> lineup, const trace::World& world);

/// Runs a checked lineup and judges each result. Safe to call from several threads.
std::vector<trace::Run> run_lineup(std::span<const Entry> lineup, const trace::World& world,
                                   const RunSettings& settings);

}  // namespace pathreel::search
