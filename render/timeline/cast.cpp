#include "timeline/cast.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"

namespace pathreel::timeline {
namespace {

std::int64_t move_ticks_for(const Cast& cast) {
  constexpr double moves_a_second = 4;
  if (cast.explains()) {
    return 1;
  }
  const std::optional<double> speed = cast.scene().speed;
  return speed ? std::max<std::int64_t>(1, std::llround(*speed / moves_a_second)) : 0;
}

}  // namespace

Cast::Cast(const trace::Trace& trace, const trace::RunSummaries& summaries,
           const story::Scene& scene)
    : scene_(&scene) {
  for (const story::Panel& panel : scene.panels) {
    tracks_.emplace_back(trace, summaries, panel);
  }
  if (explains() && tracks_.size() > 2) {
    throw InputError(scene.where,
                     fmt::format("the explain layout shows one or two algorithms, not {}; choose "
                                 "them, as in 'algorithms: [astar]'",
                                 tracks_.size()));
  }
  if (only_carves()) {
    course_ = carving_course(tracks_);
  } else if (std::ranges::any_of(tracks_,
                                 [](const Track& track) { return track.summary->walks; })) {
    course_ = walking_course(tracks_, move_ticks_for(*this));
  } else {
    course_ = search_course(tracks_);
  }
  for (std::size_t panel = 0; panel < tracks_.size(); ++panel) {
    end_ = std::max(end_, course_->finish(panel));
  }
  steps_ = step_at(end_);
  first_ = plays() ? 0 : end_;
  last_ = end_;
  if (scene.steps && plays()) {
    if (scene.steps->first > steps_) {
      throw InputError(scene.where,
                       fmt::format("the steps start at {}, but the scene has only {}; start at {} "
                                   "or before",
                                   with_commas(scene.steps->first), counted(steps_, "step"),
                                   with_commas(steps_)));
    }
    first_ = tick_of(scene.steps->first);
    last_ = scene.steps->last >= steps_ ? end_ : std::max(first_, tick_of(scene.steps->last));
  }
}

std::vector<std::string> Cast::ids() const {
  std::vector<std::string> ids;
  for (const Track& track : tracks_) {
    if (track.run != nullptr) {
      ids.push_back(track.run->id);
    }
  }
  return ids;
}

std::optional<std::size_t> Cast::panel_named(std::string_view id) const {
  std::optional<std::size_t> near;
  std::optional<std::size_t> spelt;
  for (std::size_t panel = 0; panel < tracks_.size(); ++panel) {
    const trace::Run* run = tracks_[panel].run;
    if (run != nullptr && run->id == id) {
      return panel;
    }
    if (run != nullptr && !near && lower(run->id) == lower(id)) {
      near = panel;
    }
    if (run != nullptr && !spelt && plain_spelling(run->id) == plain_spelling(id) && !id.empty()) {
      spelt = panel;
    }
  }
  return near ? near : spelt;
}

bool Cast::plays() const {
  const story::Show show = scene_->show;
  return show != story::Show::card && show != story::Show::dashboard && show != story::Show::study;
}

bool Cast::only_carves() const {
  return plays() && (scene_->look.carving == story::Carving::only ||
                     std::none_of(tracks_.begin(), tracks_.end(),
                                  [](const Track& track) { return track.run != nullptr; }));
}

bool Cast::explains() const {
  return scene_->show == story::Show::search && scene_->look.layout == story::Layout::explain &&
         !only_carves();
}

std::int64_t Cast::step_at(std::int64_t tick) const {
  return moment(static_cast<double>(tick)).step;
}

std::int64_t Cast::tick_of(std::int64_t step) const {
  return first_tick(end_, [&](std::int64_t tick) { return step_at(tick) >= step; });
}

Moment Cast::moment(double tick) const {
  Moment moment;
  for (std::size_t panel = 0; panel < tracks_.size(); ++panel) {
    moment.panels.push_back(course_->position(panel, tick));
    moment.step = std::max(moment.step, moment.panels.back().step);
  }
  return moment;
}

std::int64_t slides(const Track& track) {
  return track.grid() == nullptr && track.run != nullptr && track.run->result.found()
             ? static_cast<std::int64_t>(track.run->result.path.size())
             : 0;
}

}  // namespace pathreel::timeline
