#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "timeline/cast.hpp"
#include "trace/replay.hpp"

namespace pathreel::timeline {

/// One run at one moment.
class Standing {
 public:
  /// The track has a run.
  Standing(const Track& of, Position at) : track(of), position(std::move(at)) {}

  const Track& track;
  const Position position;

  [[nodiscard]] const trace::Result& result() const { return track.run->result; }
  /// Played to the position when it is first wanted.
  const trace::Replay& replay();
  /// The index of the next expansion, if it was recorded.
  [[nodiscard]] std::optional<std::size_t> next_expansion() const;

 private:
  std::optional<trace::Replay> replay_;
};

struct EntryFigure {
  std::string_view name;
  std::string (*text)(Standing&);
};
std::span<const EntryFigure> entry_figures();

struct SceneFigure {
  std::string_view name;
  std::string (*text)(const Cast&, std::int64_t tick);
};
std::span<const SceneFigure> scene_figures();

}  // namespace pathreel::timeline
