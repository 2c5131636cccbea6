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

/// The lineup that these settings give, where a label that tells namesakes apart is written down,
/// so that the entry keeps it in a scene without them.
Value labelled_lineup_of(const Value& settings);

/// Takes out the labels that resolving wrote, which would outlive the options that they quote.
void forget_derived_labels(Value& level);

}  // namespace pathreel::scenario
