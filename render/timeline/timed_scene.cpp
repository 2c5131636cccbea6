#include "timeline/timed_scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "timeline/text/scene_words.hpp"
#include "words/cell_names.hpp"

namespace pathreel::timeline {
namespace {

std::string card_line(const SceneTexts& texts) {
  std::string line;
  for (const std::string& part : {texts.title, texts.subtitle, texts.text}) {
    append_part(line, "\n", trim(part));
  }
  return line;
}

}  // namespace

TimedScene::TimedScene(const trace::Trace& trace, const trace::RunSummaries& summaries,
                       const story::Storyboard& storyboard, std::size_t index)
    : index_(index), runs_(trace, summaries, storyboard.scenes[index]), captions_(runs_) {
  const story::Scene& scene = runs_.scene();
  const words::CellNamesScope cell_names(scene.look);
  Errors errors;
  SharedReplays replays;
  const FigureContext at_end{runs_, runs_.end(), "", scene.where, replays};
  texts_ = scene_words(storyboard, at_end, errors);
  firings_ = fire_cues(runs_, errors);
  errors.throw_if_any();
  if (!scene.duration && !scene.narration && !storyboard.duration && !storyboard.narration) {
    read_until_ = end_of_opening(runs_, firings_);
  }
  for (const FiredCue& firing : firings_) {
    if (!firing.say.empty()) {
      texts_.sayings.push_back(firing.say);
      texts_.remarked_steps.push_back(runs_.step_at(firing.tick));
    }
    if (firing.quiz) {
      texts_.questions.push_back(firing.quiz->question);
    }
  }
}

BuiltSchedule TimedScene::with_captions(std::int64_t captions) {
  const words::CellNamesScope cell_names(runs_.scene().look);
  return build_schedule({runs_, texts_, firings_, captions_, index_ == 0, read_until_}, captions);
}

TimeNeeded TimedScene::need() {
  constexpr std::int64_t few_captions = 3;
  return {with_captions(most_captions).schedule.seconds(),
          with_captions(few_captions).schedule.seconds(),
          with_captions(0).schedule.least_seconds()};
}

double TimedScene::fit(double seconds, const std::optional<story::Voice>& voice, Notices& notices) {
  const words::CellNamesScope cell_names(runs_.scene().look);
  BuiltSchedule built = with_captions(most_captions);
  const bool too_short = runs_.explains() && built.schedule.least_seconds() > seconds;
  if (too_short) {
    // The steps without captions keep a good part of their time, so that they can be followed.
    const std::int64_t too_many = first_tick(most_captions, [&](std::int64_t captions) {
      const Schedule schedule = with_captions(captions).schedule;
      return std::lerp(schedule.least_seconds(), schedule.seconds(), 0.4) > seconds;
    });
    const bool one_fits = with_captions(1).schedule.least_seconds() <= seconds;
    built = with_captions(std::max<std::int64_t>(one_fits ? 1 : 0, too_many - 1));
  }
  schedule_ = std::move(built.schedule);
  schedule_.fit(seconds);
  if (voice) {
    seconds = wait_for(*voice);
  } else {
    time_remarks(seconds);
  }
  const bool skims = built.skimmed && read_until_ < runs_.last();
  if (skims) {
    report_uncaptioned(notices);
  }
  report_too_fast(seconds, built.hurried && !skims, notices);
  for (const SceneSegment& segment : schedule_.segments()) {
    for (const words::Caption& caption : segment.captions) {
      if (caption.text.size() > texts_.longest_caption.size()) {
        texts_.longest_caption = caption.text;
      }
    }
  }
  return seconds;
}

double TimedScene::wait_for(const story::Voice& voice) {
  schedule_.wait_for(voice, runs_.scene().show == story::Show::card ? card_line(texts_) : "");
  time_remarks(schedule_.seconds());
  return schedule_.seconds();
}

void TimedScene::time_remarks(double seconds) {
  constexpr double a_glance = 1.5;
  remarks_.clear();
  const std::vector<SceneSegment>& segments = schedule_.segments();
  double next_words = seconds;
  for (std::size_t index = segments.size(); index-- > 0;) {
    const SceneSegment& segment = segments[index];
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

std::string TimedScene::name() const {
  return runs_.scene().title.empty() ? fmt::format("scene {}", index_ + 1)
                                     : "the scene " + in_quotes(texts_.title);
}

void TimedScene::report_uncaptioned(Notices& notices) {
  const BuiltSchedule whole =
      build_schedule({runs_, texts_, firings_, captions_, index_ == 0}, most_captions);
  notices.note(fmt::format(
      "{} goes faster after step {}; to read {}, give it 'video: {{duration: {}s}}'{}", name(),
      with_commas(runs_.step_at(read_until_)),
      whole.skimmed ? fmt::format("up to {} steps", most_captions) : "every step",
      std::ceil(whole.schedule.seconds()), whole.skimmed ? ", and choose them with 'steps'" : ""));
}

void TimedScene::report_too_fast(double seconds, bool hurried, Notices& notices) {
  const story::Scene& scene = runs_.scene();
  const Schedule unhurried = with_captions(most_captions).schedule;
  if (unhurried.word_seconds() > 0 && unhurried.least_seconds() > seconds + 1e-6 &&
      (runs_.explains() || unhurried.word_seconds() > seconds * 0.9)) {
    notices.warn(fmt::format(
        "{} s is too short for {} at 15 characters a second, so {}; give it {} s, or {}",
        short_number(seconds, 1), name(),
        runs_.explains() ? "some steps go by without captions"
                         : "its words and holds are cut short",
        std::ceil(unhurried.seconds()), runs_.explains() ? "fewer steps" : "fewer words"));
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
    const story::TimedText& words = remark.timed;
    if (!is_readable(words.text, words.end - words.start)) {
      notices.warn(fmt::format("{} is on screen for {} s, too short to read; lengthen its hold",
                               in_quotes(words.text), short_number(words.end - words.start, 1)));
    }
  }
}

Moment TimedScene::moment(double seconds) const {
  const words::CellNamesScope cell_names(runs_.scene().look);
  Moment moment = schedule_.moment(seconds);
  moment.scene = index_;
  const double inside = std::min(seconds + rounding_slack, schedule_.seconds() - 1e-6);
  for (const Remark& remark : remarks_) {
    if (remark.timed.start <= inside && inside < remark.timed.end) {
      moment.say = remark.timed.text;
      moment.highlights = remark.highlights;
    }
  }
  return moment;
}

Moment TimedScene::after_step(std::int64_t step) const {
  const words::CellNamesScope cell_names(runs_.scene().look);
  const std::int64_t tick = step > runs_.steps() ? runs_.end() : runs_.tick_of(step);
  Moment moment = runs_.moment(static_cast<double>(tick));
  moment.scene = index_;
  const bool on_paper = runs_.scene().show != story::Show::search && !runs_.only_carves();
  SceneCaptions scene_captions(runs_);
  for (std::size_t panel = 0; panel < moment.panels.size(); ++panel) {
    Position& position = moment.panels[panel];
    position.traced = position.finished ? 1 : 0;
    if (runs_.explains() || on_paper) {
      const words::Caption& caption = scene_captions.at(tick)[panel];
      position.caption = caption.text;
      position.mentions = caption.mentions;
      position.lead_end = caption.lead_end;
      position.line = runs_.entries()[panel].lit_line(position);
    }
  }
  for (const FiredCue& firing : firings_) {
    if (firing.tick == tick && !firing.at_end && moment.say.empty()) {
      moment.say = firing.say;
      moment.highlights = firing.highlights;
    }
  }
  return moment;
}

std::vector<story::TimedText> TimedScene::subtitles() const {
  const words::CellNamesScope cell_names(runs_.scene().look);
  std::vector<story::TimedText> subtitles;
  for (const SceneSegment& segment : schedule_.segments()) {
    if (!segment.spoken.empty() && segment.say.empty()) {
      subtitles.push_back({segment.start, segment.start + segment.seconds, segment.spoken});
    }
  }
  for (const Remark& remark : remarks_) {
    if (!remark.timed.text.empty()) {
      subtitles.push_back(remark.timed);
    }
  }
  std::sort(subtitles.begin(), subtitles.end(),
            [](const story::TimedText& a, const story::TimedText& b) { return a.start < b.start; });
  return subtitles;
}

}  // namespace pathreel::timeline
