#pragma once

#include <string>
#include <vector>

#include "trace/trace.hpp"

namespace pathreel::paint {

/// The values that a table of a method's nodes shows, with the one it goes by last.
std::vector<trace::SortKey> shown_keys(const trace::Method& method);
/// "g", "h" or "f"; "depth" for a g that counts moves.
std::string key_heading(trace::SortKey key, const trace::Method& method);
std::string key_text(const trace::Event& event, trace::SortKey key, const trace::Method& method);

}  // namespace pathreel::paint
