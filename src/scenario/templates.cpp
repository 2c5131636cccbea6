#include "scenario/templates.hpp"

#include <vector>

#include "base/text.hpp"

namespace pathreel::scenario {

std::string_view Template::summary() const { return trim(text.substr(1, text.find('\n'))); }

std::span<const Template> templates() {
  static const std::vector<Template> table{
#include "template_rows.inc"
  };
  return table;
}

}  // namespace pathreel::scenario
