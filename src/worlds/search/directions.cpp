#include "worlds/search/directions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace pathreel::search {

void check_directions(const Value& order, Errors& errors) {
  if (!order.is_list() || !std::all_of(order.items.begin(), order.items.end(),
                                       [](const Value& item) { return item.is_scalar(); })) {
    errors.add(order.where,
               "order must be a list of directions; write it as [up, right, down, left], or for a "
               "graph as name or listed");
    return;
  }
  const std::vector<std::string> names = row_names(directions);
  std::array<bool, directions.size()> given{};
  for (const Value& item : order.items) {
    const auto found = std::find(names.begin(), names.end(), lower(trim(item.text)));
    if (found == names.end()) {
      errors.add(item.where, fmt::format("unknown direction {}; {}", in_quotes(item.text),
                                         suggest(item.text, names)));
      return;
    }
    if (std::exchange(given[found - names.begin()], true)) {
      errors.add(item.where, fmt::format("order names {} twice; name each direction once", *found));
      return;
    }
  }
  const bool has_diagonals = std::count(given.begin() + straight_directions, given.end(), true) > 0;
  std::vector<std::string> missing;
  for (const std::uint8_t index : default_direction_order) {
    if (!given[index] && (index < straight_directions || has_diagonals)) {
      missing.push_back(names[index]);
    }
  }
  if (!missing.empty()) {
    errors.add(order.where,
               fmt::format("order leaves out {}; name the four straight directions, or all eight",
                           listing(missing, "and")));
  }
}

std::vector<std::string> direction_names(const Options& options, const DirectionOrder& fallback,
                                         bool diagonals) {
  std::vector<std::string> given;
  if (options.given("order")) {
    for (const Value& item : options.value("order").items) {
      given.push_back(lower(trim(item.text)));
    }
  }
  std::vector<std::string> names;
  for (const std::uint8_t index : given.empty() ? fallback : direction_order(given)) {
    if (diagonals || index < straight_directions) {
      names.emplace_back(directions[index].name);
    }
  }
  return names;
}

DirectionOrder direction_order(const std::vector<std::string>& names) {
  DirectionOrder order = default_direction_order;
  std::ranges::sort(order, {}, [&](std::uint8_t index) {
    return std::pair(std::ranges::find(names, directions[index].name) - names.begin(), index);
  });
  return order;
}

}  // namespace pathreel::search
