#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "trace/world_records.hpp"

namespace pathreel::trace::file {

/// Long lists of nodes are split over records of this many.
inline constexpr std::size_t nodes_a_line = 50;

/// These leave out what a reader assumes: empty text, false and an unknown cost.
void add_text(JsonObject& object, std::string_view key, std::string_view text);
void add_flag(JsonObject& object, std::string_view key, bool flag);
void add_cost(JsonObject& object, std::string_view key, Cost cost);

std::string nodes_json(const NodeWriter& writer, std::span<const Node> nodes);

/// Writes every record of a run, from its head to its result.
void write_run(const Run& run, const NodeWriter& nodes, LineWriter& lines);

}  // namespace pathreel::trace::file
