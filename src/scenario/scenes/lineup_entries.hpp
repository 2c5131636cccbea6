#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/value.hpp"

namespace pathreel::scenario {

// The items of an `algorithms` list, before they are read: scenes, sweeps and the command line
// name them by id.

/// The id of each item.
std::vector<std::string> entry_ids(const Value& list);

/// Where `name` is among `ids`, in any letter case or spelling of an algorithm.
std::optional<std::size_t> find_id(std::span<const std::string> ids, std::string_view name);

/// The item as a mapping with this id, so that it keeps the id in any other list.
Value pinned_entry(const Value& item, const std::string& id);

/// The `algorithms` of these settings, or the default for their world.
Value lineup_of(const Value& settings);

/// `list` with each name that is an id in `known` replaced by that entry.
Value with_known_entries(Value list, const Value& known);

/// The lineup of these settings. Where an algorithm occurs twice, the labels that tell its entries
/// apart are written down, so that each keeps its label in a scene that shows it alone.
Value labelled_lineup_of(const Value& settings);

/// Removes the labels that `resolved` wrote. They quote options, and would be wrong once those
/// change.
void forget_derived_labels(Value& level);

}  // namespace pathreel::scenario
