#pragma once

#include <array>

#include "base/options.hpp"

/// The options from which each algorithm picks its own.
namespace pathreel::search::option {

inline constexpr OptionSpec order{
    "order", OptionType::any, "",
    "The order of the neighbours, as in [up, right, down, left]; on a graph, name or listed"};
inline constexpr OptionSpec goal_test{"goal_test", OptionType::choice, "pop",
                                      "Test for the goal as a node is expanded, or as it is pushed",
                                      "pop push"};
inline constexpr OptionSpec mark{"mark", OptionType::choice, "push",
                                 "When a node is marked and its parent fixed", "push pop"};
inline constexpr OptionSpec ties{"ties", OptionType::choice, "low-h",
                                 "Of equal priorities: the lower h, the first in or the last in",
                                 "low-h fifo lifo"};
inline constexpr OptionSpec reopen{"reopen", OptionType::flag, "false",
                                   "Expand a node again if a cheaper way to it turns up"};
/// Its choices are the heuristics of every kind of world. A table of estimates may stand in their
/// place.
inline constexpr OptionSpec heuristic{
    "heuristic", OptionType::choice, "",
    "The estimate of the cost to go; by default, the world's own",
    "manhattan octile chebyshev euclidean zero misplaced linear-conflict straight-line table"};
inline constexpr OptionSpec weight{
    "weight", OptionType::number, "1", "Multiplies the heuristic", "", 0, 1000};
inline constexpr OptionSpec greed{
    "greed", OptionType::number, "0", "How much cheaper a coin makes its cell seem", "", 0, 100};
inline constexpr OptionSpec prune{
    "prune", OptionType::choice, "",
    "Skip any node that was reached, only one on its own path, or none", "reached cycles none"};
inline constexpr OptionSpec limit{
    "limit", OptionType::integer, "", "No child lies deeper than this many moves", "", 0, 1e9};
inline constexpr OptionSpec recursive{"recursive", OptionType::flag, "",
                                      "Go down the first neighbour first; on a graph, the default"};
inline constexpr OptionSpec width{
    "width", OptionType::integer, "3", "How many nodes of each level are kept", "", 1, 1e9};
inline constexpr OptionSpec budget{
    "budget", OptionType::integer, "", "The most expansions that the run may make", "", 1};
inline constexpr OptionSpec record{
    "record", OptionType::integer, "", "The most steps that the trace keeps in full", "", 1};

inline constexpr std::array all{heuristic, weight, greed,     ties,  reopen, goal_test, mark,
                                prune,     limit,  recursive, width, order,  budget,    record};

}  // namespace pathreel::search::option
