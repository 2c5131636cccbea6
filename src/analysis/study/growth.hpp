#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/study/survey.hpp"

/// The surveys of a sweep, side by side.
namespace pathreel::study {

/// One entry, known by its id.
struct Series {
  std::string id;
  std::string label;                        ///< Holds no value that the sweep changes.
  std::vector<const EntryRecord*> records;  ///< For each survey; null where it did not run.
};

std::vector<Series> series_of(std::span<const Survey> surveys);

/// "grid.size", or several keys.
std::string swept_keys(const Survey& survey);
/// "40", or several values.
std::string stop_label(const Survey& survey);

}  // namespace pathreel::study
