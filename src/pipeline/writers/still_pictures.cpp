#include "pipeline/writers/still_pictures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "canvas/rasteriser.hpp"
#include "layouts/paper/paper_pages.hpp"
#include "scenario/limits.hpp"

namespace pathreel::pipeline {
namespace {

/// The last frame of some words or a scene, when nothing moves any more, with no fade and with any
/// countdown at its start.
timeline::Moment slide_of(const timeline::Timeline& timeline, double fps,
                          const story::TimedText& passage) {
  timeline::Moment moment = timeline.frame(std::llround(passage.end * fps) - 1);
  moment.fade = 0;
  if (moment.question && moment.question->unanswered) {
    moment.question->seconds_left = moment.question->countdown;
  }
  return moment;
}

/// A slide for each cue's words, each question and its answer, and each scene's end.
std::vector<timeline::Moment> slides_of(const story::Output& output,
                                        const timeline::Timeline& timeline) {
  const double fps = output.storyboard.fps;
  std::vector<timeline::Moment> slides;
  const std::vector<story::TimedText> passages = timeline.subtitles();
  auto passage = passages.begin();
  for (const story::TimedText& chapter : timeline.chapters()) {
    for (; passage != passages.end() && passage->start < chapter.end; ++passage) {
      if (timeline::Moment slide = slide_of(timeline, fps, *passage);
          !slide.say.empty() || slide.question) {
        slides.push_back(std::move(slide));
      }
    }
    // A scene's last words may stand over its closing picture.
    if (timeline::Moment end = slide_of(timeline, fps, chapter);
        slides.empty() || slides.back() != end) {
      slides.push_back(std::move(end));
    }
    if (slides.size() > scenario::most_moments) {
      throw InputError(output.where,
                       fmt::format("this makes more than {} slides; split the scenario",
                                   with_commas(scenario::most_moments)));
    }
  }
  return slides;
}

std::vector<timeline::Moment> moments_of(const story::Output& output,
                                         const timeline::Timeline& timeline) {
  std::vector<timeline::Moment> moments;
  moments.reserve(output.at.size());
  for (const story::At& at : output.at) {
    moments.push_back(timeline.still(at));
  }
  return moments;
}

std::vector<canvas::Picture> paint_class_sheets(const PreparedOutput& prepared,
                                                canvas::Typesetter& typesetter) {
  std::vector<canvas::Picture> pages;
  story::Output one = prepared.output;
  for (const story::Storyboard& sheet : prepared.output.class_sheets) {
    one.storyboard = sheet;
    // Only the output's own storyboard has had its file of strings read.
    one.storyboard.wording = prepared.output.storyboard.wording;
    Notices unheard;
    const timeline::Timeline timeline(prepared.trace, one.storyboard, unheard);
    std::ranges::move(paint::paint_pages(prepared.trace, one, timeline, typesetter),
                      std::back_inserter(pages));
  }
  return pages;
}

/// The bounds of the pixels in `area` that are not clear.
Rect ink_in(const Frame& frame, const Rect& area) {
  Rect ink;
  for (int y = area.y; y < area.bottom(); ++y) {
    const auto row = frame.pixels.subspan(static_cast<std::size_t>(y) * frame.size.width);
    for (int x = area.x; x < area.right(); ++x) {
      ink = row[x] == 0 ? ink : hull(ink, {x, y, 1, 1});
    }
  }
  return ink;
}

/// Whether a layout has shortened the text. A scenario's own words may have an ellipsis too.
bool is_cut_short(const std::string& text, const story::Storyboard& storyboard) {
  const auto is_typed_in = [&](const story::Scene& scene) {
    std::string typed = scene.title + scene.subtitle + scene.text + scene.look.footer;
    for (const story::Cue& cue : scene.cues) {
      typed += cue.say;
    }
    return typed.find("…") != std::string::npos;
  };
  const std::size_t at = text.find("…");
  return at != std::string::npos && at > 0 && text[at - 1] != ' ' &&
         std::ranges::none_of(storyboard.scenes, is_typed_in);
}

}  // namespace

StillPictures::StillPictures(const PreparedOutput& prepared, Notices& notices)
    : output_(prepared.output),
      notices_(notices),
      typesetter_(output_.storyboard.scenes.front().look.font) {
  const timeline::Timeline& timeline = *prepared.timeline;
  if (!output_.class_sheets.empty()) {
    pages_ = paint_class_sheets(prepared, typesetter_);
  } else if (!output_.deck && paint::is_on_paper(output_)) {
    pages_ = paint::paint_pages(prepared.trace, output_, timeline, typesetter_);
  } else {
    painter_.emplace(prepared.trace, output_.storyboard, timeline, typesetter_);
    moments_ = output_.deck ? slides_of(output_, timeline) : moments_of(output_, timeline);
  }
  for (canvas::Picture& page : pages_) {
    page.transparent = output_.storyboard.scenes.front().look.transparent;
  }
  if (count() > 1 && output_.format != story::Format::pdf && !output_.file_per_step) {
    throw InputError(output_.where,
                     fmt::format("this has {} pages, and only a PDF holds more than one; end the "
                                 "name in .pdf",
                                 count()));
  }
}

canvas::Picture StillPictures::picture(std::size_t index) {
  check_interrupt();
  canvas::Picture picture = painter_ ? painter_->paint(moments_[index]) : pages_[index];
  if (output_.storyboard.print_size) {
    check_type_on_paper(picture, *output_.storyboard.print_size);
  }
  return picture;
}

Rect StillPictures::shown_area() {
  canvas::Rasteriser rasteriser(typesetter_);
  Rect area;
  for (std::size_t index = 0; index < count(); ++index) {
    canvas::Picture shapes = picture(index);
    shapes.transparent = true;
    const Frame frame = rasteriser.draw(std::move(shapes));
    for (const Rect& changed : frame.damage) {
      area = area.contains(changed) ? area : hull(area, ink_in(frame, changed));
    }
  }
  return area;
}

void StillPictures::check_type_on_paper(const canvas::Picture& picture,
                                        const story::PrintSize& size) {
  for (const canvas::Item& item : picture.items) {
    const auto* text = std::get_if<canvas::Text>(&item.shape);
    if (text == nullptr || text->text.empty()) {
      continue;
    }
    if (text->font.size < story::PrintSize::least_type) {
      throw InputError(output_.where,
                       fmt::format("at {}, {} would be smaller than 7 pt; use a larger size, or "
                                   "leave parts out with look.hide",
                                   size.text, in_quotes(text->text)));
    }
    if (is_cut_short(text->text, output_.storyboard) && !std::exchange(warned_of_cut_, true)) {
      notices_.warn(
          fmt::format("at {}, {} is cut short to keep it at 7 pt; use a larger size, or "
                      "fewer words",
                      size.text, in_quotes(text->text)));
    }
  }
}

}  // namespace pathreel::pipeline
