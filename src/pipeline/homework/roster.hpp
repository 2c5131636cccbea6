#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/location.hpp"

namespace pathreel::pipeline {

inline constexpr std::size_t most_students = 2000;

/// The students' names in a table that a spreadsheet saved, in its order. It is an InputError if
/// the table does not say which column holds them, or gives a name twice.
std::vector<std::string> read_roster(const std::filesystem::path& file, const Location& named_at);

}  // namespace pathreel::pipeline
