#pragma once

#include <fmt/format.h>

#include <string>

#include "support/lesson.hpp"

namespace pathreel::test {

inline const std::string explained = "look: {layout: explain}\n";

inline std::string caption_of(const std::string& yaml, std::int64_t step) {
  return Lesson(explained + yaml).at_step(step).panels[0].caption;
}

inline std::string on_map(const std::string& rows, const std::string& entry,
                          const std::string& more = "") {
  return fmt::format("grid: {{map: \"{}\"{}}}\nalgorithms: [{}]\n", rows, more, entry);
}

inline std::string on_graph(const std::string& edges, const std::string& entry) {
  return fmt::format("graph: {{edges: [{}], start: S, goal: G}}\nalgorithms: [{}]\n", edges, entry);
}

}  // namespace pathreel::test
