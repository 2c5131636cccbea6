#include "layouts/explain/band.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "layouts/explain/quiz.hpp"
#include "layouts/explain/speech.hpp"
#include "paint/card.hpp"
#include "paint/text.hpp"

namespace pathreel::paint {
namespace {

Rect saying_box(const Stage& stage, Rect band) {
  return band.inset(2 * stage.metrics.gap, stage.metrics.gap * 3 / 4);
}

/// Type shrinks to keep words within a fifth of the frame, and at its smallest may take half.
template <typename Measure>
int height_for(const Stage& stage, const std::string& words, Measure height_at) {
  const Size frame = stage.storyboard.size;
  int size = speech_size(stage);
  while (size > stage.metrics.small && height_at(size) > frame.height / 5) {
    --size;
  }
  if (height_at(size) > frame.height / 2) {
    throw InputError(stage.scene.where,
                     fmt::format("{} is too long for a {} × {} frame; shorten it, or share it "
                                 "among several cues",
                                 in_quotes(words), frame.width, frame.height));
  }
  return height_at(size);
}

}  // namespace

int words_height(const Stage& stage, int width) {
  const Rect box = saying_box(stage, {0, 0, width, 0});
  int height = 0;
  for (const std::string& saying : stage.texts.sayings) {
    height = std::max(height, height_for(stage, saying, [&](int size) {
                        const canvas::Font font{size, canvas::Weight::medium};
                        return stage.type.measure(saying, font, box.width).height + 2 * box.y;
                      }));
  }
  for (const timeline::Question& question : stage.texts.questions) {
    height = std::max(height, height_for(stage, question.ask, [&](int size) {
                        return quiz_height(stage, question, width, size);
                      }));
  }
  return height + height % 2;
}

int band_height(const Stage& stage) {
  const bool explains = stage.scene.show == story::Show::search &&
                        stage.scene.look.layout == story::Layout::explain &&
                        stage.scene.look.carving != story::Carving::only;
  return explains ? 0 : words_height(stage, stage.area.width);
}

void paint_band(canvas::Picture& picture, const Stage& stage, Rect band,
                const timeline::Moment& moment) {
  if (band.empty() || (moment.say.empty() && !moment.question)) {
    return;
  }
  canvas::Box card = card_box(stage, band);
  card.outline = stage.theme.highlight;
  card.outline_width = std::max(1, stage.metrics.gap / 8);
  picture.add(card);
  if (moment.question) {
    paint_quiz(picture, stage, band, *moment.question, speech_size(stage));
    return;
  }
  picture.add(balanced(stage, fit_text(stage, moment.say, saying_box(stage, band),
                                       {.font = {speech_size(stage), canvas::Weight::medium},
                                        .color = stage.theme.text,
                                        .align = canvas::Align::centre,
                                        .lines = 0})));
}

}  // namespace pathreel::paint
