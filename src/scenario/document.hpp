#pragma once

#include <cstddef>
#include <vector>

#include <filesystem>
#include "base/error.hpp"
#include "base/value.hpp"

namespace pathreel::scenario {

/// The scenario in a file. A bare map or puzzle file gives the scenario that only names it. Slips
/// in the YAML that leave it readable go to `errors`.
Value read_document(const std::filesystem::path& file, Errors& errors);

/// The document normalised. One that is no mapping is an InputError.
Value as_scenario(const Value& document);

/// Throws an InputError if a text is too long, or if so many jobs of this scenario are too large.
void refuse_excess(const Value& document, std::size_t jobs);

/// Whether the command line gives `video.duration`.
bool sets_duration(const std::vector<Member>& settings);

}  // namespace pathreel::scenario
