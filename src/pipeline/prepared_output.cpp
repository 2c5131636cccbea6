#include "pipeline/prepared_output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "analysis/stats/dashboard.hpp"
#include "base/text.hpp"
#include "language/phrase.hpp"
#include "pipeline/misfit_cues.hpp"
#include "scenario/limits.hpp"

namespace pathreel::pipeline {
namespace {

using scenario::Medium;

/// Slides are taken from a film without a set length, since one that is short of time may give a
/// cue no frame, or play on under its words.
story::Storyboard unhurried(story::Storyboard storyboard) {
  storyboard.fps = 30;
  storyboard.duration.reset();
  storyboard.narration.reset();
  for (story::Scene& scene : storyboard.scenes) {
    scene.duration.reset();
    scene.narration.reset();
    for (story::Cue& cue : scene.cues) {
      if (!cue.say.empty()) {
        cue.hold.reset();
      }
    }
  }
  return storyboard;
}

/// Lists the steps of each range that runs to the end, as far as the scene plays them. A time past
/// the end is an InputError, and a step past the end gets a note.
void settle_moments(story::Output& output, const timeline::Timeline& timeline, Notices& notices) {
  using Kind = story::At::Kind;
  const timeline::Moment end = timeline.still({Kind::step, INT64_MAX});
  const std::int64_t last = end.step;
  const story::StepRange played =
      output.storyboard.scenes[end.scene].steps.value_or(story::StepRange{0, last});
  std::vector<story::At> moments;
  for (story::At at : output.at) {
    std::int64_t more = 0;
    if (at.kind == Kind::onward) {
      at = {Kind::step, std::max(at.step, played.first)};
      more = std::max<std::int64_t>(std::min(last, played.last) - at.step, 0);
    }
    if (moments.size() + static_cast<std::size_t>(more) >= scenario::most_moments) {
      throw InputError(output.where,
                       fmt::format("at names more than {} moments, as the last step is {}; give a "
                                   "shorter range, such as 0..100",
                                   with_commas(scenario::most_moments), with_commas(last)));
    }
    for (std::int64_t later = 0; later <= more; ++later) {
      moments.push_back({at.kind, at.step + later, at.seconds});
    }
    if (at.kind == Kind::time) {
      static_cast<void>(timeline.still(at));
    } else if (at.step > last) {
      notices.note("the last step is " + with_commas(last) + ", so a later one shows the end");
    }
  }
  if (output.file_per_step) {
    const auto order = [](const story::At& at) { return std::pair(at.kind == Kind::end, at.step); };
    std::ranges::sort(moments, {}, order);
    const auto same = [&](const story::At& a, const story::At& b) { return order(a) == order(b); };
    moments.erase(std::unique(moments.begin(), moments.end(), same), moments.end());
  }
  output.at = std::move(moments);
}

/// The film's title may quote figures. It gets those of the first scene that it heads.
void fill_film_title(story::Storyboard& storyboard, const timeline::Timeline& timeline) {
  const auto scene = std::ranges::find(storyboard.scenes, storyboard.title, &story::Scene::title);
  if (scene != storyboard.scenes.end()) {
    storyboard.title = timeline.texts(scene - storyboard.scenes.begin()).title;
  }
}

}  // namespace

Medium medium_of(story::Format format) {
  const auto table = scenario::formats();
  const auto is_its_row = [&](const scenario::FormatInfo& row) { return row.format == format; };
  return std::find_if(table.begin(), table.end(), is_its_row)->medium;
}

bool is_drawn(story::Format format) {
  return medium_of(format) != Medium::words && medium_of(format) != Medium::record;
}

bool pace_matters(const story::Output& output) {
  const auto by_time = [](const story::At& at) { return at.kind == story::At::Kind::time; };
  return medium_of(output.format) != Medium::still ||
         std::any_of(output.at.begin(), output.at.end(), by_time);
}

PreparedOutput::PreparedOutput(scenario::OutputSpec spec, const trace::Trace& runs,
                               Notices& notices)
    : trace(runs), output(std::move(spec.output)), studies(std::move(spec.studies)) {
  if (medium_of(output.format) == Medium::record) {
    return;
  }
  const LanguageScope language(output.storyboard.wording.catalogue.get());
  Notices unheard;
  if (spec.cues_may_misfit) {
    drop_misfit_cues(trace, output.storyboard, notices);
    if (output.excerpt) {
      drop_misfit_cues(trace, output.excerpt->film, unheard);
    }
  }
  if (output.deck) {
    output.storyboard = unhurried(std::move(output.storyboard));
  } else if (const std::optional<story::Excerpt>& clip = output.excerpt) {
    const auto span = timeline::Timeline(trace, clip->film, unheard).chapters().at(clip->scene);
    start_in_film = span.start;
    output.storyboard.scenes.front().duration = span.end - span.start;
  }
  timeline.emplace(trace, output.storyboard, pace_matters(output) ? notices : unheard);
  settle_moments(output, *timeline, notices);
  fill_film_title(output.storyboard, *timeline);
  for (story::Scene& scene : output.storyboard.scenes) {
    if (scene.show == story::Show::dashboard && is_drawn(output.format)) {
      scene.figures =
          std::make_shared<const story::ChartData>(stats::dashboard(trace, scene.panels));
    }
  }
}

}  // namespace pathreel::pipeline
