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

/// Adds a sentence, with its capital and its full stop. An empty one adds nothing.
void add_sentence(std::string& text, std::string sentence);
/// Adds sentences that are whole already.
void add_sentences(std::string& text, const std::string& more);

}  // namespace pathreel::words
