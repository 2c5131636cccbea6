#include "pipeline/batch/gallery_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/input_file.hpp"
#include "base/output_file.hpp"
#include "base/text.hpp"
#include "canvas/image_file.hpp"
#include "language/phrase.hpp"
#include "pipeline/batch/gallery.hpp"
#include "pipeline/batch/house_style.hpp"

namespace pathreel::pipeline {
namespace {

constexpr std::uint64_t largest_card = 100'000'000;
constexpr std::string_view logo_address = "posters/gallery-logo.png";

constexpr std::string_view page_start = R"html(<!doctype html>
<html lang="{}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
)html";

/// Without a house style the page is light or dark as the reader prefers.
constexpr std::string_view readers_colors =
    R"css(:root { color-scheme: light dark; --page: #f3f5f8; --card: #fff; --text: #171b24;
  --muted: #566074; --rule: #dde2ea; --link: #1459c4; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0e1117; --card: #171b24; --text: #f0f3f8; --muted: #98a2b6; --rule: #2a3140;
    --link: #7db7ff; }
}
)css";

constexpr std::string_view page_layout =
    R"css(body { margin: 0 auto; padding: 1.5rem; max-width: 110rem; background: var(--page);
  color: var(--text); font: 1rem/1.45 Inter, system-ui, sans-serif; }
.cards { display: grid; gap: 1.5rem; align-items: start;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 32rem), 1fr)); }
header { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem 1.25rem; margin: .5rem 0 1.5rem; }
h1 { margin: 0; overflow-wrap: anywhere; }
nav { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem; margin-bottom: 1.5rem; }
section + section { margin-top: 2.5rem; }
.folder { margin-bottom: 1rem; padding-bottom: .4rem; border-bottom: 2px solid var(--link);
  font-size: 1.5rem; overflow-wrap: anywhere; }
article { min-width: 0; padding: 1.25rem; border-radius: .75rem; background: var(--card);
  overflow-wrap: anywhere; }
.failed { border-left: .375rem solid #d9434a; }
.failed p { margin: .5rem 0 0; }
h2 { margin: 0; font-size: 1.25rem; }
.source { margin: 0 0 .75rem; color: var(--muted); font-size: .875rem; }
video, img { display: block; width: 100%; height: auto; max-height: 80vh; object-fit: contain;
  border-radius: .5rem; }
header img { width: auto; max-width: 100%; height: 3rem; border-radius: 0; }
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
.world { padding-top: .75rem; color: var(--muted); font-weight: 500; }
td, thead th { overflow-wrap: normal; }
summary { color: var(--muted); cursor: pointer; }
pre { max-height: 30rem; overflow: auto; font-size: .8125rem; }
)css";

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

std::string css_color(Color color) {
  return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

std::string colors_of(const style::Theme& theme) {
  const auto on_page_and_card = [&](Color color) {
    return css_color(style::legible(style::legible(color, theme.background), theme.panel));
  };
  return fmt::format(
      ":root {{ color-scheme: {}; --page: {}; --card: {}; --text: {};\n"
      "  --muted: {}; --rule: {}; --link: {}; }}\n",
      style::is_dark(theme.background) ? "dark" : "light", css_color(theme.background),
      css_color(theme.panel), css_color(theme.text), on_page_and_card(theme.muted),
      css_color(theme.raised), on_page_and_card(theme.path));
}

/// Copies the logo into the output folder, and returns its element. A logo that cannot be read has
/// failed the jobs already, and the page goes without.
std::string place_logo(const std::filesystem::path& logo, const std::filesystem::path& out_dir) {
  if (logo.empty()) {
    return {};
  }
  try {
    canvas::image_size(logo);
    write_file(out_dir / logo_address, read_bytes(logo, canvas::max_image_bytes));
    return fmt::format("<img src=\"{}\" alt=\"\">", logo_address);
  } catch (const InputError&) {
    return {};
  }
}

/// A text that sorts as people count: "week-2" before "week-10".
std::string counting_order(const std::string& name) {
  constexpr std::size_t width = 20;
  std::string key;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
    key.append(digits > 0 && digits < width ? width - digits : 0, '0');
    key += name.substr(at, std::max<std::size_t>(digits, 1));
    at += std::max<std::size_t>(digits, 1);
  }
  return lower(key) + '\0' + name;
}

std::filesystem::path folder_of(const PlannedJob& job) {
  return absolute(job.loaded.input.file).lexically_normal().parent_path();
}

struct GallerySection {
  std::string folder;  ///< Below the one that holds them all; empty for that one.
  std::string cards;
};

std::vector<GallerySection> sections_of(const BatchPlan& plan,
                                        const std::filesystem::path& out_dir) {
  std::filesystem::path root = plan.jobs.empty() ? "" : folder_of(plan.jobs.front());
  for (const PlannedJob& job : plan.jobs) {
    const std::filesystem::path folder = folder_of(job);
    while (std::ranges::mismatch(root, folder).in1 != root.end()) {
      root = root.parent_path();
    }
  }
  std::map<std::string, GallerySection> ordered;
  for (const PlannedJob& job : plan.jobs) {
    const std::filesystem::path card = gallery_card(job, out_dir);
    if (std::error_code ignored; !job.failure && !exists(card, ignored)) {
      continue;
    }
    const std::filesystem::path folder = folder_of(job);
    const std::string name = folder == root ? "" : folder.lexically_relative(root).string();
    GallerySection& section = ordered[counting_order(name)];
    section.folder = name;
    section.cards += job.failure ? failure_card(job, *job.failure) : read_bytes(card, largest_card);
  }
  std::vector<GallerySection> sections;
  sections.reserve(ordered.size());
  for (auto& [key, section] : ordered) {
    sections.push_back(std::move(section));
  }
  return sections;
}

std::string section_links(const std::vector<GallerySection>& sections) {
  std::string links;
  for (const GallerySection& section : sections) {
    if (!section.folder.empty()) {
      links += fmt::format("<a href=\"#{}\">{}</a>\n", url_path(section.folder),
                           html_name(section.folder));
    }
  }
  return sections.size() > 2 ? "<nav>\n" + links + "</nav>\n" : "";
}

std::string section_html(const GallerySection& section) {
  const std::string heading = fmt::format("<h2 class=\"folder\" id=\"{}\" dir=\"auto\">{}</h2>\n",
                                          url_path(section.folder), html_name(section.folder));
  return fmt::format("<section>\n{}<div class=\"cards\">\n{}</div>\n</section>\n",
                     section.folder.empty() ? "" : heading, section.cards);
}

}  // namespace

void write_gallery(const BatchPlan& plan, const BatchSettings& settings) {
  const HouseStyle house = house_style_of(plan);
  const LanguageScope language(house.wording.catalogue.get());
  const std::vector<GallerySection> sections = sections_of(plan, settings.out_dir);
  const std::string title = html_name(settings.gallery_title.value_or(phrase("gallery.title")));
  OutputFile page(gallery_index(settings.out_dir));
  page.write(fmt::format(page_start, html_text(phrase("language.code"))));
  page.write(fmt::format("<title>{}</title>\n<style>\n{}{}</style>\n", title,
                         house.theme ? colors_of(*house.theme) : std::string(readers_colors),
                         page_layout));
  page.write(fmt::format("<header>{}<h1 dir=\"auto\">{}</h1></header>\n{}<main>\n",
                         place_logo(house.logo, settings.out_dir), title, section_links(sections)));
  for (const GallerySection& section : sections) {
    page.write(section_html(section));
  }
  page.write(page_end);
  page.commit();
}

}  // namespace pathreel::pipeline
