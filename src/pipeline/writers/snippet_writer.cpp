#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "pipeline/writers/writers.hpp"
#include "style/theme.hpp"
#include "trace/outcome.hpp"
#include "words/terms.hpp"

namespace pathreel::pipeline {
namespace {

bool is_animation(const scenario::OutputSpec& spec) {
  return medium_of(spec.output.format) == scenario::Medium::animation;
}

bool is_dark(const story::Output& output) {
  return style::is_dark(style::make_theme(output.storyboard.scenes.front().look).background);
}

std::string outcome_in_words(const trace::World& world, const trace::Run& run) {
  const trace::Result& result = run.result;
  const bool is_route = result.found() && !world.traits().cost_unit.empty();
  return phrase(is_route ? std::string("roads.alt")
                         : std::string("alt.").append(trace::words_for(result.outcome).name),
                {{"label", translated_label(run.label)},
                 {"nodes", phrase("node.count", {{"count", result.expanded}})},
                 {"cost", words::path_amount(world, result.cost)}});
}

}  // namespace

std::string alt_text(const trace::Trace& trace, const story::Storyboard& storyboard) {
  const LanguageScope language(storyboard.wording.catalogue.get());
  std::string text = storyboard.title.empty() ? "" : storyboard.title + ".";
  const auto searches = [](const story::Scene& scene) { return scene.show == story::Show::search; };
  const auto scene = std::find_if(storyboard.scenes.rbegin(), storyboard.scenes.rend(), searches);
  if (scene != storyboard.scenes.rend()) {
    for (const story::Panel& panel : scene->panels) {
      if (panel.run) {
        const trace::Problem& problem = trace.problems[panel.problem];
        text += " " + outcome_in_words(*problem.world, problem.runs[*panel.run]);
      }
    }
  }
  return std::string(trim(text));
}

void require_animation(const story::Output& snippet,
                       std::span<const scenario::OutputSpec> siblings) {
  if (std::none_of(siblings.begin(), siblings.end(), is_animation)) {
    throw InputError(snippet.where,
                     "an HTML snippet shows the GIFs written with it, and there are none; add a "
                     "GIF to the outputs, or for a page that steps through the video, the output "
                     "{file: NAME.html, show: player}");
  }
}

void write_snippet(const WriteRequest& request, OutputFile& file) {
  require_animation(request.prepared.output, request.siblings);
  const story::Output* dark = nullptr;
  const story::Output* light = nullptr;
  for (const scenario::OutputSpec& spec : request.siblings) {
    if (is_animation(spec)) {
      const story::Output*& slot = is_dark(spec.output) ? dark : light;
      slot = slot != nullptr ? slot : &spec.output;
    }
  }
  const auto address = [&](const story::Output& image) {
    const auto folder = std::filesystem::absolute(request.prepared.output.file).parent_path();
    return url_path(std::filesystem::absolute(image.file).lexically_relative(folder).string());
  };
  const story::Output& plain = light != nullptr ? *light : *dark;
  story::Storyboard described = plain.storyboard;
  described.title = request.prepared.output.storyboard.title;  // This one has its figures.
  std::string html = "<picture>\n";
  if (dark != nullptr && light != nullptr) {
    html += fmt::format("  <source media=\"(prefers-color-scheme: dark)\" srcset=\"{}\">\n",
                        address(*dark));
  }
  html += fmt::format("  <img src=\"{}\" alt=\"{}\">\n</picture>\n", address(plain),
                      html_text(alt_text(request.prepared.trace, described)));
  file.write(html);
}

}  // namespace pathreel::pipeline
