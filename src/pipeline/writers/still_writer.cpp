#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/interrupt.hpp"
#include "canvas/vector_file.hpp"
#include "encode/png_file.hpp"
#include "layouts/paper/paper_pages.hpp"
#include "pipeline/writers/frame_renderer.hpp"
#include "pipeline/writers/still_pictures.hpp"
#include "pipeline/writers/writers.hpp"

namespace pathreel::pipeline {
namespace {

/// A 1920-pixel frame then makes a page the size of a wide slide, 13⅓ inches across.
constexpr double slide_points_per_pixel = 0.5;

std::optional<canvas::Vec> points_per_pixel(const story::Output& output) {
  const story::Storyboard& storyboard = output.storyboard;
  if (const std::optional<story::PrintSize>& print = storyboard.print_size) {
    return canvas::Vec{print->width / storyboard.size.width,
                       print->height / storyboard.size.height};
  }
  const double scale =
      paint::is_on_paper(output) ? paint::page_points_per_pixel : slide_points_per_pixel;
  return output.format == story::Format::pdf ? std::optional(canvas::Vec{scale, scale})
                                             : std::nullopt;
}

/// All pictures of an output are cropped alike, so that nothing jumps from one to the next.
std::optional<Rect> crop_window(const story::Output& output, StillPictures& stills) {
  const auto is_cropped = [](const story::Scene& scene) { return scene.look.crop; };
  const Rect shown =
      std::ranges::any_of(output.storyboard.scenes, is_cropped) ? stills.shown_area() : Rect{};
  if (shown.empty()) {
    return std::nullopt;
  }
  // Letters are fitted to pixels, and their true outlines may reach a little further.
  const Size whole = stills.picture(0).size;
  return output.format == story::Format::png
             ? shown
             : intersection(shown.inset(-1, -1), {0, 0, whole.width, whole.height});
}

std::string png_of_part(const Frame& frame, const Rect& part) {
  std::vector<std::uint32_t> pixels;
  for (int y = part.y; y < part.bottom(); ++y) {
    const auto row =
        frame.pixels.subspan(static_cast<std::size_t>(y) * frame.size.width + part.x, part.width);
    pixels.insert(pixels.end(), row.begin(), row.end());
  }
  return encode::to_png({{part.width, part.height}, pixels, {}, frame.has_alpha});
}

/// Makes the bytes of an output's files.
class StillEncoder {
 public:
  explicit StillEncoder(const WriteRequest& request)
      : output_(request.prepared.output),
        stills_(request.prepared, request.notices),
        setup_{points_per_pixel(output_), crop_window(output_, stills_)},
        rasteriser_(stills_.typesetter()) {}

  StillPictures& stills() { return stills_; }

  /// A file of the pictures from `first` up to `end`. Only a PDF has more than one.
  std::string file_of(std::size_t first, std::size_t end) {
    std::vector<canvas::Picture> pages;
    for (std::size_t index = first; index < end; ++index) {
      pages.push_back(stills_.picture(index));
    }
    if (output_.format == story::Format::pdf) {
      return canvas::to_pdf(pages, setup_, output_.storyboard.title, stills_.typesetter());
    }
    if (output_.format == story::Format::svg) {
      return canvas::to_svg(pages.front(), stills_.typesetter(), setup_);
    }
    const Frame frame = rasteriser_.draw(std::move(pages.front()));
    return setup_.window ? png_of_part(frame, *setup_.window) : encode::to_png(frame);
  }

 private:
  const story::Output& output_;
  StillPictures stills_;
  canvas::PageSetup setup_;
  canvas::Rasteriser rasteriser_;
};

std::filesystem::path with_slot_filled(const std::filesystem::path& pattern, std::string_view slot,
                                       const std::string& text) {
  std::string name = pattern.string();
  return name.replace(name.rfind(slot), slot.size(), text);
}

std::filesystem::path frame_file(const std::filesystem::path& pattern, std::int64_t frame) {
  return with_slot_filled(pattern, "{frame}", fmt::format("{:05}", frame));
}

/// Every step has as many digits as the highest, so that the names sort.
std::filesystem::path step_file(const std::filesystem::path& pattern, const story::Output& output,
                                const story::At& at) {
  const std::int64_t highest = std::ranges::max(output.at, {}, &story::At::step).step;
  return with_slot_filled(pattern, "{step}",
                          at.kind == story::At::Kind::end
                              ? "end"
                              : fmt::format("{:0{}}", at.step, std::to_string(highest).size()));
}

}  // namespace

void write_still(const WriteRequest& request, OutputFile& file) {
  StillEncoder encoder(request);
  file.write(encoder.file_of(0, encoder.stills().count()));
  warn_of_missing_glyphs(encoder.stills().typesetter(), request.notices);
}

std::vector<std::filesystem::path> write_steps(const WriteRequest& request) {
  const story::Output& output = request.prepared.output;
  StillEncoder encoder(request);
  std::vector<std::filesystem::path> files;
  for (std::size_t index = 0; index < output.at.size(); ++index) {
    files.push_back(step_file(request.destination, output, output.at[index]));
    write_file(files.back(), encoder.file_of(index, index + 1));
    if (request.progress) {
      request.progress(std::ssize(files), std::ssize(output.at));
    }
  }
  warn_of_missing_glyphs(encoder.stills().typesetter(), request.notices);
  return files;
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
    files.push_back(frame_file(request.destination, index));
    write_file(files.back(), png);
    if (request.progress) {
      request.progress(index + 1, count);
    }
  }
  std::error_code ignored;
  if (const auto next = frame_file(request.destination, count); exists(next, ignored)) {
    request.notices.warn(fmt::format(
        "'{}' and any later frames are left from a longer sequence; remove them", next.string()));
  }
  warn_of_missing_glyphs(renderer.typesetter, request.notices);
  return files;
}

std::filesystem::path file_to_link(const story::Output& output,
                                   const std::filesystem::path& destination) {
  if (output.file_per_step) {
    return step_file(destination, output, output.at.back());
  }
  return output.format == story::Format::png_sequence ? frame_file(destination, 0) : destination;
}

}  // namespace pathreel::pipeline
