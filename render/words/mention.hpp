#pragma once

#include <cstddef>
#include <cstdint>

#include "trace/event.hpp"

namespace pathreel::words {

/// What a named node is in this step, which gives its name and its mark in the world one colour.
enum class MentionRole : std::uint8_t {
  current,      ///< It is being expanded.
  frontier,     ///< It joins the frontier.
  improved,     ///< It has a cheaper way now.
  passed_over,  ///< It was looked at and left alone, or dropped.
  over_bound,   ///< It lies beyond a bound or a depth limit.
  on_path,
  on_cycle,
  other,  ///< A parent, say.
};

/// The bytes `begin` to `end` of a text are the name of a node.
struct Mention {
  std::size_t begin = 0;
  std::size_t end = 0;
  trace::Node node = trace::no_node;
  MentionRole role = MentionRole::other;
  bool operator==(const Mention&) const = default;
};

}  // namespace pathreel::words
