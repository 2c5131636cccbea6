#pragma once

#include <string>
#include <string_view>

#include "trace/trace.hpp"

namespace pathreel::words {

/// "queue", "stack" or "frontier".
std::string_view frontier_noun(const trace::Method& method);

/// The value that a method goes by: a heap's first key, or what a bound is set on.
trace::SortKey leading_key(const trace::Method& method);
/// "f", "g" or "h".
std::string_view key_name(trace::SortKey key);

/// Figures come with a hyphen, as a terminal shows them.
std::string with_true_minus(std::string figure);
/// A cost to two decimals, with the language's decimal mark.
std::string local_cost(trace::Cost cost, int decimals = 2);
/// A cost as a caption says it: "12.73", or on a map of streets "4.78 km". A count of moves has no
/// unit.
std::string amount(const trace::World& world, trace::Cost cost, bool counts_moves = false);
/// The same for the cost of a whole path.
std::string path_amount(const trace::World& world, double cost);
/// The moves in the order that they are tried: "up, down, left, right".
std::string order_of(const trace::Method& method);
/// Whether it is hill climbing: a beam of one that goes by h alone.
bool climbs(const trace::Method& method);
/// What a caption calls a node: `World::node_name` in the language, or the streets that meet there.
std::string name_of(const trace::World& world, trace::Node node);
/// "3 cells".
std::string count_of_nodes(const trace::World& world, std::int64_t count);
/// The words for an outcome in one place, such as "verdict": the key `outcome.NAME.PLACE`.
std::string outcome_phrase(trace::Outcome outcome, std::string_view place);

}  // namespace pathreel::words
