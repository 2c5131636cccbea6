#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "encode/video_file.hpp"
#include "pipeline/batch/gallery.hpp"
#include "pipeline/batch/stamps.hpp"
#include "pipeline/studio.hpp"
#include "pipeline/writers.hpp"

namespace pathreel::pipeline {
namespace {

using story::Format;

std::string card_name(const PlannedJob& job, const std::filesystem::path& out_dir) {
  const std::string first = job.destinations.empty()
                                ? describe(job.task)
                                : std::filesystem::relative(job.destinations[0], out_dir).string();
  return hash_text(first).substr(0, 16);
}

std::string source_of_card(const PlannedJob& job) {
  const Input& input = job.task.input;
  return describe({{.swept = job.task.job.swept}, {input.subfolder / input.file.filename()}});
}

std::string address_from(const std::filesystem::path& out_dir, const std::filesystem::path& file) {
  return url_path(std::filesystem::relative(file, out_dir).string());
}

bool has_player(Format format) { return format == Format::mp4 || format == Format::webm; }

/// The output that stands for the job: a video, or else an animation, or else the first.
std::size_t lead_output(std::span<const story::Output> outputs) {
  const auto rank = [](const story::Output& output) {
    const bool animated = output.format == Format::gif || output.format == Format::webp;
    return has_player(output.format) ? 0 : animated ? 1 : output.format == Format::trace ? 3 : 2;
  };
  const auto lead =
      std::min_element(outputs.begin(), outputs.end(),
                       [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
  return static_cast<std::size_t>(lead - outputs.begin());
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

std::string verdict_in_words(const trace::Result& result) {
  switch (result.outcome) {
    case trace::Outcome::found:
      return !result.optimal ? "found" : *result.optimal ? "optimal" : "not optimal";
    case trace::Outcome::no_path:
      return "no path";
    case trace::Outcome::unsolvable:
      return "unsolvable";
    case trace::Outcome::budget:
      break;
  }
  return "out of budget";
}

std::string figures_table(const trace::Problem& problem) {
  std::string rows;
  for (const trace::Run& run : problem.runs) {
    const trace::Result& result = run.result;
    rows +=
        fmt::format("<tr><th><bdi>{}</bdi><td>{}<td>{}<td>{}<td>{}\n", html_text(run.label),
                    with_commas(result.expanded), result.found() ? with_commas(result.moves) : "–",
                    result.found() ? short_number(result.cost, 2) : "–", verdict_in_words(result));
  }
  return rows.empty() ? rows
                      : "<table>\n<thead><tr><th>Algorithm<th>Expanded<th>Moves<th>Cost<th>Result"
                        "</thead>\n<tbody>\n" +
                            rows + "</tbody>\n</table>\n";
}

std::string file_links(const PlannedJob& job, const std::filesystem::path& out_dir) {
  std::string html = "<ul class=\"files\">\n";
  for (std::size_t i = 0; i < job.destinations.size(); ++i) {
    const bool sequence = job.task.job.outputs[i].output.format == Format::png_sequence;
    const auto file = sequence ? sequence_file(job.destinations[i], 0) : job.destinations[i];
    html += fmt::format("<li><a href=\"{}\">{}</a>\n", address_from(out_dir, file),
                        html_text(file.filename().string()));
  }
  return html + "</ul>\n";
}

}  // namespace

std::filesystem::path gallery_card(const PlannedJob& job, const std::filesystem::path& out_dir) {
  return records_folder(out_dir) / (card_name(job, out_dir) + ".card");
}

std::vector<std::filesystem::path> write_gallery_card(const PlannedJob& job,
                                                      const trace::Trace& trace,
                                                      std::span<const story::Output> outputs,
                                                      const std::filesystem::path& out_dir) {
  const std::size_t lead = lead_output(outputs);
  const Format format = outputs[lead].format;
  const story::Storyboard& storyboard = outputs[lead].storyboard;
  const std::string alt = html_text(alt_text(trace, storyboard));
  const std::string lead_address = address_from(out_dir, job.destinations[lead]);
  std::vector<std::filesystem::path> files{gallery_card(job, out_dir)};

  std::string html =
      fmt::format("<article>\n<h2 dir=\"auto\">{}</h2>\n<p class=\"source\">{}</p>\n",
                  html_text(storyboard.title.empty() ? job.task.job.name : storyboard.title),
                  html_text(source_of_card(job)));
  if (has_player(format)) {
    Notices told_already;
    Studio studio(trace, storyboard, told_already);
    files.push_back(out_dir / "posters" / (card_name(job, out_dir) + ".png"));
    write_file(files.back(), encode::to_png(studio.draw(studio.timeline.still({}))));
    html += fmt::format(
        "<video controls preload=\"none\" width=\"{}\" height=\"{}\" src=\"{}\" poster=\"{}\" "
        "aria-label=\"{}\"></video>\n{}",
        storyboard.size.width, storyboard.size.height, lead_address,
        address_from(out_dir, files.back()), alt, chapter_buttons(studio.timeline.chapters()));
  } else if (format == Format::gif || format == Format::webp || format == Format::png ||
             format == Format::svg) {
    html += fmt::format("<img loading=\"lazy\" src=\"{}\" alt=\"{}\">\n", lead_address, alt);
  }
  for (const trace::Problem& problem : trace.problems) {
    html += figures_table(problem);
  }
  html += file_links(job, out_dir);
  // A video that keeps its recipe secret must not have it printed underneath.
  if (std::all_of(outputs.begin(), outputs.end(), [](const auto& o) { return o.recipe; })) {
    html += fmt::format("<details><summary>Scenario</summary><pre>{}</pre></details>\n",
                        html_text(scenario::to_yaml(job.task.job.document)));
  }
  write_file(files.front(), html + "</article>\n");
  return files;
}

std::string failure_card(const PlannedJob& job, const Failure& failure) {
  return fmt::format(
      "<article class=\"failed\">\n<h2>Failed: <bdi>{}</bdi></h2>\n<p>{}</p>\n</article>\n",
      html_text(source_of_card(job)), html_text(split(failure.plain, '\n').front()));
}

}  // namespace pathreel::pipeline
