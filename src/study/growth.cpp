#include "study/growth.hpp"

#include <algorithm>

namespace pathreel::study {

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
        series->label = entry.id;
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
