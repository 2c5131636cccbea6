#include "timeline/runs/scene_runs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"

namespace pathreel::timeline {
namespace {

std::int64_t move_ticks_for(const SceneRuns& runs) {
  constexpr double moves_a_second = 4;
  if (runs.explains()) {
    return 1;
  }
  const std::optional<double> speed = runs.scene().speed;
  return speed ? std::max<std::int64_t>(1, std::llround(*speed / moves_a_second)) : 0;
}

}  // namespace

SceneRuns::SceneRuns(const trace::Trace& trace, const trace::RunSummaries& summaries,
                     const story::Scene& scene)
    : scene_(&scene) {
  for (const story::Panel& panel : scene.panels) {
    entries_.emplace_back(trace, summaries, panel);
  }
  if (explains() && entries_.size() > 2) {
    if (scene.panels.front().problem != scene.panels.back().problem) {
      throw InputError(scene.where,
                       fmt::format("the explain layout shows one or two panels, and these "
                                   "generators make {}; name fewer, or give each a scene",
                                   entries_.size()));
    }
    throw InputError(scene.where,
                     fmt::format("the explain layout shows one or two algorithms, not {}; choose "
                                 "them, as in 'algorithms: [astar]'",
                                 entries_.size()));
  }
  if (only_carves()) {
    clock_ = carving_clock(entries_);
  } else if (std::ranges::any_of(entries_,
                                 [](const PanelRun& entry) { return entry.summary->walks; })) {
    clock_ = walking_clock(entries_, move_ticks_for(*this));
  } else if (scene.own_clocks && !explains()) {
    clock_ = stretched_clock(entries_);
  } else {
    clock_ = search_clock(entries_);
  }
  for (std::size_t panel = 0; panel < entries_.size(); ++panel) {
    end_ = std::max(end_, clock_->finish(panel));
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

std::vector<std::string> SceneRuns::ids() const {
  std::vector<std::string> ids;
  for (const PanelRun& entry : entries_) {
    if (entry.run != nullptr) {
      ids.push_back(entry.run->id);
    }
  }
  return ids;
}

std::optional<std::size_t> SceneRuns::panel_named(std::string_view id) const {
  std::optional<std::size_t> near;
  std::optional<std::size_t> spelt;
  for (std::size_t panel = 0; panel < entries_.size(); ++panel) {
    const trace::Run* run = entries_[panel].run;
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

bool SceneRuns::plays() const {
  const story::Show show = scene_->show;
  return show != story::Show::card && show != story::Show::dashboard && show != story::Show::study;
}

bool SceneRuns::only_carves() const {
  return plays() && (scene_->look.carving == story::Carving::only ||
                     std::none_of(entries_.begin(), entries_.end(),
                                  [](const PanelRun& entry) { return entry.run != nullptr; }));
}

bool SceneRuns::explains() const {
  return scene_->show == story::Show::search && scene_->look.layout == story::Layout::explain &&
         !only_carves();
}

std::size_t SceneRuns::carvings() const {
  std::size_t most = 0;
  for (const PanelRun& entry : entries_) {
    most = std::max(most, entry.carvings());
  }
  return most;
}

std::int64_t SceneRuns::step_at(std::int64_t tick) const {
  return moment(static_cast<double>(tick)).step;
}

std::int64_t SceneRuns::tick_of(std::int64_t step) const {
  return first_tick(end_, [&](std::int64_t tick) { return step_at(tick) >= step; });
}

Moment SceneRuns::moment(double tick) const {
  Moment moment;
  for (std::size_t panel = 0; panel < entries_.size(); ++panel) {
    moment.panels.push_back(clock_->position(panel, tick));
    moment.step = std::max(moment.step, moment.panels.back().step);
  }
  return moment;
}

}  // namespace pathreel::timeline
