#include "pipeline/prepared_output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include "analysis/stats/dashboard.hpp"
#include "analysis/study/study_plots.hpp"
#include "base/input_file.hpp"
#include "base/text.hpp"
#include "canvas/image_file.hpp"
#include "canvas/typesetter.hpp"
#include "encode/video_file.hpp"
#include "language/catalogue.hpp"
#include "language/phrase.hpp"
#include "pipeline/misfit_cues.hpp"
#include "scenario/limits.hpp"
#include "timeline/timeline.hpp"

namespace pathreel::pipeline {
namespace {

using scenario::Medium;

/// Whoever is sent a trace or an MP4 may not have its logo, font or narration, and cannot edit it.
void read_dispensable(std::string_view key, const std::function<void()>& read) {
  try {
    read();
  } catch (const InputError& error) {
    const Diagnostic& fault = error.diagnostics().front();
    throw InputError(fault.where, fmt::format("{}{} do without it: --set {}=null", fault.message,
                                              fault.message.ends_with('?') ? " Or" : ", or", key));
  }
}

void read_length(std::optional<story::Narration>& narration) {
  if (narration && narration->seconds == 0) {
    read_dispensable("narration", [&] {
      narration->seconds = encode::sound_seconds(narration->file, narration->where);
    });
  }
}

void read_media_of(story::Storyboard& storyboard) {
  read_strings(storyboard.wording);
  read_length(storyboard.narration);
  std::set<std::filesystem::path> logos;
  for (story::Scene& scene : storyboard.scenes) {
    read_length(scene.narration);
    if (scene.look.font != storyboard.scenes.front().look.font) {
      throw InputError(
          scene.where,
          "all scenes of a file share one font; give look.font at the top level or on an output");
    }
    if (!scene.look.logo.empty() && logos.insert(scene.look.logo).second) {
      read_dispensable("look.logo", [&] { canvas::image_size(scene.look.logo, scene.where); });
    }
    if (const std::optional<story::CardImage>& image = scene.image) {
      read_dispensable(image->key, [&] { canvas::image_size(image->file, image->where); });
    }
  }
}

std::optional<story::Panel> panel_with_id(const trace::Trace& trace, const std::string& id) {
  for (std::size_t problem = 0; problem < trace.problems.size(); ++problem) {
    const std::vector<trace::Run>& runs = trace.problems[problem].runs;
    for (std::size_t run = 0; run < runs.size(); ++run) {
      if (runs[run].id == id) {
        return story::Panel{problem, run, runs[run].label};
      }
    }
  }
  return std::nullopt;
}

/// Through these panels a study's entries keep the colours that they have in other scenes.
std::vector<story::Panel> panels_of_study(const scenario::StudySpec& study,
                                          const trace::Trace& trace) {
  std::vector<story::Panel> panels;
  std::set<std::string> ids;
  for (const scenario::ProblemSpec& problem : study.problems) {
    for (const search::Entry& entry : problem.lineup) {
      const std::optional<story::Panel> panel = panel_with_id(trace, entry.id);
      if (!panel) {
        return {};
      }
      if (ids.insert(entry.id).second) {
        panels.push_back(*panel);
      }
    }
  }
  return panels;
}

/// Slides are taken from a film without a set length, since one that is short of time may give a
/// cue no frame, or play on under its words.
story::Storyboard unhurried(story::Storyboard storyboard) {
  storyboard.fps = 30;
  storyboard.duration.reset();
  storyboard.narration.reset();
  for (story::Scene& scene : storyboard.scenes) {
    scene.duration.reset();
    scene.narration.reset();
    for (story::Cue& cue : scene.cues) {
      if (!cue.say.empty()) {
        cue.hold.reset();
      }
    }
  }
  return storyboard;
}

/// Lists the steps of each range that runs to the end, as far as the scene plays them. A time past
/// the end is an InputError, and a step past the end gets a note.
void settle_moments(story::Output& output, const timeline::Timeline& timeline, Notices& notices) {
  using Kind = story::At::Kind;
  const timeline::Moment end = timeline.still({Kind::step, INT64_MAX});
  const std::int64_t last = end.step;
  const story::StepRange played =
      output.storyboard.scenes[end.scene].steps.value_or(story::StepRange{0, last});
  std::vector<story::At> moments;
  for (story::At at : output.at) {
    std::int64_t more = 0;
    if (at.kind == Kind::onward) {
      at = {Kind::step, std::max(at.step, played.first)};
      more = std::max<std::int64_t>(std::min(last, played.last) - at.step, 0);
    }
    if (moments.size() + static_cast<std::size_t>(more) >= scenario::most_moments) {
      throw InputError(output.where,
                       fmt::format("at names more than {} moments, as the last step is {}; give a "
                                   "shorter range, such as 0..100",
                                   with_commas(scenario::most_moments), with_commas(last)));
    }
    for (std::int64_t later = 0; later <= more; ++later) {
      moments.push_back({at.kind, at.step + later, at.seconds});
    }
    if (at.kind == Kind::time) {
      static_cast<void>(timeline.still(at));
    } else if (at.step > last) {
      notices.note("the last step is " + with_commas(last) + ", so a later one shows the end");
    }
  }
  if (output.file_per_step) {
    const auto order = [](const story::At& at) { return std::pair(at.kind == Kind::end, at.step); };
    std::ranges::sort(moments, {}, order);
    const auto same = [&](const story::At& a, const story::At& b) { return order(a) == order(b); };
    moments.erase(std::unique(moments.begin(), moments.end(), same), moments.end());
  }
  output.at = std::move(moments);
}

/// The film's title may quote figures. It gets those of the first scene that it heads.
void fill_film_title(story::Storyboard& storyboard, const timeline::Timeline& timeline) {
  const auto scene = std::ranges::find(storyboard.scenes, storyboard.title, &story::Scene::title);
  if (scene != storyboard.scenes.end()) {
    storyboard.title = timeline.texts(scene - storyboard.scenes.begin()).title;
  }
}

/// Only a vector file has a size on paper.
void refuse_print_size(const story::Output& output) {
  const std::optional<story::PrintSize>& print = output.storyboard.print_size;
  if (print && is_drawn(output.format) && output.format != story::Format::svg &&
      output.format != story::Format::pdf) {
    throw InputError(output.where,
                     fmt::format("only an SVG or a PDF can be {}; end the name in .svg or .pdf, or "
                                 "give '{}' a size in pixels, as 1920x1080",
                                 print->text, printable(output.file.string())));
  }
}

/// A study, and the scene that shows it in each output.
struct SharedStudy {
  std::vector<study::WorldSet> world_sets;
  std::vector<story::Scene*> scenes;
  const language::Catalogue* catalogue = nullptr;
};

void run_shared_study(const SharedStudy& shared, int threads, Notices& notices,
                      const std::function<void(const study::Trial&)>& watch) {
  std::vector<study::StudyTotals> studies;
  for (const study::WorldSet& world_set : shared.world_sets) {
    study::check_variety(world_set, notices);
    studies.push_back(study::add_up_trials(world_set, threads, watch));
  }
  study::add_notices(studies, notices);
  const LanguageScope language(shared.catalogue);
  std::map<std::vector<std::string>, std::shared_ptr<const story::ChartData>> by_measures;
  for (story::Scene* scene : shared.scenes) {
    auto& figures = by_measures[scene->look.measures];
    if (!figures) {
      figures = std::make_shared<const story::ChartData>(
          study::study_plots(studies, scene->look.measures, notices));
    }
    scene->figures = figures;
  }
}

}  // namespace

Medium medium_of(story::Format format) {
  const auto table = scenario::formats();
  const auto is_its_row = [&](const scenario::FormatInfo& row) { return row.format == format; };
  return std::find_if(table.begin(), table.end(), is_its_row)->medium;
}

bool is_drawn(story::Format format) {
  return medium_of(format) != Medium::words && medium_of(format) != Medium::record;
}

bool pace_matters(const story::Output& output) {
  const auto by_time = [](const story::At& at) { return at.kind == story::At::Kind::time; };
  return medium_of(output.format) != Medium::still ||
         std::any_of(output.at.begin(), output.at.end(), by_time);
}

void read_strings(story::Wording& wording) {
  if (wording.strings.empty()) {
    return;
  }
  std::shared_ptr<const Source> text;
  read_dispensable("strings", [&] {
    text = read_text(wording.strings, scenario::most_file_bytes, wording.where);
  });
  wording.catalogue = language::with_strings(*wording.catalogue, scenario::parse_yaml(text));
}

void read_media(story::Output& output) {
  refuse_print_size(output);
  read_media_of(output.storyboard);
  if (output.excerpt) {
    read_media_of(output.excerpt->film);
  }
  const std::string& font = output.storyboard.scenes.front().look.font;
  if (!font.empty() && is_drawn(output.format)) {
    read_dispensable("look.font", [&] { const canvas::Typesetter loads_or_throws(font); });
  }
}

std::vector<scenario::OutputSpec> with_media_read(std::vector<scenario::OutputSpec> specs) {
  for (scenario::OutputSpec& spec : specs) {
    read_media(spec.output);
  }
  return specs;
}

PreparedOutput::PreparedOutput(scenario::OutputSpec spec, const trace::Trace& runs,
                               Notices& notices)
    : trace(runs), output(std::move(spec.output)), studies(std::move(spec.studies)) {
  if (medium_of(output.format) == Medium::record) {
    return;
  }
  const LanguageScope language(output.storyboard.wording.catalogue.get());
  Notices unheard;
  if (spec.cues_may_misfit) {
    drop_misfit_cues(trace, output.storyboard, notices);
    if (output.excerpt) {
      drop_misfit_cues(trace, output.excerpt->film, unheard);
    }
  }
  if (output.deck) {
    output.storyboard = unhurried(std::move(output.storyboard));
  } else if (const std::optional<story::Excerpt>& clip = output.excerpt) {
    const auto span = timeline::Timeline(trace, clip->film, unheard).chapters().at(clip->scene);
    start_in_film = span.start;
    output.storyboard.scenes.front().duration = span.end - span.start;
  }
  timeline.emplace(trace, output.storyboard, pace_matters(output) ? notices : unheard);
  settle_moments(output, *timeline, notices);
  fill_film_title(output.storyboard, *timeline);
  for (story::Scene& scene : output.storyboard.scenes) {
    if (scene.show == story::Show::dashboard && is_drawn(output.format)) {
      scene.figures =
          std::make_shared<const story::ChartData>(stats::dashboard(trace, scene.panels));
    }
  }
}

void run_studies(PreparedOutputs& outputs, int threads, Notices& notices,
                 const std::function<void(double)>& progress) {
  std::map<std::size_t, SharedStudy> studies;
  for (auto& numbered : outputs) {
    PreparedOutput& prepared = numbered.second;
    if (!is_drawn(prepared.output.format)) {
      continue;
    }
    for (const auto& [index, spec] : prepared.studies) {
      SharedStudy& shared = studies[spec.scene];
      if (shared.scenes.empty()) {
        shared.world_sets = study::world_sets_of({}, spec);
        shared.catalogue = prepared.output.storyboard.wording.catalogue.get();
      }
      shared.scenes.push_back(&prepared.output.storyboard.scenes[index]);
      // The timeline has not seen these, so no title or cue can quote one run as the study's
      // result.
      shared.scenes.back()->panels = panels_of_study(spec, prepared.trace);
    }
  }
  double worlds = 0;
  for (const auto& entry : studies) {
    for (const study::WorldSet& world_set : entry.second.world_sets) {
      worlds += static_cast<double>(world_set.numbers.count());
    }
  }
  double done = 0;
  for (const auto& entry : studies) {
    run_shared_study(entry.second, threads, notices,
                     [&](const study::Trial& /*trial*/) { progress(++done / worlds); });
  }
}

}  // namespace pathreel::pipeline
