#pragma once

#include <span>
#include <string_view>

#include <vector>
#include "base/value.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::scenario {

/// The value under `key`, or a null one.
const Value& under(const Value& mapping, std::string_view key);
bool has(const Value& mapping, std::string_view key);
/// Whether it has one of `keys`, which are separated by spaces.
bool has_any(const Value& mapping, std::string_view keys);

/// The kind of world that a scenario or a scene gives, or the first kind if it gives none.
const worlds::WorldKind& kind_in(const Value& settings);
/// The mapping that describes that world, or a null value.
const Value& world_in(const Value& settings);
void erase_world(Value& settings);

/// A list's items. Any other value stands for a list of itself, and null for none.
std::span<const Value> items_of(const Value& value);
std::span<Value> items_under(Value& mapping, std::string_view key);

/// Mappings merge key by key, anything else replaces, and a null member removes its key.
Value merged(Value base, const Value& over);

/// Puts `over` under `key` of a scenario or a scene, by `merged`. Whatever cannot stand beside the
/// new keys gives way: one kind of world to another, a generator to a map, a duration to a speed.
void merge_key(Value& settings, std::string_view key, const Value& over);

/// The keys of `section` that `key` takes the place of.
std::vector<std::string_view> rivals_of(std::string_view section, std::string_view key);

/// A world for one of the generators that it names, without the options of the others.
Value for_generator(const worlds::WorldKind& kind, Value world, const Value& generator);

/// Keys in lower case, outputs as mappings, and lists where a list of one was left bare.
Value normalised(Value document);

}  // namespace pathreel::scenario
