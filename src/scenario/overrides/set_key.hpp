#pragma once

#include <cstdint>

#include "base/error.hpp"
#include "base/value.hpp"

namespace pathreel::scenario {

/// Where a setting applies.
enum class SettingScope : std::uint8_t {
  top_level,   ///< Scenes and outputs that give the key keep their own value.
  everywhere,  ///< The new value wins over theirs.
};

/// Sets a dotted key of a normalised scenario. A mapping merges, and null removes the key.
/// `algorithms.ID` names every entry with that id; `scenes.N`, `outputs.N` and `cues.N` count
/// from 1.
void set_key(Value& document, const Member& setting, SettingScope scope, Errors& errors);

}  // namespace pathreel::scenario
