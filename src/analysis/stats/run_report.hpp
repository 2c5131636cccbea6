#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "analysis/stats/distribution.hpp"
#include "base/json.hpp"
#include "trace/trace.hpp"

/// What `run` prints. Every report ends in a newline.
namespace pathreel::stats {

/// Swept keys and their values.
using Swept = std::vector<std::pair<std::string, std::string>>;

/// Which problem a report is about. A `seed` among the swept keys is reported only once.
struct Origin {
  std::string name;
  std::optional<std::uint64_t> seed = 1;  ///< None for a trace without its scenario.
  Swept swept{};
};

/// The statistics that the JSON of a run and of a study share.
JsonObject summary_json(const Summary& summary);

/// The swept values as a JSON object.
std::string swept_json(const Swept& swept, JsonSpacing spacing = JsonSpacing::spaced);

/// "grid.size 40 · grid.obstacles 0.3".
std::string swept_text(const Swept& swept);

/// One line: the world's ends, every run, and the dashboard's statistics.
std::string run_json(const Origin& origin, const trace::Problem& problem);

/// The comparison for a terminal, within 100 columns.
std::string run_table(const Origin& origin, const trace::Problem& problem, bool color);

/// A row for each run. The fixed columns are followed by one for each swept key.
class RunCsv {
 public:
  /// Gives each key a column. Call it for every job before the header is printed.
  void add_columns(const Swept& swept);

  [[nodiscard]] std::string header() const;
  [[nodiscard]] std::string rows(const Origin& origin, std::span<const trace::Run> runs) const;

 private:
  std::vector<std::string> keys_;
};

}  // namespace pathreel::stats
