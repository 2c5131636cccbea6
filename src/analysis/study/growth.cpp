#include "analysis/study/growth.hpp"

#include <algorithm>

namespace pathreel::study {
namespace {

std::string without_options(const std::string& label) { return label.substr(0, label.find(" (")); }

/// Names an entry whose label changes over the sweep: "A*" for "A* (greed 50)", or its id if that
/// would be ambiguous.
std::string lasting_label(const EntryRecord& entry, const std::string& before,
                          const Survey& survey) {
  const std::string name = without_options(entry.label);
  const auto namesakes =
      std::count_if(survey.entries().begin(), survey.entries().end(),
                    [&](const EntryRecord& other) { return without_options(other.label) == name; });
  return namesakes == 1 && without_options(before) == name ? name : entry.id;
}

}  // namespace

std::vector<Series> series_of(std::span<const Survey> surveys) {
  std::vector<Series> all;
  for (std::size_t stop = 0; stop < surveys.size(); ++stop) {
    for (const EntryRecord& entry : surveys[stop].entries()) {
      auto series = std::find_if(all.begin(), all.end(),
                                 [&](const Series& known) { return known.id == entry.id; });
      if (series == all.end()) {
        series = all.insert(
            series, {entry.id, entry.label, std::vector<const EntryRecord*>(surveys.size())});
      }
      series->records[stop] = &entry;
      if (series->label != entry.label) {
        series->label = lasting_label(entry, series->label, surveys[stop]);
      }
    }
  }
  return all;
}

std::string swept_keys(const Survey& survey) {
  std::string keys;
  for (const auto& [key, value] : survey.cohort().origin.swept) {
    keys += (keys.empty() ? "" : ", ") + key;
  }
  return keys;
}

std::string stop_label(const Survey& survey) {
  std::string values;
  for (const auto& [key, value] : survey.cohort().origin.swept) {
    values += (values.empty() ? "" : ", ") + value;
  }
  return values;
}

}  // namespace pathreel::study
