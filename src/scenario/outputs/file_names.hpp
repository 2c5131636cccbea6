#pragma once

#include <string>
#include <string_view>

#include "scenario/scenario.hpp"

namespace pathreel::scenario {

/// Fills in `{name}`, `{seed}` and swept keys; `{scene}`, `{step}` and `{frame}` stay. With
/// `suffixed`, each swept key that the name does not hold is added before the extension. A brace of
/// the job's own name is followed by a zero byte, so that an input called `a{frame}` opens no slot.
std::string expand_file_name(const Value& pattern, const Job& job, bool suffixed, Errors& errors);

/// An expanded name without those zero bytes, once its last slots are filled.
std::string plain_file_name(std::string expanded);

/// "race.trace.jsonl" and "-2" give "race-2.trace.jsonl".
std::string with_suffix(const std::string& name, std::string_view suffix);

/// Every `{key}` in `text` replaced by `value`.
std::string filled_in(std::string_view text, std::string_view key, std::string_view value);

/// Reports a name that would not be a file inside the output folder.
void check_stays_inside(const std::string& name, const Location& where, Errors& errors);

/// Whether, with `class`, a file of this name holds every student's part.
bool is_class_wide(std::string_view pattern);

}  // namespace pathreel::scenario
