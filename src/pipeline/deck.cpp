#include "pipeline/deck.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "layouts/painter.hpp"
#include "timeline/timeline.hpp"

namespace pathreel::pipeline {
namespace {

constexpr std::size_t most_slides = 1000;
constexpr double deck_fps = 30;

/// A film that is short of time may give a cue no frame, or play on under its words.
story::Storyboard unhurried(story::Storyboard storyboard) {
  storyboard.fps = deck_fps;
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

/// A passage's last frame, by which all has come to rest, without the fade or a countdown run low.
timeline::Moment slide_of(const timeline::Timeline& timeline, const story::TimedText& passage) {
  timeline::Moment moment = timeline.frame(std::llround(passage.end * deck_fps) - 1);
  moment.veil = 0;
  if (moment.question && moment.question->standing) {
    moment.question->seconds_left = moment.question->countdown;
  }
  return moment;
}

std::vector<timeline::Moment> slides_of(const timeline::Timeline& timeline, const Location& where) {
  std::vector<timeline::Moment> slides;
  const std::vector<story::TimedText> passages = timeline.subtitles();
  auto passage = passages.begin();
  for (const story::TimedText& chapter : timeline.chapters()) {
    for (; passage != passages.end() && passage->start < chapter.end; ++passage) {
      if (timeline::Moment slide = slide_of(timeline, *passage);
          !slide.say.empty() || slide.question) {
        slides.push_back(std::move(slide));
      }
    }
    // A scene's last words may stand over its closing picture.
    if (timeline::Moment end = slide_of(timeline, chapter);
        slides.empty() || slides.back() != end) {
      slides.push_back(std::move(end));
    }
    if (slides.size() > most_slides) {
      throw InputError(where, fmt::format("this makes more than {} slides; split the scenario",
                                          with_commas(most_slides)));
    }
  }
  return slides;
}

}  // namespace

std::vector<canvas::Picture> paint_deck(const trace::Trace& trace, const story::Output& output,
                                        canvas::Typesetter& typesetter) {
  const story::Storyboard storyboard = unhurried(output.storyboard);
  Notices of_pace;
  const timeline::Timeline timeline(trace, storyboard, of_pace);
  paint::Painter painter(trace, storyboard, timeline, typesetter);
  std::vector<canvas::Picture> pages;
  for (const timeline::Moment& slide : slides_of(timeline, output.where)) {
    check_interrupt();
    pages.push_back(painter.paint(slide));
  }
  return pages;
}

}  // namespace pathreel::pipeline
