#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "analysis/marking/rules.hpp"

namespace pathreel::marking {

/// Follows someone's run, keeping the state that their algorithm must have by now.
/// After an objection it is of no more use.
class Referee {
 public:
  Referee() = default;
  virtual ~Referee() = default;
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;

  virtual Objection expand(const trace::Event& event, std::int64_t step) = 0;
  /// Pushes are optional, so the state never depends on them.
  virtual Objection push(const trace::Event& event) = 0;
  /// To ending the run here.
  virtual Objection stop() = 0;
  [[nodiscard]] virtual bool reached_goal() const = 0;
  /// To a legal route from start to goal as the one that this search found.
  virtual Objection claim(const std::vector<trace::Node>& route) = 0;
};

/// What a search that keeps a frontier takes from it first.
enum class Priority : std::uint8_t { depth, newest, g, h, f };

/// The rules must outlive a referee.
std::unique_ptr<Referee> frontier_referee(Rules& rules, Priority priority);

/// With `informed` the bound is on f, and otherwise on depth.
std::unique_ptr<Referee> deepening_referee(Rules& rules, bool informed);

/// To a result, once the run has stopped where it may: its outcome, path, moves and cost.
Objection judge_path(Referee& referee, Rules& rules, const trace::Result& result);

/// To a figure that an event states, against its right value.
Objection judge_figure(const Rules& rules, trace::Node node, char letter, trace::Cost stated,
                       trace::Cost right);

}  // namespace pathreel::marking
