#include "timeline/scene_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "words/quoting.hpp"

namespace pathreel::timeline {

ScenePlan::ScenePlan(const trace::Trace& trace, const trace::RunSummaries& summaries,
                     const story::Storyboard& storyboard, std::size_t index)
    : index_(index), cast_(trace, summaries, storyboard.scenes[index]), commentary_(cast_) {
  const story::Scene& scene = cast_.scene();
  Errors errors;
  const Quoting at_end{cast_, cast_.end(), "", scene.where};
  texts_.title = fill_figures(scene.title, at_end, errors);
  texts_.subtitle = fill_figures(scene.subtitle, at_end, errors);
  texts_.text = fill_figures(scene.text, at_end, errors);
  firings_ = fire_cues(cast_, errors);
  errors.throw_if_any();
  if (!scene.duration && !scene.narration && !storyboard.duration && !storyboard.narration) {
    read_until_ = end_of_opening(cast_, firings_);
  }
  for (const Firing& firing : firings_) {
    if (!firing.say.empty()) {
      texts_.sayings.push_back(firing.say);
      texts_.remarked_steps.push_back(cast_.step_at(firing.tick));
    }
    if (firing.riddle) {
      texts_.questions.push_back(firing.riddle->question);
    }
  }
}

Direction ScenePlan::with_captions(std::int64_t captions) {
  return direct({cast_, texts_, firings_, commentary_, index_ == 0, read_until_}, captions);
}

Need ScenePlan::need() {
  constexpr std::int64_t a_taste = 3;
  return {with_captions(most_captions).schedule.seconds(),
          with_captions(a_taste).schedule.seconds(), with_captions(0).schedule.least_seconds()};
}

void ScenePlan::fit(double seconds, Notices& notices) {
  Direction direction = with_captions(most_captions);
  const bool too_short = cast_.explains() && direction.schedule.least_seconds() > seconds;
  if (too_short) {
    // The steps without captions keep a good part of their time, so that they can be followed.
    const std::int64_t too_many = first_tick(most_captions, [&](std::int64_t captions) {
      const Schedule schedule = with_captions(captions).schedule;
      return std::lerp(schedule.least_seconds(), schedule.seconds(), 0.4) > seconds;
    });
    const bool one_fits = with_captions(1).schedule.least_seconds() <= seconds;
    direction = with_captions(std::max<std::int64_t>(one_fits ? 1 : 0, too_many - 1));
  }
  schedule_ = std::move(direction.schedule);
  schedule_.fit(seconds);
  time_remarks(seconds);
  const bool skims = direction.skimmed && read_until_ < cast_.last();
  if (skims) {
    report_skimming(notices);
  }
  report_haste(seconds, direction.hurried && !skims, notices);
  for (const Segment& segment : schedule_.segments()) {
    for (const Caption& caption : segment.captions) {
      if (caption.text.size() > texts_.longest_caption.size()) {
        texts_.longest_caption = caption.text;
      }
    }
  }
}

void ScenePlan::time_remarks(double seconds) {
  constexpr double a_glance = 1.5;
  const std::vector<Segment>& segments = schedule_.segments();
  double next_words = seconds;
  for (std::size_t index = segments.size(); index-- > 0;) {
    const Segment& segment = segments[index];
    if (!segment.say.empty() || !segment.highlights.empty()) {
      const double least = segment.say.empty() ? a_glance : reading_seconds(segment.say);
      const double end = std::min(segment.start + std::max(segment.seconds, least), next_words);
      remarks_.push_back({{segment.start, end, segment.say}, segment.highlights});
    }
    if (!segment.spoken.empty() || !segment.highlights.empty()) {
      next_words = segment.start;
    }
  }
  std::reverse(remarks_.begin(), remarks_.end());
}

std::string ScenePlan::name() const {
  return cast_.scene().title.empty() ? fmt::format("scene {}", index_ + 1)
                                     : "the scene " + in_quotes(texts_.title);
}

void ScenePlan::report_skimming(Notices& notices) {
  const Direction whole =
      direct({cast_, texts_, firings_, commentary_, index_ == 0}, most_captions);
  notices.note(fmt::format(
      "{} goes faster after step {}; to read {}, give it 'video: {{duration: {}s}}'{}", name(),
      with_commas(cast_.step_at(read_until_)),
      whole.skimmed ? fmt::format("up to {} steps", most_captions) : "every step",
      std::ceil(whole.schedule.seconds()), whole.skimmed ? ", and choose them with 'steps'" : ""));
}

void ScenePlan::report_haste(double seconds, bool hurried, Notices& notices) {
  const story::Scene& scene = cast_.scene();
  const Schedule unhurried = with_captions(most_captions).schedule;
  if (unhurried.word_seconds() > 0 && unhurried.least_seconds() > seconds + 1e-6 &&
      (cast_.explains() || unhurried.word_seconds() > seconds * 0.9)) {
    notices.warn(fmt::format(
        "{} s is too short for {} at 15 characters a second, so {}; give it {} s, or {}",
        short_number(seconds, 1), name(),
        cast_.explains() ? "some steps go by without captions"
                         : "its words and holds are cut short",
        std::ceil(unhurried.seconds()), cast_.explains() ? "fewer steps" : "fewer words"));
    return;
  }
  const bool paced_by_cue = std::any_of(scene.cues.begin(), scene.cues.end(),
                                        [](const story::Cue& cue) { return cue.speed; });
  if (hurried && scene.speed) {
    notices.warn(
        fmt::format("the speed of {} is too high to read its captions at 15 characters a "
                    "second, so some are shortened or left out; lower or remove it",
                    name()));
  } else if (hurried && !paced_by_cue) {
    notices.note(
        fmt::format("{} is too long to caption every step, so later ones go faster; "
                    "choose some with 'steps'",
                    name()));
  }
  for (const Remark& remark : remarks_) {
    const story::TimedText& words = remark.passage;
    if (!is_readable(words.text, words.end - words.start)) {
      notices.warn(fmt::format("{} is on screen for {} s, too short to read; lengthen its hold",
                               in_quotes(words.text), short_number(words.end - words.start, 1)));
    }
  }
}

Moment ScenePlan::moment(double seconds) const {
  Moment moment = schedule_.moment(seconds);
  moment.scene = index_;
  const double inside = std::min(seconds + rounding_slack, schedule_.seconds() - 1e-6);
  for (const Remark& remark : remarks_) {
    if (remark.passage.start <= inside && inside < remark.passage.end) {
      moment.say = remark.passage.text;
      moment.highlights = remark.highlights;
    }
  }
  return moment;
}

Moment ScenePlan::after_step(std::int64_t step) const {
  const std::int64_t tick = step > cast_.steps() ? cast_.end() : cast_.tick_of(step);
  Moment moment = cast_.moment(static_cast<double>(tick));
  moment.scene = index_;
  const bool on_paper = cast_.scene().show != story::Show::search && !cast_.only_carves();
  Commentary commentary(cast_);
  for (std::size_t panel = 0; panel < moment.panels.size(); ++panel) {
    Position& position = moment.panels[panel];
    position.traced = position.finished ? 1 : 0;
    if (cast_.explains() || on_paper) {
      position.caption = commentary.at(tick)[panel].text;
      position.line = cast_.tracks()[panel].lit_line(position);
    }
  }
  for (const Firing& firing : firings_) {
    if (firing.tick == tick && !firing.at_end && moment.say.empty()) {
      moment.say = firing.say;
      moment.highlights = firing.highlights;
    }
  }
  return moment;
}

std::vector<story::TimedText> ScenePlan::subtitles() const {
  std::vector<story::TimedText> passages;
  for (const Segment& segment : schedule_.segments()) {
    if (!segment.spoken.empty() && segment.say.empty()) {
      passages.push_back({segment.start, segment.start + segment.seconds, segment.spoken});
    }
  }
  for (const Remark& remark : remarks_) {
    if (!remark.passage.text.empty()) {
      passages.push_back(remark.passage);
    }
  }
  std::sort(passages.begin(), passages.end(),
            [](const story::TimedText& a, const story::TimedText& b) { return a.start < b.start; });
  return passages;
}

}  // namespace pathreel::timeline
