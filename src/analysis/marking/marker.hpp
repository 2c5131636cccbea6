#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "analysis/compare/run_view.hpp"
#include "search/lineup.hpp"

namespace pathreel::marking {

/// The first thing that a run does and its algorithm would not.
struct Mistake {
  std::int64_t step = 0;  ///< 0 for the world or the start; the last step for the path.
  std::string reason;
  bool operator==(const Mistake&) const = default;
};

/// Marks other people's runs against one entry of a lineup on one world.
class Marker {
 public:
  /// Any order among ties and among neighbours passes; if `strict`, only the entry's own. What can
  /// only be marked strictly is otherwise an InputError. The entry must have been checked against
  /// the world, and both must outlive the marker.
  Marker(const search::Entry& entry, const trace::World& world, bool strict);

  /// Empty for a legal run. Safe to call from several threads.
  [[nodiscard]] std::optional<Mistake> mark(const compare::RunView& view) const;

 private:
  search::SearchSetup setup_;
  const trace::World* world_;
  bool has_checker_;                 ///< Whether a RunChecker can follow this search.
  std::optional<trace::Run> model_;  ///< The entry's own run, if strict.
};

}  // namespace pathreel::marking
