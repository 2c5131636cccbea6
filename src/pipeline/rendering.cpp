#include "pipeline/rendering.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <set>

#include "analysis/stats/dashboard.hpp"
#include "base/text.hpp"
#include "canvas/image_file.hpp"
#include "canvas/typesetter.hpp"
#include "encode/video_file.hpp"
#include "pipeline/writers.hpp"
#include "timeline/timeline.hpp"
#include "trace/trace_file.hpp"

namespace pathreel::pipeline {
namespace {

using story::Format;

void write_words(const Rendering& rendering, OutputFile& file) {
  const timeline::Timeline timeline(rendering.trace, rendering.output.storyboard,
                                    rendering.notices);
  if (rendering.output.format == Format::chapters) {
    file.write(encode::to_chapter_list(timeline.chapters(), rendering.notices));
    return;
  }
  const std::vector<story::TimedText> subtitles = timeline.subtitles();
  if (subtitles.empty()) {
    rendering.notices.warn("there are no subtitles; they come from cues and the explain layout");
  }
  file.write(rendering.output.format == Format::srt ? encode::to_srt(subtitles)
                                                    : encode::to_vtt(subtitles));
}

void write_events(const Rendering& rendering, OutputFile& file) {
  trace::write_trace(rendering.trace, file, rendering.threads);
}

struct Writer {
  Format format;
  void (*write)(const Rendering&, OutputFile&);
};

constexpr std::array writers{
    Writer{Format::mp4, write_video},       Writer{Format::webm, write_video},
    Writer{Format::gif, write_video},       Writer{Format::webp, write_video},
    Writer{Format::png, write_still},       Writer{Format::svg, write_still},
    Writer{Format::pdf, write_still},       Writer{Format::srt, write_words},
    Writer{Format::vtt, write_words},       Writer{Format::chapters, write_words},
    Writer{Format::snippet, write_snippet}, Writer{Format::trace, write_events},
};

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

void measure(std::optional<story::Narration>& narration) {
  if (narration && narration->seconds == 0) {
    read_dispensable("narration", [&] {
      narration->seconds = encode::sound_seconds(narration->file, narration->where);
    });
  }
}

void read_media_of(story::Storyboard& storyboard) {
  measure(storyboard.narration);
  std::set<std::filesystem::path> logos;
  for (story::Scene& scene : storyboard.scenes) {
    measure(scene.narration);
    if (scene.look.font != storyboard.scenes.front().look.font) {
      throw InputError(
          scene.where,
          "all scenes of a file share one font; give look.font at the top level or on an output");
    }
    if (!scene.look.logo.empty() && logos.insert(scene.look.logo).second) {
      read_dispensable("look.logo", [&] { canvas::image_size(scene.look.logo, scene.where); });
    }
  }
}

/// A still that is picked by step is no worse for a film that would be hurried.
bool heeds_pace(const story::Output& output) {
  const bool still =
      output.format == Format::png || output.format == Format::svg || output.format == Format::pdf;
  return !still || std::any_of(output.at.begin(), output.at.end(), [](const story::At& at) {
    return at.kind == story::At::Kind::time;
  });
}

/// Gives a clip the length that its scene has in the whole film, and finds any fault of timing.
void settle_timing(story::Output& output, const trace::Trace& trace, Notices& notices) {
  if (output.excerpt) {
    const story::TimedText span = span_in_film(*output.excerpt, trace);
    output.storyboard.scenes.front().duration = span.end - span.start;
  }
  Notices unheard;
  const timeline::Timeline timeline(trace, output.storyboard,
                                    heeds_pace(output) ? notices : unheard);
  const std::int64_t last = timeline.still({story::At::Kind::step, INT64_MAX}).step;
  for (const story::At& at : output.at) {
    static_cast<void>(timeline.still(at));
    if (at.kind == story::At::Kind::step && at.step > last) {
      notices.note("the last step is " + with_commas(last) + ", so a later one shows the end");
    }
  }
}

}  // namespace

bool is_drawn(Format format) {
  using enum story::Format;
  return format != srt && format != vtt && format != chapters && format != snippet &&
         format != trace;
}

void read_media(story::Output& output) {
  read_media_of(output.storyboard);
  if (output.excerpt) {
    read_media_of(output.excerpt->film);
  }
  const std::string& font = output.storyboard.scenes.front().look.font;
  if (!font.empty() && is_drawn(output.format)) {
    read_dispensable("look.font", [&] { const canvas::Typesetter loads_or_throws(font); });
  }
}

story::TimedText span_in_film(const story::Excerpt& excerpt, const trace::Trace& trace) {
  Notices of_other_scenes;
  return timeline::Timeline(trace, excerpt.film, of_other_scenes).chapters().at(excerpt.scene);
}

story::Output prepare_output(const scenario::OutputSpec& spec, const trace::Trace& trace,
                             Notices& notices) {
  story::Output output = spec.output;
  if (output.format == Format::trace) {
    return output;
  }
  read_media(output);
  settle_timing(output, trace, notices);
  for (story::Scene& scene : output.storyboard.scenes) {
    if (scene.show == story::Show::dashboard && is_drawn(output.format)) {
      scene.figures =
          std::make_shared<const story::ChartData>(stats::dashboard(trace, scene.panels));
    }
  }
  return output;
}

std::vector<std::filesystem::path> write_output(const Rendering& rendering) {
  if (rendering.output.format == Format::png_sequence) {
    return write_sequence(rendering);
  }
  const auto* writer = std::find_if(writers.begin(), writers.end(), [&](const Writer& row) {
    return row.format == rendering.output.format;
  });
  OutputFile file(rendering.destination);
  writer->write(rendering, file);
  file.commit();
  return {rendering.destination};
}

}  // namespace pathreel::pipeline
