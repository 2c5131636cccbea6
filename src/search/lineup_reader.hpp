#pragma once

#include <cstddef>
#include <vector>

#include "search/core/algorithm.hpp"

namespace pathreel::search {

inline constexpr std::size_t max_entries = 64;
inline constexpr std::size_t max_id_length = 40;

/// Reads an `algorithms` list; `shared` is the `search` mapping, or null.
std::vector<Entry> read_lineup(const Value& list, const Value& shared, Errors& errors);

}  // namespace pathreel::search
