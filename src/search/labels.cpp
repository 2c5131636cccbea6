#include "search/labels.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "search/heuristics.hpp"
#include "search/option_specs.hpp"

namespace pathreel::search {
namespace {

std::string option_phrase(const Options& options, std::string_view name) {
  const Value& value = options.value(name);
  if (name == "heuristic") {
    const auto known = std::find_if(heuristics.begin(), heuristics.end(),
                                    [&](const auto& info) { return info.name == value.text; });
    return std::string(known->label);
  }
  if (name == "reopen") {
    return options.flag(name) ? "reopens" : "never reopens";
  }
  if (name == "goal_test" || name == "mark") {
    return fmt::format("{} on {}", name == "mark" ? "mark" : "goal test", value.text);
  }
  if (name == "order") {
    return value.items.empty() ? "order" : lower(value.items.front().text) + " first";
  }
  if (name == "budget" || name == "record") {
    return fmt::format("{} {}", name, with_commas(options.integer(name)));
  }
  return name == "ties" ? value.text + " ties" : fmt::format("{} {}", name, value.text);
}

std::string distinction(const Entry& entry, const std::vector<Entry*>& namesakes) {
  std::string phrases;
  for (const OptionSpec& spec : option::all) {
    const auto differs = [&](const Entry* other) {
      return to_json(other->options.value(spec.name)) != to_json(entry.options.value(spec.name));
    };
    if (!entry.options.given(spec.name)) {
      continue;
    }
    // Greed makes "the cheapest path" dearer, so it is named even where it sets nothing apart.
    if ((spec.name == "greed" && entry.options.number("greed") > 0) ||
        std::any_of(namesakes.begin(), namesakes.end(), differs)) {
      phrases += (phrases.empty() ? "" : ", ") + option_phrase(entry.options, spec.name);
    }
  }
  return phrases.empty() ? "" : " (" + phrases + ")";
}

}  // namespace

void tell_apart(std::span<Entry* const> entries) {
  std::map<std::string, std::vector<Entry*>> by_label;
  for (Entry* entry : entries) {
    by_label[entry->label].push_back(entry);
  }
  std::map<std::string, int> uses;
  for (Entry* entry : entries) {
    entry->label += distinction(*entry, by_label[entry->label]);
    if (const int use = ++uses[entry->label]; use > 1) {
      entry->label += fmt::format(" #{}", use);
    }
  }
}

}  // namespace pathreel::search
