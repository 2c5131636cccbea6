#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "paint/scene_context.hpp"

namespace pathreel::paint {

/// How far a view has followed one of its runs.
struct Playhead {
  std::size_t panel = 0;
  const trace::Run* run = nullptr;
  std::size_t events = 0;
  std::int64_t step = 0;

  /// How many of the run's events have happened by the moment.
  [[nodiscard]] std::size_t events_by(const timeline::Moment& moment) const;
};

/// One at the beginning of each run that the view of `panel` shows.
std::vector<Playhead> playheads_in_view(const SceneContext& context, std::size_t panel);
/// Whether any has gone beyond the moment, so that the view must start again.
bool have_passed(std::span<const Playhead> playheads, const timeline::Moment& moment);
void rewind_all(std::span<Playhead> playheads);

}  // namespace pathreel::paint
