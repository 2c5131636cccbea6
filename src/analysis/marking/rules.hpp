#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "search/core/vocabulary.hpp"
#include "search/lineup.hpp"
#include "search/settings.hpp"

namespace pathreel::marking {

/// What is wrong with a step, if anything.
using Objection = std::optional<std::string>;

/// The moves, costs and heuristic of a grid or a puzzle, as one entry's search sees them.
/// Nodes are the rules' own; `own` turns those of the run being marked into them.
class Rules {
 public:
  explicit Rules(const search::Settings& settings) : settings_(settings) {}
  virtual ~Rules() = default;
  Rules(const Rules&) = delete;
  Rules& operator=(const Rules&) = delete;

  [[nodiscard]] const search::Settings& settings() const { return settings_; }
  [[nodiscard]] virtual bool is_grid() const = 0;
  [[nodiscard]] virtual trace::Node start() const = 0;
  [[nodiscard]] virtual bool is_goal(trace::Node node) const = 0;
  /// False if a search may say "no path" without looking.
  [[nodiscard]] virtual bool needs_search() const = 0;
  /// Only of the start, and of nodes that it has given before.
  virtual search::Edges neighbours(trace::Node node) = 0;
  [[nodiscard]] virtual trace::Cost estimate(trace::Node node) const = 0;

  virtual trace::Event own(trace::Event event) = 0;
  /// Every node of a result's path.
  virtual std::vector<trace::Node> route(const trace::Result& result) = 0;
  /// What a result should report for a legal route.
  [[nodiscard]] virtual double true_cost(const std::vector<trace::Node>& route) const = 0;

  [[nodiscard]] virtual std::string text(trace::Node node) const = 0;
  [[nodiscard]] virtual bool is_wall(trace::Node node) const = 0;
  /// Why `to` is not among the neighbours of `from`.
  [[nodiscard]] virtual std::string why_no_move(trace::Node from, trace::Node to) const = 0;

  /// What the move costs the search; empty if there is no such move.
  std::optional<trace::Cost> move_cost(trace::Node from, trace::Node to);

 private:
  search::Settings settings_;
};

/// The world and the run must outlive them.
std::unique_ptr<Rules> rules_for(const search::Entry& entry, const trace::World& world,
                                 const trace::Run& run);

}  // namespace pathreel::marking
