#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "trace/trace.hpp"

namespace pathreel::stats {

/// The figures of a run, in the order of a table's columns.
enum class Measure : std::uint8_t {
  expanded,
  peak_frontier,
  peak_memory,
  moves,
  cost,
  penalty,
  coins,
  score,
  efficiency,
  generated,
  branching,
};

/// Which measures mean something on a world. No world has the last, whose measures are in JSON
/// and in studies of puzzles and graphs, but not in the table of a run.
enum class Scope : std::uint8_t { any, terrain, coins, studies };

struct MeasureInfo {
  Measure measure;
  std::string_view name;  ///< In JSON, CSV and expressions.
  std::string_view heading;
  int rank;  ///< Where room is short, the highest goes first.
  Scope needs;
};

inline constexpr std::array<MeasureInfo, 11> measures{{
    {Measure::expanded, "expanded", "Expanded", 0, Scope::any},
    {Measure::peak_frontier, "peak_frontier", "Peak frontier", 6, Scope::any},
    {Measure::peak_memory, "peak_memory", "Peak memory", 8, Scope::any},
    {Measure::moves, "moves", "Moves", 4, Scope::any},
    {Measure::cost, "cost", "Cost", 1, Scope::any},
    {Measure::penalty, "penalty", "Penalty", 7, Scope::terrain},
    {Measure::coins, "coins", "Coins", 3, Scope::coins},
    {Measure::score, "score", "Score", 2, Scope::coins},
    {Measure::efficiency, "efficiency", "Efficiency", 5, Scope::any},
    {Measure::generated, "generated", "Generated", 9, Scope::studies},
    {Measure::branching, "branching", "Branching factor", 10, Scope::studies},
}};

constexpr std::size_t index_of(Measure measure) { return static_cast<std::size_t>(measure); }
constexpr const MeasureInfo& info(Measure measure) { return measures[index_of(measure)]; }

/// The best that a lineup did on one world, which efficiency is measured against.
struct LineupBest {
  double length = 0;  ///< Of its shortest path: on plain ground, or without terrain in moves.
  double cost = 0;    ///< Of its cheapest path.
};

LineupBest best_of_lineup(std::span<const trace::Run> lineup);

/// A measure of the path has no value without one.
std::optional<double> value_of(Measure measure, const trace::Result& result,
                               const LineupBest& lineup_best);

/// Like the peaks, it is not known of someone else's trace that has no pushes.
std::optional<double> generated_of(const trace::Result& result);

/// Whether two figures differ by no more than rounding.
bool same(double a, double b);

Scope scope_of(const trace::World& world);

}  // namespace pathreel::stats
