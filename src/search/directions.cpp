#include "search/directions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "base/text.hpp"

namespace pathreel::search {
namespace {}  // namespace

Order read_order(const Value& value, Errors& errors) {
  if (!value.is_list() || !std::all_of(value.items.begin(), value.items.end(),
                                       [](const Value& item) { return item.is_scalar(); })) {
    errors.add(value.where,
               "order must be a list of directions; write it as [up, right, down, left]");
    return grid_order;
  }
  const std::vector<std::string> names = row_names(directions);
  std::vector<std::uint8_t> given;
  for (const Value& item : value.items) {
    const auto found = std::find(names.begin(), names.end(), lower(trim(item.text)));
    if (found == names.end()) {
      errors.add(item.where, fmt::format("unknown direction {}; {}", in_quotes(item.text),
                                         suggest(item.text, names)));
      return grid_order;
    }
    const auto index = static_cast<std::uint8_t>(found - names.begin());
    if (std::find(given.begin(), given.end(), index) != given.end()) {
      errors.add(item.where, fmt::format("order names {} twice; name each direction once", *found));
      return grid_order;
    }
    given.push_back(index);
  }
  const bool has_diagonals = std::any_of(
      given.begin(), given.end(), [](std::uint8_t index) { return index >= straight_directions; });
  std::vector<std::string> missing;
  for (const std::uint8_t index : grid_order) {
    if (std::find(given.begin(), given.end(), index) == given.end()) {
      given.push_back(index);
      if (index < straight_directions || has_diagonals) {
        missing.push_back(names[index]);
      }
    }
  }
  if (!missing.empty()) {
    errors.add(value.where,
               fmt::format("order leaves out {}; name the four straight directions, or all eight",
                           listing(missing, "and")));
  }
  Order order{};
  std::copy(given.begin(), given.end(), order.begin());
  return order;
}

Value order_value(const Order& order, bool diagonals) {
  Value list = Value::list();
  for (const std::uint8_t index : order) {
    if (diagonals || index < straight_directions) {
      list.items.push_back(Value::string(std::string(directions[index].name)));
    }
  }
  return list;
}

}  // namespace pathreel::search
