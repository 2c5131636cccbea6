#pragma once

#include <span>
#include <string_view>

#include "base/value.hpp"

namespace pathreel::scenario {

/// The value under `key`, or a null one.
const Value& under(const Value& mapping, std::string_view key);
bool has(const Value& mapping, std::string_view key);

/// A list's items. Any other value stands for a list of itself, and null for none.
std::span<const Value> items_of(const Value& value);
std::span<Value> items_under(Value& mapping, std::string_view key);

/// Mappings merge key by key, anything else replaces, and a null member removes its key.
Value merged(Value base, const Value& over);

/// Puts `over` under `key` of a scenario or a scene, by `merged`. Whatever cannot stand beside the
/// new keys gives way: a grid to a puzzle, a generator to a map, a duration to a speed.
void merge_key(Value& settings, std::string_view key, const Value& over);

/// The keys of `section` that `key` takes the place of.
std::span<const std::string_view> rivals_of(std::string_view section, std::string_view key);

/// A grid for one of the generators that it names, without the options of the others.
Value for_generator(Value grid, const Value& generator);

/// Keys in lower case, outputs as mappings, and lists where a list of one was left bare.
Value normalised(Value document);

}  // namespace pathreel::scenario
