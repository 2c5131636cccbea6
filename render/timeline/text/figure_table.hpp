#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "timeline/runs/scene_runs.hpp"
#include "trace/replay.hpp"

namespace pathreel::timeline {

/// A replay of each run, which the figures of many cues share so that it is played only once.
using SharedReplays = std::map<const trace::Run*, trace::Replay>;

/// One run at one moment.
class RunAtTick {
 public:
  /// The entry must have a run.
  RunAtTick(const PanelRun& of, Position at, SharedReplays& replays)
      : entry(of), position(std::move(at)), replays_(replays) {}

  const PanelRun& entry;
  const Position position;

  [[nodiscard]] const trace::Result& result() const { return entry.run->result; }
  /// Played to the position when it is first wanted.
  const trace::Replay& replay() { return replay_at(position.events); }
  const trace::Replay& replay_at(std::size_t events);
  /// The index of the next expansion, if it was recorded.
  [[nodiscard]] std::optional<std::size_t> next_expansion() const;

 private:
  SharedReplays& replays_;
};

struct EntryFigure {
  std::string_view name;
  std::string (*text)(RunAtTick&);
};
std::span<const EntryFigure> entry_figures();

struct SceneFigure {
  std::string_view name;
  std::string (*text)(const SceneRuns&, std::int64_t tick);
};
std::span<const SceneFigure> scene_figures();

}  // namespace pathreel::timeline
