#include "timeline/timeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "timeline/timed_scene.hpp"

namespace pathreel::timeline {
namespace {

constexpr double fade_seconds = 0.25;
constexpr double poster_seconds = 0.4;

}  // namespace

struct Timeline::Plan {
  const story::Storyboard* storyboard = nullptr;
  trace::RunSummaries summaries;
  std::vector<std::unique_ptr<TimedScene>> scenes;
  std::vector<std::int64_t> starts;  ///< Each scene's first frame, and then the frame count.

  [[nodiscard]] double seconds(std::int64_t frames) const {
    return static_cast<double>(frames) / storyboard->fps;
  }

  /// A loop opens on the picture that it ends on. The poster takes the place of the first frames
  /// of the opening, so that all later frames are those of a film that plays once.
  [[nodiscard]] bool is_poster(std::int64_t index) const {
    const SceneRuns& runs = scenes.front()->runs();
    if (!storyboard->loops || runs.scene().show == story::Show::card ||
        (runs.plays() && runs.first() > 0) || (runs.explains() && index > 0)) {
      return false;
    }
    return seconds(index) < std::min(poster_seconds, seconds(starts[1]) / 40);
  }

  void fade(std::size_t scene, std::int64_t index, Moment& moment) const {
    if (!storyboard->effects) {
      return;
    }
    const double length = std::min(fade_seconds, seconds(starts[scene + 1] - starts[scene]) / 8);
    const double in = scene == 0 ? 1 : seconds(index - starts[scene] + 1) / length;
    const double out = scene + 1 == scenes.size() ? 1 : seconds(starts[scene + 1] - index) / length;
    moment.fade = 1 - eased(std::min(in, out));
    if (moment.fade > 0) {
      // The last frame of one scene and the first of the next lie half a frame from the middle.
      const double way = eased((1 - std::min(in, out) + seconds(1) / length / 2) / 2);
      moment.handover = in < out ? -way : way;
    }
  }
};

Timeline::Timeline(const trace::Trace& trace, const story::Storyboard& storyboard, Notices& notices)
    : plan_(std::make_unique<Plan>()) {
  const LanguageScope language(storyboard.wording.catalogue.get());
  plan_->storyboard = &storyboard;
  Errors errors;
  std::vector<TimeNeeded> needs;
  for (std::size_t index = 0; index < storyboard.scenes.size(); ++index) {
    try {
      plan_->scenes.push_back(
          std::make_unique<TimedScene>(trace, plan_->summaries, storyboard, index));
      needs.push_back(plan_->scenes.back()->need());
    } catch (const InputError& error) {
      errors.add(error);
    }
  }
  errors.throw_if_any();
  const std::vector<std::int64_t> frames = share_frames(storyboard, needs, notices);
  plan_->starts.push_back(0);
  for (std::size_t index = 0; index < frames.size(); ++index) {
    const double seconds =
        plan_->scenes[index]->fit(plan_->seconds(frames[index]), storyboard.voice, notices);
    plan_->starts.push_back(plan_->starts.back() + std::llround(seconds * storyboard.fps));
  }
}

Timeline::~Timeline() = default;

void Timeline::wait_for(const story::Voice& voice) {
  for (std::size_t index = 0; index < plan_->scenes.size(); ++index) {
    const double seconds = plan_->scenes[index]->wait_for(voice);
    plan_->starts[index + 1] =
        plan_->starts[index] + std::llround(seconds * plan_->storyboard->fps);
  }
}

std::int64_t Timeline::frame_count() const { return plan_->starts.back(); }

Moment Timeline::frame(std::int64_t index) const {
  const LanguageScope language(plan_->storyboard->wording.catalogue.get());
  const std::vector<std::int64_t>& starts = plan_->starts;
  const std::int64_t last = frame_count() - 1;
  index = plan_->is_poster(index) ? last : std::clamp<std::int64_t>(index, 0, last);
  const std::size_t scene =
      std::upper_bound(starts.begin(), starts.end(), index) - starts.begin() - 1;
  // However short a scene is, its last frame shows its end.
  const bool ends = index + 1 == starts[scene + 1];
  Moment moment =
      plan_->scenes[scene]->moment(ends ? 2 * most_seconds : plan_->seconds(index - starts[scene]));
  plan_->fade(scene, index, moment);
  return moment;
}

Moment Timeline::still(const story::At& at) const {
  const LanguageScope language(plan_->storyboard->wording.catalogue.get());
  if (at.kind == story::At::Kind::time) {
    const double length = plan_->seconds(frame_count());
    if (at.seconds > length + 1e-6) {
      throw InputError(
          fmt::format("there is no moment at {} s: the film lasts {} s; choose an "
                      "earlier time, or end",
                      short_number(at.seconds), short_number(length)));
    }
    // Times are typed rounded, as 0.033s for the second of thirty frames a second.
    return frame(static_cast<std::int64_t>(at.seconds * plan_->storyboard->fps + 0.05));
  }
  if (at.kind == story::At::Kind::step) {
    for (const std::unique_ptr<TimedScene>& scene : plan_->scenes) {
      if (scene->runs().plays()) {
        return scene->after_step(at.step);
      }
    }
  }
  return frame(frame_count() - 1);
}

const SceneTexts& Timeline::texts(std::size_t scene) const {
  return plan_->scenes.at(scene)->texts();
}

const trace::RunSummaries& Timeline::summaries() const { return plan_->summaries; }

std::vector<story::TimedText> Timeline::chapters() const {
  const LanguageScope language(plan_->storyboard->wording.catalogue.get());
  std::vector<story::TimedText> chapters;
  for (std::size_t scene = 0; scene < plan_->scenes.size(); ++scene) {
    const std::string& title = texts(scene).title;
    chapters.push_back({plan_->seconds(plan_->starts[scene]),
                        plan_->seconds(plan_->starts[scene + 1]),
                        title.empty() ? phrase("chapter.scene", {{"number", scene + 1}}) : title});
  }
  return chapters;
}

std::vector<story::TimedText> Timeline::subtitles() const {
  const LanguageScope language(plan_->storyboard->wording.catalogue.get());
  std::vector<story::TimedText> subtitles;
  const auto frame_from = [&](double seconds) {
    return static_cast<std::int64_t>(std::ceil(seconds * plan_->storyboard->fps - 1e-6));
  };
  for (std::size_t scene = 0; scene < plan_->scenes.size(); ++scene) {
    for (const story::TimedText& timed : plan_->scenes[scene]->subtitles()) {
      const std::int64_t start = plan_->starts[scene] + frame_from(timed.start);
      const std::int64_t end =
          std::min(plan_->starts[scene + 1], plan_->starts[scene] + frame_from(timed.end));
      if (start < end) {
        subtitles.push_back({plan_->seconds(start), plan_->seconds(end), timed.text});
      }
    }
  }
  return subtitles;
}

}  // namespace pathreel::timeline
