#pragma once

#include <span>
#include <string_view>

namespace pathreel::scenario {

/// A commented starter scenario, from scenarios/templates.
struct Template {
  std::string_view name;
  std::string_view text;

  /// Its first line, without the `#`.
  [[nodiscard]] std::string_view summary() const;
};

/// By name.
std::span<const Template> templates();

}  // namespace pathreel::scenario
