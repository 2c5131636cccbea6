#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "canvas/vector_file.hpp"
#include "encode/png_file.hpp"
#include "layouts/painter.hpp"
#include "layouts/paper/paper_pages.hpp"
#include "pipeline/writers/frame_renderer.hpp"
#include "pipeline/writers/writers.hpp"
#include "timeline/timeline.hpp"

namespace pathreel::pipeline {
namespace {

/// A 1920-pixel frame then makes a page the size of a wide slide, 13⅓ inches across.
constexpr double slide_points_per_pixel = 0.5;

constexpr std::size_t most_slides = 1000;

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
    if (slides.size() > most_slides) {
      throw InputError(output.where,
                       fmt::format("this makes more than {} slides; split the scenario",
                                   with_commas(most_slides)));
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

}  // namespace

std::vector<canvas::Picture> paint_stills(const PreparedOutput& prepared,
                                          canvas::Typesetter& typesetter) {
  const trace::Trace& trace = prepared.trace;
  const story::Output& output = prepared.output;
  const timeline::Timeline& timeline = *prepared.timeline;
  std::vector<canvas::Picture> pages;
  if (!output.class_sheets.empty()) {
    pages = paint_class_sheets(prepared, typesetter);
  } else if (!output.deck && paint::is_on_paper(output)) {
    pages = paint::paint_pages(trace, output, timeline, typesetter);
  } else {
    paint::Painter painter(trace, output.storyboard, timeline, typesetter);
    for (const timeline::Moment& moment :
         output.deck ? slides_of(output, timeline) : moments_of(output, timeline)) {
      check_interrupt();
      pages.push_back(painter.paint(moment));
    }
  }
  if (pages.size() > 1 && output.format != story::Format::pdf) {
    throw InputError(output.where,
                     fmt::format("this has {} pages, and only a PDF holds more than one; end the "
                                 "name in .pdf",
                                 pages.size()));
  }
  return pages;
}

void write_still(const WriteRequest& request, OutputFile& file) {
  const story::Output& output = request.prepared.output;
  canvas::Typesetter typesetter(output.storyboard.scenes.front().look.font);
  std::vector<canvas::Picture> pages = paint_stills(request.prepared, typesetter);
  if (output.format == story::Format::pdf) {
    const double scale =
        paint::is_on_paper(output) ? paint::page_points_per_pixel : slide_points_per_pixel;
    file.write(canvas::to_pdf(pages, scale, output.storyboard.title, typesetter));
  } else if (output.format == story::Format::svg) {
    file.write(canvas::to_svg(pages.front(), typesetter));
  } else {
    file.write(encode::to_png(canvas::Rasteriser(typesetter).draw(std::move(pages.front()))));
  }
  warn_of_missing_glyphs(typesetter, request.notices);
}

std::filesystem::path sequence_file(const std::filesystem::path& pattern, std::int64_t frame) {
  constexpr std::string_view slot = "{frame}";
  std::string name = pattern.string();
  const std::size_t at = name.rfind(slot);
  return at == std::string::npos ? name
                                 : name.replace(at, slot.size(), fmt::format("{:05}", frame));
}

std::vector<std::filesystem::path> write_sequence(const WriteRequest& request) {
  const timeline::Timeline& timeline = *request.prepared.timeline;
  FrameRenderer renderer(request.prepared.trace, request.prepared.output.storyboard, timeline);
  const std::int64_t count = timeline.frame_count();
  std::vector<std::filesystem::path> files;
  std::string png;
  for (std::int64_t index = 0; index < count; ++index) {
    check_interrupt();
    const Frame frame = renderer.draw(timeline.frame(index));
    if (png.empty() || !frame.damage.empty()) {
      png = encode::to_png(frame);
    }
    files.push_back(sequence_file(request.destination, index));
    write_file(files.back(), png);
    if (request.progress) {
      request.progress(index + 1, count);
    }
  }
  std::error_code ignored;
  if (const auto next = sequence_file(request.destination, count); exists(next, ignored)) {
    request.notices.warn(fmt::format(
        "'{}' and any later frames are left from a longer sequence; remove them", next.string()));
  }
  warn_of_missing_glyphs(renderer.typesetter, request.notices);
  return files;
}

}  // namespace pathreel::pipeline
