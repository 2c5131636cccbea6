#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "search/core/algorithm.hpp"
#include "search/core/move_rules.hpp"

namespace pathreel::worlds {

struct HeuristicInfo {
  std::string_view name;
  std::string_view label;
  /// For `list`. Where an earlier kind has a heuristic of this name, it says only what differs.
  std::string_view summary;
};

/// How a kind of world is searched and marked. Each function gets a world of that kind.
/// The kind's space also has a place in worlds/search/spaces.hpp.
struct WorldSearch {
  std::span<const HeuristicInfo> heuristics;
  /// The `algorithms` list for a scenario that gives none.
  Value (*default_lineup)();
  /// Reports what is wrong with the value of an `order` option.
  void (*check_order)(const Value& order, Errors&);
  /// The entry's order of moves, and the heuristic, budget and record that it gets by default.
  search::Settings (*base_settings)(const trace::World&, const search::Entry&,
                                    const search::Algorithm&);
  /// Refuses an entry that cannot be right on this world, and warns of a doubtful one.
  void (*check)(const trace::World&, const search::SearchSetup&, Errors&, Notices&);
  /// Writes the heuristic scale and the coin factor, where they are not 1.
  void (*describe_costs)(const trace::World&, const search::SearchSetup&, trace::Method&);
  /// Runs each checked entry, and judges its result.
  std::vector<trace::Run> (*run)(const trace::World&, std::span<const search::SearchSetup>,
                                 const search::RunSettings&);
  /// A generous guess at the bytes that so many recorded runs take.
  std::uint64_t (*memory_needed)(const trace::World&, std::size_t entries);

  /// Names a search whose ties cannot be left open in marking: "a search with several goals".
  /// Empty if the world puts nothing in the way.
  std::string (*needs_strict_marking)(const trace::World&, const search::SearchSetup&);
  /// The rules for marking one run. The world and the run must outlive them.
  std::unique_ptr<search::MoveRules> (*move_rules)(const trace::World&, const search::Settings&,
                                                   const trace::Run&);
  /// A copy whose start and goals are drawn from the seed. With `keep_goal`, which a table of
  /// estimates calls for, only the start is.
  trace::SharedWorld (*with_drawn_ends)(const trace::World&, std::uint64_t seed, bool keep_goal);
};

}  // namespace pathreel::worlds
