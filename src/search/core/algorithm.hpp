#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/options.hpp"
#include "search/core/pseudocode.hpp"
#include "search/core/settings.hpp"
#include "trace/trace.hpp"

namespace pathreel::search {

/// It lists the space of every kind of world, so worlds/search/spaces.hpp defines it.
struct SearchRequest;

/// All that the program knows of one algorithm. The files in search/algorithms define them.
struct Algorithm {
  std::string_view name;
  std::string_view label;
  std::string_view summary;
  std::span<const OptionSpec> options;

  /// Writes what a picture must know of it with these settings: its frontier and its pseudocode.
  void (*describe)(const Settings&, trace::Method&, Pseudocode&) = nullptr;
  Route (*search)(SearchRequest&) = nullptr;

  /// Where all moves cost the same, its path is a shortest one, unless its weight is above 1.
  bool shortest = false;
  bool deepening = false;      ///< It tries one path at a time, under a rising bound.
  std::string_view only_for;   ///< The one kind of world that it was made for; empty for any.
  bool equal_costs = false;    ///< It needs every node to cost the same.
  bool any_angle = false;      ///< Its route lists corners.
  bool repairs = false;        ///< It mends its last plan when the world changes.
  bool ignores_costs = false;  ///< It counts moves, so a negative cost does it no harm.
  bool takes_negative_costs = false;
  bool needs_goal = false;  ///< It cannot take a step without one.
};

/// One item of a scenario's `algorithms`: an algorithm with its options.
struct Entry {
  std::string id;
  std::string label;
  std::string algorithm;
  Options options;
  Location where;
  /// For `{trace: FILE}`, which has no algorithm: the file, found from the scenario's folder.
  std::filesystem::path trace_file{};
  /// For such an entry: its run in a stored trace, which then stands in for the file.
  const trace::Run* stored_run = nullptr;
  const trace::World* stored_world = nullptr;  ///< Of that run.

  [[nodiscard]] bool is_trace() const { return !trace_file.empty(); }
};

/// An entry that is ready for one world.
struct SearchSetup {
  const Entry& entry;
  const Algorithm& algorithm;
  Settings settings;

  /// Reports "ALGORITHM `reason`" at one of the entry's keys, or at the entry.
  void refuse(Errors& errors, const std::string& reason, std::string_view key = "") const {
    errors.add(entry.options.where(key), entry.algorithm + " " + reason);
  }
};

}  // namespace pathreel::search
