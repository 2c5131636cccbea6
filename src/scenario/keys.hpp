#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include <string>
#include <vector>
#include "base/options.hpp"
#include "base/text.hpp"

namespace pathreel::scenario {

std::span<const OptionSpec> top_keys();
std::span<const OptionSpec> scene_keys();
std::span<const OptionSpec> look_keys();
std::span<const OptionSpec> video_keys();
/// An output's own keys, then those of `video`.
std::span<const OptionSpec> output_keys();
std::span<const OptionSpec> class_keys();
std::span<const OptionSpec> voice_keys();
std::span<const OptionSpec> spoken_keys();
std::span<const OptionSpec> cue_keys();
std::span<const OptionSpec> quiz_keys();

/// Whether the value of this key is words for the viewer.
bool holds_words(std::string_view key);

/// Whether the value of this key is a block of rows, such as a drawn map.
bool holds_rows(std::string_view key);

/// Whether the value of this key is a mapping from the user's own names, such as a legend.
bool holds_names(std::string_view key);

/// The enumerator for a choice, whose table lists the choices in the enumeration's order.
template <class Enum>
Enum chosen(const Options& options, std::span<const OptionSpec> /*keys*/, std::string_view name) {
  return options.choice<Enum>(name);
}

/// Checks the keys of one mapping. The error for an unknown key says where it belongs, or what was
/// probably meant.
Options read_known_keys(const Value& level, std::span<const OptionSpec> keys,
                        std::string_view owner, Errors& errors);

/// An unknown key may be a misspelling of a missing one, which then needs no error of its own.
bool has_unknown_key(const Value& level, std::span<const OptionSpec> keys);

/// The dotted paths that `name` may stand for: "look.theme" for "theme", and for itself.
std::vector<std::string> dotted_keys(std::string_view name);

}  // namespace pathreel::scenario
