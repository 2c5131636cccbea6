#include "pipeline/writers/writers.hpp"

#include <algorithm>
#include <array>

#include "encode/text/subtitle_text.hpp"
#include "language/phrase.hpp"
#include "trace/trace_file.hpp"

namespace pathreel::pipeline {
namespace {

using story::Format;

void write_timed_text(const WriteRequest& request, OutputFile& file) {
  const timeline::Timeline& timeline = *request.prepared.timeline;
  if (request.prepared.output.format == Format::chapters) {
    file.write(encode::to_chapter_list(timeline.chapters(), request.notices));
    return;
  }
  const std::vector<story::TimedText> subtitles = timeline.subtitles();
  if (subtitles.empty()) {
    request.notices.warn("there are no subtitles; they come from cues and the explain layout");
  }
  file.write(request.prepared.output.format == Format::srt ? encode::to_srt(subtitles)
                                                           : encode::to_vtt(subtitles));
}

void write_events(const WriteRequest& request, OutputFile& file) {
  trace::write_trace(request.prepared.trace, file, request.threads);
}

struct FormatWriter {
  Format format;
  void (*write)(const WriteRequest&, OutputFile&);
};

constexpr std::array writers{
    FormatWriter{Format::mp4, write_video},       FormatWriter{Format::webm, write_video},
    FormatWriter{Format::gif, write_video},       FormatWriter{Format::webp, write_video},
    FormatWriter{Format::png, write_still},       FormatWriter{Format::svg, write_still},
    FormatWriter{Format::pdf, write_still},       FormatWriter{Format::srt, write_timed_text},
    FormatWriter{Format::vtt, write_timed_text},  FormatWriter{Format::chapters, write_timed_text},
    FormatWriter{Format::snippet, write_snippet}, FormatWriter{Format::answers, write_answers},
    FormatWriter{Format::trace, write_events},
};

}  // namespace

std::vector<std::filesystem::path> write_output(const WriteRequest& request) {
  const LanguageScope language(request.prepared.output.storyboard.wording.catalogue.get());
  if (request.prepared.output.format == Format::png_sequence) {
    return write_sequence(request);
  }
  if (request.prepared.output.file_per_step) {
    return write_steps(request);
  }
  if (request.prepared.output.format == Format::player) {
    return write_player(request);
  }
  const auto* writer = std::find_if(writers.begin(), writers.end(), [&](const FormatWriter& row) {
    return row.format == request.prepared.output.format;
  });
  OutputFile file(request.destination);
  writer->write(request, file);
  file.commit();
  return {request.destination};
}

void warn_of_missing_glyphs(const canvas::Typesetter& typesetter, Notices& notices) {
  if (const std::string missing = typesetter.missing_glyphs(); !missing.empty()) {
    notices.warn("no font has the glyphs " + missing +
                 "; install one that does, or name it in look.font");
  }
}

}  // namespace pathreel::pipeline
