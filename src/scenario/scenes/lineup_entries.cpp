#include "scenario/scenes/lineup_entries.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "scenario/merge.hpp"
#include "search/lineup.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::scenario {
namespace {

/// Whether the item spells out every option, and is labelled as the lineup would label it.
bool has_derived_label(const Value& item) {
  const std::string& label = under(item, "label").text;
  for (const search::AlgorithmInfo& algorithm : search::algorithms()) {
    if (algorithm.name == under(item, "use").text) {
      return (label == algorithm.label || label.starts_with(std::string(algorithm.label) + " (")) &&
             std::all_of(algorithm.options.begin(), algorithm.options.end(),
                         [&](const OptionSpec& option) {
                           return (option.fallback.empty() && option.name != "order") ||
                                  has(item, option.name);
                         });
    }
  }
  return false;
}

}  // namespace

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
  const bool sound =
      has(entry, "trace") || !search::algorithm_name(under(entry, "use").text).empty();
  if (!has(entry, "id") && sound) {
    entry.set("id", Value::string(id)).where = item.where;
  }
  return entry;
}

Value lineup_of(const Value& settings) {
  if (has(settings, "algorithms")) {
    return under(settings, "algorithms");
  }
  // With a panel for each generator, one search is all that there is room for.
  if (under(world_in(settings), "generator").items.size() > 1) {
    return Value::list({Value::string("astar")});
  }
  const worlds::WorldKind& kind = kind_in(settings);
  Value own = Value::list();
  if (kind.source.own_lineup != nullptr) {
    for (const std::string_view name : split_words(kind.source.own_lineup(world_in(settings)))) {
      own.items.push_back(Value::string(std::string(name)));
    }
  }
  return own.items.empty() ? search::default_lineup(kind) : own;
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

Value labelled_lineup_of(const Value& settings) {
  Value list = under(settings, "algorithms");
  Errors unheard;
  const auto entries = search::read_lineup(list, under(settings, "search"), unheard);
  for (std::size_t i = 0; i < list.items.size() && unheard.empty(); ++i) {
    const auto namesake = [&](const search::Entry& other) {
      return other.algorithm == entries[i].algorithm;
    };
    if (std::count_if(entries.begin(), entries.end(), namesake) > 1) {
      list.items[i] = pinned_entry(list.items[i], entries[i].id);
      list.items[i].set("label", Value::string(entries[i].label));
    }
  }
  return list;
}

void forget_derived_labels(Value& level) {
  for (Value& item : items_under(level, "algorithms")) {
    if (has_derived_label(item)) {
      item.erase("label");
    }
  }
  for (Value& scene : items_under(level, "scenes")) {
    forget_derived_labels(scene);
  }
}

}  // namespace pathreel::scenario
