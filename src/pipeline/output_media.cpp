#include "pipeline/output_media.hpp"

#include <fmt/format.h>

#include <functional>
#include <memory>
#include <set>

#include "base/input_file.hpp"
#include "base/text.hpp"
#include "canvas/image_file.hpp"
#include "canvas/typesetter.hpp"
#include "encode/video_file.hpp"
#include "language/catalogue.hpp"
#include "pipeline/prepared_output.hpp"
#include "scenario/limits.hpp"

namespace pathreel::pipeline {
namespace {

/// Whoever is sent a trace or an MP4 may not have its logo, font or narration, and cannot edit it.
void read_dispensable(std::string_view key, const std::function<void()>& read) {
  try {
    read();
  } catch (const InputError& error) {
    const Diagnostic& fault = error.diagnostics().front();
    throw InputError(fault.where, fmt::format("{}{} do without it: --set {}=null", fault.message,
                                              fault.message.ends_with('?') ? " Or" : ", or", key));
  }
}

void read_length(std::optional<story::Narration>& narration) {
  if (narration && narration->seconds == 0) {
    read_dispensable("narration", [&] {
      narration->seconds = encode::sound_seconds(narration->file, narration->where);
    });
  }
}

void read_media_of(story::Storyboard& storyboard) {
  read_strings(storyboard.wording);
  read_length(storyboard.narration);
  std::set<std::filesystem::path> logos;
  for (story::Scene& scene : storyboard.scenes) {
    read_length(scene.narration);
    if (scene.look.font != storyboard.scenes.front().look.font) {
      throw InputError(
          scene.where,
          "all scenes of a file share one font; give look.font at the top level or on an output");
    }
    if (!scene.look.logo.empty() && logos.insert(scene.look.logo).second) {
      read_dispensable("look.logo", [&] { canvas::image_size(scene.look.logo, scene.where); });
    }
    if (const std::optional<story::CardImage>& image = scene.image) {
      read_dispensable(image->key, [&] { canvas::image_size(image->file, image->where); });
    }
  }
}

/// Only a vector file has a size on paper.
void refuse_print_size(const story::Output& output) {
  const std::optional<story::PrintSize>& print = output.storyboard.print_size;
  if (print && is_drawn(output.format) && output.format != story::Format::svg &&
      output.format != story::Format::pdf) {
    throw InputError(output.where,
                     fmt::format("only an SVG or a PDF can be {}; end the name in .svg or .pdf, or "
                                 "give '{}' a size in pixels, as 1920x1080",
                                 print->text, printable(output.file.string())));
  }
}

}  // namespace

void read_strings(story::Wording& wording) {
  if (wording.strings.empty()) {
    return;
  }
  std::shared_ptr<const Source> text;
  read_dispensable("strings", [&] {
    text = read_text(wording.strings, scenario::most_file_bytes, wording.where);
  });
  wording.catalogue = language::with_strings(*wording.catalogue, scenario::parse_yaml(text));
}

void read_media(story::Output& output) {
  refuse_print_size(output);
  read_media_of(output.storyboard);
  if (output.excerpt) {
    read_media_of(output.excerpt->film);
  }
  const std::string& font = output.storyboard.scenes.front().look.font;
  if (!font.empty() && is_drawn(output.format)) {
    read_dispensable("look.font", [&] { const canvas::Typesetter loads_or_throws(font); });
  }
}

std::vector<scenario::OutputSpec> with_media_read(std::vector<scenario::OutputSpec> specs) {
  for (scenario::OutputSpec& spec : specs) {
    read_media(spec.output);
  }
  return specs;
}

}  // namespace pathreel::pipeline
