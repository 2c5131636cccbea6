#include "base/input_file.hpp"
#include "base/output_file.hpp"
#include "pipeline/batch/gallery.hpp"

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

}  // namespace pathreel::pipeline
