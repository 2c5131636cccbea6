#pragma once

#include "base/output_file.hpp"
#include "canvas/picture.hpp"
#include "canvas/typesetter.hpp"
#include "pipeline/rendering.hpp"
#include "storyboard/timed_text.hpp"

namespace pathreel::pipeline {

/// MP4, WebM, GIF or WebP, within the output's `max_size`.
void write_video(const Rendering& rendering, OutputFile& file);
/// PNG, SVG or PDF.
void write_still(const Rendering& rendering, OutputFile& file);
/// A `<picture>` element for the job's GIFs.
void write_snippet(const Rendering& rendering, OutputFile& file);
/// A PNG for each frame.
std::vector<std::filesystem::path> write_sequence(const Rendering& rendering);

/// The output's pages, or a picture for each of its moments. What cannot fit is an InputError.
std::vector<canvas::Picture> paint_stills(const trace::Trace& trace, const story::Output& output,
                                          canvas::Typesetter& typesetter);

/// An InputError if a snippet has no GIF or WebP among its `siblings` to show.
void require_animation(const story::Output& snippet,
                       std::span<const scenario::OutputSpec> siblings);

/// When a clip's scene plays in the whole film.
story::TimedText span_in_film(const story::Excerpt& excerpt, const trace::Trace& trace);

/// The file of a PNG sequence that holds a frame.
std::filesystem::path sequence_file(const std::filesystem::path& pattern, std::int64_t frame);

/// A sentence or two that say what a storyboard shows, for those who cannot see it.
std::string alt_text(const trace::Trace& trace, const story::Storyboard& storyboard);

}  // namespace pathreel::pipeline
