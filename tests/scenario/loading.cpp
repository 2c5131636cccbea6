#include "loading.hpp"

#include <fmt/format.h>

#include "base/input_file.hpp"
#include "scenario/resolved.hpp"
#include "worlds/kinds.hpp"
#include "worlds/world_exports.hpp"

namespace pathreel::scenario {
namespace {

template <class Enum>
int ordinal(Enum value) {
  return static_cast<int>(value);
}

std::string describe_scene(const story::Scene& scene) {
  const story::Look& look = scene.look;
  std::string text = fmt::format(
      "  scene '{}' '{}' '{}' show {} seed {} for {} at {} steps {} sound '{}'\n", scene.title,
      scene.subtitle, scene.text, ordinal(scene.show), scene.seed, scene.duration.value_or(-1),
      scene.speed.value_or(-1), scene.steps ? scene.steps->last - scene.steps->first : -1,
      scene.narration ? scene.narration->file.string() : "");
  text += fmt::format("    look {} {} {} {} {} {} {} {} {} '{}' '{}' '{}'\n", look.theme,
                      ordinal(look.layout), ordinal(look.color_by), ordinal(look.view),
                      ordinal(look.walls), ordinal(look.carving), look.chart, look.colors.size(),
                      look.gradient.size(), look.font, look.footer, look.logo.string());
  for (const story::Panel& panel : scene.panels) {
    text +=
        fmt::format("    panel {} {} '{}'\n", panel.problem, panel.run.value_or(99), panel.label);
  }
  for (const story::Cue& cue : scene.cues) {
    text += fmt::format("    cue {} {} '{}' '{}' {}\n", ordinal(cue.trigger), cue.step, cue.of,
                        cue.say, cue.quiz.has_value());
  }
  return text;
}

}  // namespace

Value parse(const std::string& yaml) { return parse_yaml(decode_text("race.yaml", yaml)); }

std::vector<Job> jobs_of(const std::string& yaml, const Overrides& overrides) {
  return load(parse(yaml), "race", "course", overrides);
}

Job job_of(const std::string& yaml, const Overrides& overrides) {
  return jobs_of(yaml, overrides).at(0);
}

story::Storyboard storyboard_of(const std::string& yaml, const Overrides& overrides) {
  return job_of(yaml, overrides).outputs.at(0).output.storyboard;
}

Lines faults_in(const std::function<void()>& work) {
  Lines lines;
  try {
    work();
  } catch (const InputError& error) {
    for (const auto& [where, message] : error.diagnostics()) {
      const bool flag = where.source && where.source->name.starts_with('-');
      lines.push_back(fmt::format("{}{}:{}: {}", flag ? where.source->name + ' ' : "", where.line,
                                  where.column, message));
    }
  }
  return lines;
}

Lines faults_of(const std::string& yaml, const Overrides& overrides) {
  return faults_in([&] { jobs_of(yaml, overrides); });
}

Lines files_of(const std::vector<Job>& jobs) {
  Lines files;
  for (const Job& job : jobs) {
    for (const OutputSpec& spec : job.outputs) {
      files.push_back(spec.output.file.string());
    }
  }
  return files;
}

Lines labels_of(const story::Scene& scene) {
  Lines labels;
  for (const story::Panel& panel : scene.panels) {
    labels.push_back(panel.label);
  }
  return labels;
}

trace::Trace record(const Job& job) {
  trace::Trace trace;
  Notices notices;
  for (const ProblemSpec& problem : job.problems) {
    const trace::SharedWorld world = problem.world->build(problem.seed, true, notices);
    trace.problems.push_back({world, search::run_lineup(problem.lineup, *world, {})});
  }
  trace.scenario = resolved(job, trace.problems, {.standalone = true, .relative_to = job.folder});
  return trace;
}

std::string describe(const Job& job) {
  std::string text;
  for (const OutputSpec& spec : job.outputs) {
    const story::Output& output = spec.output;
    const story::Storyboard& film = output.storyboard;
    if (output.format == story::Format::trace) {
      continue;
    }
    text += fmt::format(
        "{} '{}' {}x{} at {} for {} quality {} under {} recipe {} moments {} '{}'\n",
        output.file.string(), film.title, film.size.width, film.size.height, film.fps,
        film.duration.value_or(-1), ordinal(output.quality), output.max_size.value_or(0),
        output.recipe, output.at.size(), film.narration ? film.narration->file.string() : "");
    for (const story::Scene& scene : film.scenes) {
      text += describe_scene(scene);
    }
    for (const auto& [scene, study] : spec.studies) {
      text += fmt::format("  study {} of {}..{} by '{}'\n", scene, study.first_seed,
                          study.last_seed, study.swept_key);
      for (const ProblemSpec& problem : study.problems) {
        Notices notices;
        const trace::SharedWorld world = problem.world->build(study.last_seed, false, notices);
        text += worlds::kind_of(*world).exports.text(*world);
        for (const search::Entry& entry : problem.lineup) {
          text += to_json(search::resolved(entry, *world)) + '\n';
        }
      }
    }
  }
  return text;
}

}  // namespace pathreel::scenario
