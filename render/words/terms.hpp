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

/// A cost to two decimals, with the language's decimal mark.
std::string local_cost(trace::Cost cost, int decimals = 2);
/// `World::node_name` in the language.
std::string name_of(const trace::World& world, trace::Node node);
/// "3 cells".
std::string count_of_nodes(const trace::World& world, std::int64_t count);
/// The words for an outcome in one place, such as "verdict": the key `outcome.NAME.PLACE`.
std::string outcome_phrase(trace::Outcome outcome, std::string_view place);

/// Adds a sentence, with its capital and its full stop. An empty one adds nothing.
void add_sentence(std::string& text, std::string sentence);
/// Adds sentences that are whole already.
void add_sentences(std::string& text, const std::string& more);

}  // namespace pathreel::words
