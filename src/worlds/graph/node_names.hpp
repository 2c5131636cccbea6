#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace pathreel::worlds {

/// Natural order: "2" comes before "10", and "a" between "A" and "B". No two names tie.
bool name_before(std::string_view a, std::string_view b);

/// "the goal 'Sibu' is not a node of the graph; did you mean 'Sibiu'?". There must be some names.
std::string unknown_node_message(std::string_view role, std::string_view name,
                                 std::span<const std::string> names);

/// "A -> B" or "A -- B", in its parts.
struct EdgeName {
  std::string_view from;
  std::string_view to;
  bool both_ways = false;
};

/// Parts the text at its first arrow, preferring one with a space on each side. Empty without one.
std::optional<EdgeName> split_edge_name(std::string_view text);

}  // namespace pathreel::worlds
