#include "scenario/entries.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "scenario/merge.hpp"
#include "search/lineup.hpp"

namespace pathreel::scenario {

std::vector<std::string> entry_ids(const Value& list) {
  Errors unheard;
  std::vector<std::string> ids;
  for (search::Entry& entry : search::read_lineup(list, {}, unheard)) {
    ids.push_back(std::move(entry.id));
  }
  if (ids.size() != list.items.size()) {
    // The list is faulty and will be reported. A fair guess avoids errors that only follow on.
    ids.clear();
    for (const Value& item : list.items) {
      ids.push_back(item.is_map() ? under(item, has(item, "id") ? "id" : "use").text : item.text);
    }
  }
  return ids;
}

std::optional<std::size_t> find_id(std::span<const std::string> ids, std::string_view name) {
  auto found = std::find(ids.begin(), ids.end(), name);
  if (found == ids.end()) {
    found = std::find_if(ids.begin(), ids.end(), [&](const std::string& id) {
      return lower(id) == lower(name) || id == search::algorithm_name(name);
    });
  }
  if (found == ids.end() || name.empty()) {
    return std::nullopt;
  }
  return static_cast<std::size_t>(found - ids.begin());
}

Value pinned_entry(const Value& item, const std::string& id) {
  Value entry = item;
  if (!item.is_map()) {
    entry = Value::map();
    entry.where = item.where;
    entry.set("use", item);
  }
  if (!has(entry, "id") && !search::algorithm_name(under(entry, "use").text).empty()) {
    entry.set("id", Value::string(id)).where = item.where;
  }
  return entry;
}

Value lineup_of(const Value& settings) {
  if (has(settings, "algorithms")) {
    return under(settings, "algorithms");
  }
  // With a panel for each generator, one search is all that there is room for.
  if (under(under(settings, "grid"), "generator").items.size() > 1) {
    return Value::list({Value::string("astar")});
  }
  return search::default_lineup(has(settings, "puzzle"));
}

Value with_known_entries(Value list, const Value& known) {
  std::vector<std::string> ids = entry_ids(known);
  for (Value& item : list.items) {
    if (const auto index = item.is_scalar() ? find_id(ids, item.text) : std::nullopt) {
      item = pinned_entry(known.items[*index], ids[*index]);
      // A repeat of the name is a new entry.
      ids[*index] = " ";
    }
  }
  return list;
}

}  // namespace pathreel::scenario
