#include "pipeline/study_charts.hpp"

#include <fmt/format.h>

#include "analysis/stats/figure_text.hpp"
#include "analysis/study/contact_sheet.hpp"
#include "analysis/study/study_plots.hpp"
#include "analysis/study/study_report.hpp"
#include "analysis/study/study_totals.hpp"
#include "language/catalogue.hpp"
#include "language/phrase.hpp"
#include "pipeline/output_media.hpp"
#include "pipeline/writers/writers.hpp"

namespace pathreel::pipeline {
namespace {

// Words that were written for one world, or that quote its figures, are not true of a study.
void keep_only_look(story::Storyboard& storyboard, bool keep_words, const std::string& untitled) {
  const story::Scene& shown = storyboard.scenes.front();
  story::Scene scene{.show = story::Show::study, .look = shown.look, .where = shown.where};
  scene.no_title = shown.no_title;
  scene.no_subtitle = shown.no_subtitle;
  if (keep_words) {
    scene.title = shown.title.empty() ? storyboard.title : shown.title;
  }
  if (scene.title.empty() || scene.title.find('{') != std::string::npos) {
    scene.title = untitled;
  }
  storyboard.title.clear();
  storyboard.duration.reset();
  storyboard.narration.reset();
  storyboard.scenes = {std::move(scene)};
}

}  // namespace

StudyCharts::StudyCharts(const StudyPlan& plan, const std::vector<std::string>& files, bool sheet,
                         int threads, Notices& notices)
    : threads_(threads) {
  if (!sheet && plan.world_sets.front().origin.swept.size() > 1) {
    throw InputError("a chart shows growth against one swept key; fix the others with --set");
  }
  const scenario::Overrides naming{.scene = std::to_string(plan.scene + 1), .files = files};
  for (const scenario::OutputSpec& spec : scenario::outputs_for(plan.loaded.job, naming, notices)) {
    story::Output output = spec.output;
    if (!is_drawn(output.format)) {
      throw InputError(output.where, "a study draws charts; use a .png, .svg, .pdf or video file");
    }
    if (output.file_per_step) {
      throw InputError(output.where, "a study has no steps; take {step} out of the name");
    }
    refuse_overwriting(output.file, files_read(plan.loaded));
    read_strings(output.storyboard.wording);
    const language::SharedCatalogue catalogue = output.storyboard.wording.catalogue;
    const LanguageScope scope(catalogue.get());
    keep_only_look(output.storyboard, !plan.title_varies, sheet ? phrase("study.examples") : "");
    output.at = {story::At{}};
    output.excerpt.reset();
    output.recipe = false;
    read_media(output);
    outputs_.push_back(std::move(output));
  }
}

void StudyCharts::draw(std::span<const study::StudyTotals> studies, Notices& notices) const {
  for (const story::Output& output : outputs_) {
    const LanguageScope language(output.storyboard.wording.catalogue.get());
    const story::Look& look = output.storyboard.scenes.front().look;
    write(output, {}, {}, study::study_plots(studies, look.measures, notices), notices);
  }
}

void StudyCharts::draw(std::span<const study::Finder> finders, const study::Query& query,
                       Notices& notices) const {
  const std::vector<study::MatchedWorld> examples = study::best_examples(finders, query.top);
  if (examples.empty()) {
    notices.warn("nothing matches, so no contact sheet was drawn");
    return;
  }
  const LanguageScope language(
      outputs_.empty() ? nullptr : outputs_.front().storyboard.wording.catalogue.get());
  study::ContactSheet sheet = study::contact_sheet(examples, finders.front().figures(), threads_);
  if (const std::size_t shown = sheet.trace.problems.size(); shown < examples.size()) {
    notices.note(fmt::format("the contact sheet has room for the first {} of {} examples", shown,
                             examples.size()));
  }
  sheet.chart_data.subtitle = stats::dotted(
      {query.where ? phrase("study.matching", {{"matches", study::matches_in_words(finders)},
                                               {"condition", *query.where}})
                   : "",
       query.best ? phrase("study.highest_first", {{"measure", *query.best}}) : ""});
  std::get<story::SheetData>(sheet.chart_data.charts).ranked_by = query.best.value_or("");
  for (const story::Output& output : outputs_) {
    write(output, sheet.trace, sheet.panels, sheet.chart_data, notices);
  }
}

void StudyCharts::write(story::Output output, const trace::Trace& trace,
                        const std::vector<story::Panel>& panels, story::ChartData figures,
                        Notices& notices) const {
  story::Scene& scene = output.storyboard.scenes.front();
  scene.panels = panels;
  scene.figures = std::make_shared<const story::ChartData>(std::move(figures));
  const PreparedOutput prepared({std::move(output)}, trace, notices);
  write_output({prepared, prepared.output.file, notices, threads_});
}

}  // namespace pathreel::pipeline
