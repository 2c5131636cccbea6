#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>

#include "analysis/compare/run_view.hpp"
#include "analysis/marking/follower.hpp"
#include "search/foreign_runs.hpp"
#include "search/lineup.hpp"

namespace pathreel::marking {

/// What a run must be to pass.
enum class Standard : std::uint8_t {
  any_ties,  ///< The entry's search, in any order among ties and among neighbours.
  strict,    ///< The entry's own steps.
  lenient,   ///< Any sound textbook variant of the entry's search.
  cheapest,  ///< Any search whose path is legal and optimal.
};

/// A right run beside a wrong one, for a picture of where they part.
struct Correction {
  trace::Run run;
  std::optional<std::int64_t> step;   ///< The one to show; empty for the end.
  std::vector<trace::Node> disputed;  ///< What the mistake is about. Some may be `no_node`.
};

/// Marks other people's runs on one world. Its methods are safe to call from several threads.
class Marker {
 public:
  /// What can only be marked strictly is otherwise an InputError. The entry must have been checked
  /// against the world, and both must outlive the marker.
  Marker(const search::Entry& entry, const trace::World& world, Standard standard);
  /// For `Standard::cheapest`. A world whose optimum is not known is an InputError.
  explicit Marker(const trace::World& world);
  Marker(const Marker&) = delete;
  Marker& operator=(const Marker&) = delete;

  /// It has no mistake if the run passes.
  [[nodiscard]] Followed mark(const compare::RunView& view) const;
  /// For a run that does not pass: the known mistake that explains all of it, or nothing.
  [[nodiscard]] std::string explain(const compare::RunView& view) const;
  /// Where it can, the right run takes the wrong one's side in every tie before the mistake.
  [[nodiscard]] Correction correct(const compare::RunView& view, const Followed& marked) const;

  [[nodiscard]] const trace::World& world() const { return *world_; }
  [[nodiscard]] const search::SearchSetup& setup() const { return setup_; }
  /// Null unless only the path is judged.
  [[nodiscard]] const search::PathJudge* judge() const { return judge_ ? &*judge_ : nullptr; }
  /// The rules of the entry's search. The run must outlive them.
  [[nodiscard]] std::unique_ptr<MoveRules> rules_for(const trace::Run& run) const;
  /// Searches as the entry does.
  [[nodiscard]] trace::Run own_run() const;

 private:
  [[nodiscard]] std::optional<Mistake> mark_path(const trace::Run& run, trace::Result result) const;
  [[nodiscard]] Followed follow_steps(const trace::Run& run, bool lenient) const;

  const trace::World* world_;
  Standard standard_;
  std::optional<search::PathJudge> judge_;
  search::SearchSetup setup_;
  const CheckerRow* checker_ = nullptr;  ///< Null if none can follow this search.
  std::optional<trace::Run> model_;      ///< The entry's own run, if strict.
};

}  // namespace pathreel::marking
