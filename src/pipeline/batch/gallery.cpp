#include "pipeline/batch/gallery.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/hashing.hpp"
#include "base/output_file.hpp"
#include "base/text.hpp"
#include "encode/png_file.hpp"
#include "language/phrase.hpp"
#include "pipeline/batch/gallery_figures.hpp"
#include "pipeline/batch/stamps.hpp"
#include "pipeline/writers/frame_renderer.hpp"
#include "pipeline/writers/writers.hpp"
#include "scenario/input_paths.hpp"

namespace pathreel::pipeline {
namespace {

using scenario::Medium;
using story::Format;

std::string card_name(const PlannedJob& job, const std::filesystem::path& out_dir) {
  const std::string first = job.destinations.empty()
                                ? describe(job.loaded)
                                : std::filesystem::relative(job.destinations[0], out_dir).string();
  return hash_text(first).substr(0, 16);
}

std::string source_of_card(const PlannedJob& job) {
  const Input& input = job.loaded.input;
  return describe({{.swept = job.loaded.job.swept}, {input.subfolder / input.file.filename()}});
}

std::string address_from(const std::filesystem::path& out_dir, const std::filesystem::path& file) {
  return url_path(std::filesystem::relative(file, out_dir).string());
}

/// The output that stands for the job: a video, or else an animation, or else the first.
std::size_t lead_output(const PreparedOutputs& outputs) {
  const auto rank = [](const auto& numbered) {
    const Medium medium = medium_of(numbered.second.output.format);
    const bool page = numbered.second.output.format == Format::player;
    return medium == Medium::video && !page      ? 0
           : medium == Medium::animation || page ? 1
           : medium == Medium::record            ? 3
                                                 : 2;
  };
  return std::min_element(outputs.begin(), outputs.end(),
                          [&](const auto& a, const auto& b) { return rank(a) < rank(b); })
      ->first;
}

std::string chapter_buttons(const std::vector<story::TimedText>& chapters) {
  if (chapters.size() < 2) {
    return {};
  }
  std::string html = "<ol class=\"chapters\">\n";
  for (const story::TimedText& chapter : chapters) {
    const auto seconds = static_cast<int>(chapter.start);
    html += fmt::format(
        "<li><button data-time=\"{}\"><time>{}:{:02}</time> <bdi>{}</bdi></button>\n",
        short_number(chapter.start), seconds / 60, seconds % 60, html_text(chapter.text));
  }
  return html + "</ol>\n";
}

std::string file_links(const PlannedJob& job, const PreparedOutputs& outputs,
                       const std::filesystem::path& out_dir) {
  std::string html = "<ul class=\"files\">\n";
  for (std::size_t i = 0; i < job.destinations.size(); ++i) {
    const auto file = file_to_link(outputs.at(i).output, job.destinations[i]);
    html += fmt::format("<li><a href=\"{}\">{}</a>\n", address_from(out_dir, file),
                        html_name(file.filename().string()));
  }
  return html + "</ul>\n";
}

/// The page is published, and an absolute path tells of its author's machine.
std::string public_scenario(Value document) {
  scenario::for_each_input_path(document, [](Value& path) {
    if (const std::filesystem::path file = path.text; file.is_absolute()) {
      path.text = file.filename().string();
    }
  });
  return scenario::to_yaml(document);
}

/// The same for an error, in which a path stands first or in quotes.
std::string without_folders(std::string_view message) {
  std::string shown;
  for (const std::string_view part : split(message, '\'')) {
    const std::size_t name = part.starts_with('/') ? part.rfind('/', part.find(':')) + 1 : 0;
    shown.append(part.substr(name)) += '\'';
  }
  shown.pop_back();
  return shown;
}

}  // namespace

std::string html_name(std::string_view name) { return html_text(printable(name)); }

std::filesystem::path gallery_index(const std::filesystem::path& out_dir) {
  return (out_dir / "index.html").lexically_normal();
}

std::filesystem::path gallery_card(const PlannedJob& job, const std::filesystem::path& out_dir) {
  return records_folder(out_dir) / (card_name(job, out_dir) + ".card");
}

std::vector<std::filesystem::path> write_gallery_card(const PlannedJob& job,
                                                      const PreparedOutputs& outputs,
                                                      const std::filesystem::path& out_dir) {
  const std::size_t lead = lead_output(outputs);
  const PreparedOutput& prepared = outputs.at(lead);
  const trace::Trace& trace = prepared.trace;
  const Format format = prepared.output.format;
  const story::Storyboard& storyboard = prepared.output.storyboard;
  const LanguageScope language(storyboard.wording.catalogue.get());
  const std::string alt = html_text(alt_text(trace, storyboard));
  const std::string lead_address =
      address_from(out_dir, file_to_link(prepared.output, job.destinations[lead]));
  std::vector<std::filesystem::path> files{gallery_card(job, out_dir)};

  std::string html = fmt::format(
      "<article lang=\"{}\">\n<h2 dir=\"auto\">{}</h2>\n<p class=\"source\">{}</p>\n",
      html_text(phrase("language.code")),
      storyboard.title.empty() ? html_name(job.loaded.job.name) : html_text(storyboard.title),
      html_name(source_of_card(job)));
  if (medium_of(format) == Medium::video) {
    const timeline::Timeline& timeline = *prepared.timeline;
    FrameRenderer renderer(trace, storyboard, timeline);
    files.push_back(out_dir / "posters" / (card_name(job, out_dir) + ".png"));
    write_file(files.back(), encode::to_png(renderer.draw(timeline.still({}))));
    const std::string poster = address_from(out_dir, files.back());
    if (format == Format::player) {
      html += fmt::format("<a href=\"{}\"><img src=\"{}\" alt=\"{}\"></a>\n", lead_address, poster,
                          alt);
    } else {
      html += fmt::format(
          "<video controls preload=\"none\" width=\"{}\" height=\"{}\" src=\"{}\" poster=\"{}\" "
          "aria-label=\"{}\"></video>\n{}",
          storyboard.size.width, storyboard.size.height, lead_address, poster, alt,
          chapter_buttons(timeline.chapters()));
    }
  } else if (medium_of(format) == Medium::animation || format == Format::png ||
             format == Format::svg) {
    html += fmt::format("<img loading=\"lazy\" src=\"{}\" alt=\"{}\">\n", lead_address, alt);
  }
  // A class's figures are its answers, and its scenario lists the students.
  const bool is_homework = job.loaded.job.homework.has_value();
  html += is_homework ? "" : figures_table(outputs);
  html += file_links(job, outputs, out_dir);
  // A video that keeps its recipe secret must not have it printed underneath.
  if (!is_homework && std::all_of(outputs.begin(), outputs.end(),
                                  [](const auto& each) { return each.second.output.recipe; })) {
    html += fmt::format("<details><summary>{}</summary><pre>{}</pre></details>\n",
                        html_text(phrase("gallery.scenario")),
                        html_text(public_scenario(job.loaded.job.document)));
  }
  write_file(files.front(), html + "</article>\n");
  return files;
}

std::string failure_card(const PlannedJob& job, const Failure& failure) {
  return fmt::format("<article class=\"failed\">\n<h2>{}</h2>\n<p lang=\"en\">{}</p>\n</article>\n",
                     html_name(phrase("gallery.failed", {{"name", source_of_card(job)}})),
                     html_name(without_folders(split(failure.plain, '\n').front())));
}

}  // namespace pathreel::pipeline
