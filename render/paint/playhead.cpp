#include "paint/playhead.hpp"

#include <algorithm>

#include "paint/panels.hpp"

namespace pathreel::paint {

std::size_t Playhead::events_by(const timeline::Moment& moment) const {
  return std::min(moment.panels.at(panel).events, run->events.size());
}

std::vector<Playhead> playheads_in_view(const SceneContext& context, std::size_t panel) {
  std::vector<Playhead> playheads;
  for (const std::size_t shown : panels_in_view(context, panel)) {
    playheads.push_back({shown, panel_run(context, shown)});
  }
  return playheads;
}

bool have_passed(std::span<const Playhead> playheads, const timeline::Moment& moment) {
  return std::ranges::any_of(
      playheads, [&](const Playhead& head) { return head.events > head.events_by(moment); });
}

void rewind_all(std::span<Playhead> playheads) {
  for (Playhead& head : playheads) {
    head = {head.panel, head.run};
  }
}

}  // namespace pathreel::paint
