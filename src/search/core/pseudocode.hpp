#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "search/core/nodes.hpp"
#include "search/core/settings.hpp"

namespace pathreel::search {

/// An algorithm's pseudocode, and which line each kind of event lights.
class Pseudocode {
 public:
  /// Adds a line. Indent by two spaces a level.
  void add(std::string text, std::initializer_list<EventKind> kinds = {}) {
    text_.push_back(std::move(text));
    for (const EventKind kind : kinds) {
      lines_[static_cast<std::size_t>(kind)] = last_line();
    }
  }
  /// Adds the line that pushes the search's first node.
  void add_start(std::string text) {
    add(std::move(text));
    start_line_ = last_line();
  }
  /// Adds the line that ends the search at an expanded goal, unless the settings have none.
  void add_goal_test(const Settings& settings) {
    if (settings.has_goal && !settings.test_on_push) {
      add("  if node is the goal: return path");
    }
  }
  /// Adds the line that keeps a tree search from going in circles, if the settings have one.
  void add_cycle_test(const Settings& settings) {
    if (settings.prune == Prune::cycles) {
      add("    skip it if it is on the path");
    }
  }
  /// Adds the line that gives a waiting node a new key, though its cost is the same.
  void add_rekey(std::string text) {
    add(std::move(text));
    rekey_line_ = last_line();
  }

  [[nodiscard]] const std::vector<std::string>& text() const { return text_; }
  [[nodiscard]] std::uint8_t line(EventKind kind) const {
    return lines_[static_cast<std::size_t>(kind)];
  }
  [[nodiscard]] std::uint8_t start_line() const { return start_line_; }
  [[nodiscard]] std::uint8_t rekey_line() const { return rekey_line_; }

 private:
  [[nodiscard]] std::uint8_t last_line() const { return static_cast<std::uint8_t>(text_.size()); }

  std::vector<std::string> text_;
  std::array<std::uint8_t, trace::event_kinds> lines_{};
  std::uint8_t start_line_ = 0;
  std::uint8_t rekey_line_ = 0;
};

}  // namespace pathreel::search
