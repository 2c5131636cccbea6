#include "pipeline/batch/gallery.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/input_file.hpp"
#include "base/output_file.hpp"
#include "base/text.hpp"
#include "encode/png_file.hpp"
#include "pipeline/batch/stamps.hpp"
#include "pipeline/writers/frame_renderer.hpp"
#include "pipeline/writers/writers.hpp"
#include "trace/outcome.hpp"

namespace pathreel::pipeline {
namespace {

constexpr std::uint64_t largest_card = 100'000'000;

constexpr std::string_view page_start = R"html(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Gallery</title>
<style>
:root { color-scheme: light dark; --page: #f3f5f8; --card: #fff; --text: #171b24;
  --muted: #566074; --rule: #dde2ea; --link: #1459c4; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0e1117; --card: #171b24; --text: #f0f3f8; --muted: #98a2b6; --rule: #2a3140;
    --link: #7db7ff; }
}
body { margin: 0 auto; padding: 1.5rem; max-width: 110rem; background: var(--page);
  color: var(--text); font: 1rem/1.45 Inter, system-ui, sans-serif; }
main { display: grid; gap: 1.5rem; align-items: start;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 32rem), 1fr)); }
article { min-width: 0; padding: 1.25rem; border-radius: .75rem; background: var(--card);
  overflow-wrap: anywhere; }
.failed { border-left: .375rem solid #d9434a; }
.failed p { margin: .5rem 0 0; }
h2 { margin: 0; font-size: 1.25rem; }
.source { margin: 0 0 .75rem; color: var(--muted); font-size: .875rem; }
video, img { display: block; width: 100%; height: auto; max-height: 80vh; object-fit: contain;
  border-radius: .5rem; }
ol, ul { margin: .75rem 0; padding: 0; list-style: none; }
.files { display: flex; flex-wrap: wrap; gap: .25rem 1rem; }
a, button { color: var(--link); }
button { padding: .15rem 0; border: 0; background: none; font: inherit; text-align: start;
  cursor: pointer; }
time { display: inline-block; min-width: 2.75rem; color: var(--muted); }
table { width: 100%; margin: .75rem 0; border-collapse: collapse; font-size: .875rem; }
table, time { font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .25rem; border-bottom: 1px solid var(--rule); text-align: right; }
th:first-child { text-align: left; }
thead th { color: var(--muted); font-weight: 500; }
td, thead th { overflow-wrap: normal; }
summary { color: var(--muted); cursor: pointer; }
pre { max-height: 30rem; overflow: auto; font-size: .8125rem; }
</style>
<h1>Gallery</h1>
<main>
)html";

constexpr std::string_view page_end = R"html(</main>
<script>
for (const button of document.querySelectorAll("button[data-time]")) {
  button.addEventListener("click", () => {
    const video = button.closest("article").querySelector("video");
    video.currentTime = Number(button.dataset.time);
    video.play().catch(() => {});
  });
}
</script>
</html>
)html";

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
    return medium == Medium::video       ? 0
           : medium == Medium::animation ? 1
           : medium == Medium::record    ? 3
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

std::string verdict_in_words(const trace::Result& result) {
  if (result.found() && result.optimal) {
    return *result.optimal ? "optimal" : "not optimal";
  }
  return std::string(trace::words_for(result.outcome).verdict);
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
    const bool sequence = job.loaded.job.outputs[i].output.format == Format::png_sequence;
    const auto file = sequence ? sequence_file(job.destinations[i], 0) : job.destinations[i];
    html += fmt::format("<li><a href=\"{}\">{}</a>\n", address_from(out_dir, file),
                        html_text(file.filename().string()));
  }
  return html + "</ul>\n";
}

}  // namespace

std::filesystem::path gallery_index(const std::filesystem::path& out_dir) {
  return (out_dir / "index.html").lexically_normal();
}

void write_gallery(const BatchPlan& plan, const std::filesystem::path& out_dir) {
  OutputFile page(gallery_index(out_dir));
  page.write(page_start);
  for (const PlannedJob& job : plan.jobs) {
    std::error_code ignored;
    if (job.failure) {
      page.write(failure_card(job, *job.failure));
    } else if (const auto card = gallery_card(job, out_dir); exists(card, ignored)) {
      page.write(read_bytes(card, largest_card));
    }
  }
  page.write(page_end);
  page.commit();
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
  const std::string alt = html_text(alt_text(trace, storyboard));
  const std::string lead_address = address_from(out_dir, job.destinations[lead]);
  std::vector<std::filesystem::path> files{gallery_card(job, out_dir)};

  std::string html =
      fmt::format("<article>\n<h2 dir=\"auto\">{}</h2>\n<p class=\"source\">{}</p>\n",
                  html_text(storyboard.title.empty() ? job.loaded.job.name : storyboard.title),
                  html_text(source_of_card(job)));
  if (medium_of(format) == Medium::video) {
    const timeline::Timeline& timeline = *prepared.timeline;
    FrameRenderer renderer(trace, storyboard, timeline);
    files.push_back(out_dir / "posters" / (card_name(job, out_dir) + ".png"));
    write_file(files.back(), encode::to_png(renderer.draw(timeline.still({}))));
    html += fmt::format(
        "<video controls preload=\"none\" width=\"{}\" height=\"{}\" src=\"{}\" poster=\"{}\" "
        "aria-label=\"{}\"></video>\n{}",
        storyboard.size.width, storyboard.size.height, lead_address,
        address_from(out_dir, files.back()), alt, chapter_buttons(timeline.chapters()));
  } else if (medium_of(format) == Medium::animation || format == Format::png ||
             format == Format::svg) {
    html += fmt::format("<img loading=\"lazy\" src=\"{}\" alt=\"{}\">\n", lead_address, alt);
  }
  for (const trace::Problem& problem : trace.problems) {
    html += figures_table(problem);
  }
  html += file_links(job, out_dir);
  // A video that keeps its recipe secret must not have it printed underneath.
  if (std::all_of(outputs.begin(), outputs.end(),
                  [](const auto& each) { return each.second.output.recipe; })) {
    html += fmt::format("<details><summary>Scenario</summary><pre>{}</pre></details>\n",
                        html_text(scenario::to_yaml(job.loaded.job.document)));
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
