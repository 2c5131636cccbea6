#pragma once

#include <span>
#include <string_view>

#include "base/options.hpp"
#include "search/core/pseudocode.hpp"
#include "search/settings.hpp"
#include "trace/trace.hpp"

namespace pathreel::search {

struct Task;

/// All that the program knows of one algorithm. Each file in algorithms/ defines one.
struct Algorithm {
  std::string_view name;
  std::string_view label;
  std::string_view summary;
  std::span<const OptionSpec> options;

  /// Says what it is, with these settings, for those who draw it.
  void (*describe)(const Settings&, trace::Method&, Pseudocode&) = nullptr;
  Route (*search)(Task&) = nullptr;

  /// Its solution of a puzzle is a shortest one, unless its weight is above 1.
  bool shortest = false;
  bool deepening = false;  ///< It tries one line at a time, under a rising bound.
  bool grids_only = false;
  bool equal_costs = false;  ///< It needs equal cell costs and diagonals of √2.
  bool any_angle = false;    ///< Its route lists corners.
  bool repairs = false;      ///< It mends its last plan when the world changes.
};

/// In the order of `list`.
std::span<const Algorithm* const> all_algorithms();

/// By any spelling; null if there is none.
const Algorithm* find_algorithm(std::string_view spelling);
const Algorithm& algorithm_of(const Entry& entry);

}  // namespace pathreel::search
