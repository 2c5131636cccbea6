#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/output_file.hpp"
#include "canvas/typesetter.hpp"
#include "pipeline/prepared_output.hpp"

namespace pathreel::pipeline {

/// All that writing one output needs.
struct WriteRequest {
  const PreparedOutput& prepared;
  std::filesystem::path destination;
  Notices& notices;
  int threads = 1;
  /// Told how many frames of how many are done. May be empty.
  std::function<void(std::int64_t, std::int64_t)> progress{};
  /// The job's outputs, for a snippet that shows them.
  std::span<const scenario::OutputSpec> siblings{};
};

/// Writes the output with the writer of its format, whole or not at all, and returns its files.
std::vector<std::filesystem::path> write_output(const WriteRequest& request);

/// MP4, WebM, GIF or WebP, within the output's `max_size`.
void write_video(const WriteRequest& request, OutputFile& file);
/// PNG, SVG or PDF.
void write_still(const WriteRequest& request, OutputFile& file);
/// A `<picture>` element for the job's GIFs.
void write_snippet(const WriteRequest& request, OutputFile& file);
/// A page that steps through an MP4, and that MP4 if the page does not hold it.
std::vector<std::filesystem::path> write_player(const WriteRequest& request);
/// A CSV of what each entry expands and finds, for one student or a whole class.
void write_answers(const WriteRequest& request, OutputFile& file);
/// A PNG, an SVG or a PDF for each step.
std::vector<std::filesystem::path> write_steps(const WriteRequest& request);
/// A PNG for each frame.
std::vector<std::filesystem::path> write_sequence(const WriteRequest& request);

/// Call it once the drawing is done.
void warn_of_missing_glyphs(const canvas::Typesetter& typesetter, Notices& notices);

/// An InputError if a snippet has no GIF or WebP among its `siblings` to show.
void require_animation(const story::Output& snippet,
                       std::span<const scenario::OutputSpec> siblings);

/// The file that stands for a prepared output: its first frame or last step, if it has many.
std::filesystem::path file_to_link(const story::Output& output,
                                   const std::filesystem::path& destination);

/// A sentence or two that say what a storyboard shows, for those who cannot see it.
std::string alt_text(const trace::Trace& trace, const story::Storyboard& storyboard);

}  // namespace pathreel::pipeline
