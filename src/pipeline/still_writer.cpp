#include <fmt/core.h>

#include "base/interrupt.hpp"
#include "canvas/vector_file.hpp"
#include "encode/video_file.hpp"
#include "layouts/paper/paper_pages.hpp"
#include "pipeline/deck.hpp"
#include "pipeline/studio.hpp"
#include "pipeline/writers.hpp"

namespace pathreel::pipeline {
namespace {

/// A 1920-pixel frame then makes a page the size of a wide slide, 13⅓ inches across.
constexpr double slide_points_per_pixel = 0.5;

}  // namespace

std::vector<canvas::Picture> paint_stills(const trace::Trace& trace, const story::Output& output,
                                          canvas::Typesetter& typesetter) {
  if (output.deck) {
    return paint_deck(trace, output, typesetter);
  }
  Notices of_pace;  // `prepare_output` has told those that concern a still.
  const timeline::Timeline timeline(trace, output.storyboard, of_pace);
  std::vector<canvas::Picture> pages;
  if (paint::is_on_paper(output)) {
    pages = paint::paint_pages(trace, output, timeline, typesetter);
  } else {
    paint::Painter painter(trace, output.storyboard, timeline, typesetter);
    for (const story::At& at : output.at) {
      pages.push_back(painter.paint(timeline.still(at)));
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

void write_still(const Rendering& rendering, OutputFile& file) {
  const story::Output& output = rendering.output;
  canvas::Typesetter typesetter(output.storyboard.scenes.front().look.font);
  std::vector<canvas::Picture> pages = paint_stills(rendering.trace, output, typesetter);
  if (output.format == story::Format::pdf) {
    const double scale =
        paint::is_on_paper(output) ? paint::page_points_per_pixel : slide_points_per_pixel;
    file.write(canvas::to_pdf(pages, scale, output.storyboard.title, typesetter));
  } else if (output.format == story::Format::svg) {
    file.write(canvas::to_svg(pages.front(), typesetter));
  } else {
    file.write(encode::to_png(canvas::Rasteriser(typesetter).draw(std::move(pages.front()))));
  }
  warn_of_missing_glyphs(typesetter, rendering.notices);
}

std::filesystem::path sequence_file(const std::filesystem::path& pattern, std::int64_t frame) {
  constexpr std::string_view slot = "{frame}";
  std::string name = pattern.string();
  const std::size_t at = name.rfind(slot);
  return at == std::string::npos ? name
                                 : name.replace(at, slot.size(), fmt::format("{:05}", frame));
}

std::vector<std::filesystem::path> write_sequence(const Rendering& rendering) {
  Studio studio(rendering.trace, rendering.output.storyboard, rendering.notices);
  const std::int64_t count = studio.timeline.frame_count();
  std::vector<std::filesystem::path> files;
  std::string png;
  for (std::int64_t index = 0; index < count; ++index) {
    check_interrupt();
    const Frame frame = studio.draw(studio.timeline.frame(index));
    if (png.empty() || !frame.damage.empty()) {
      png = encode::to_png(frame);
    }
    files.push_back(sequence_file(rendering.destination, index));
    write_file(files.back(), png);
    if (rendering.progress) {
      rendering.progress(index + 1, count);
    }
  }
  std::error_code ignored;
  if (const auto next = sequence_file(rendering.destination, count); exists(next, ignored)) {
    rendering.notices.warn(fmt::format(
        "'{}' and any later frames are left from a longer sequence; remove them", next.string()));
  }
  studio.warn_of_missing_glyphs(rendering.notices);
  return files;
}

}  // namespace pathreel::pipeline
