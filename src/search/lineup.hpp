#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/options.hpp"
#include "base/value.hpp"
#include "trace/trace.hpp"

namespace pathreel::search {

inline constexpr std::size_t max_entries = 64;
inline constexpr std::size_t max_id_length = 40;

struct AlgorithmInfo {
  std::string_view name;
  std::string_view label;
  std::string_view summary;
  std::span<const OptionSpec> options;
};
std::vector<AlgorithmInfo> algorithms();

/// The keys of the `search` mapping: every option that any algorithm takes.
std::span<const OptionSpec> search_keys();

/// The name for any spelling, as "astar" for "A*"; empty if there is no such algorithm.
std::string_view algorithm_name(std::string_view spelling);

/// One algorithm with its options.
struct Entry {
  std::string id;
  std::string label;
  std::string algorithm;
  Options options;
  Location where;
};

/// The `algorithms` list for a scenario that gives none.
Value default_lineup(bool puzzle);

/// Reads an `algorithms` list; `shared` is the `search` mapping, or null.
std::vector<Entry> read_lineup(const Value& list, const Value& shared, Errors& errors);

/// Refuses a pairing that cannot be right with an InputError, and warns of a doubtful one.
void check_lineup(std::span<const Entry> lineup, const trace::World& world, Notices& notices);

/// The entry as a mapping with `use`, `id`, `label` and every option in force on this world.
Value resolved(const Entry& entry, const trace::World& world);

/// Writes the entry's neighbour order, heuristic scale and coin factor into `method`.
void describe_moves(const Entry& entry, const trace::World& world, trace::Method& method);

struct RunSettings {
  bool record = true;  ///< Without it a run has only its result.
  int threads = 1;
  bool judge = true;  ///< Without it no result says whether it is optimal.
};

/// Runs a checked lineup and judges each result. Safe to call from several threads.
std::vector<trace::Run> run_lineup(std::span<const Entry> lineup, const trace::World& world,
                                   RunSettings settings);

}  // namespace pathreel::search
