#include "pipeline/loaded_job.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "analysis/compare/compare.hpp"
#include "base/text.hpp"
#include "pipeline/recipe.hpp"
#include "scenario/recorded.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::pipeline {
namespace {

/// A generated world is captioned with its seed, which only the scenario knows.
void forget_generators(trace::Trace& trace) {
  for (trace::Problem& problem : trace.problems) {
    if (!problem.runs.empty()) {
      problem.world = problem.world->without_generator();
    }
  }
}

LoadedJob recorded_job(trace::Trace trace, const Input& input,
                       const scenario::Overrides& overrides) {
  if (trace.scenario.is_null()) {
    forget_generators(trace);
  }
  scenario::restore_move_rules(trace);
  auto recorded = std::make_shared<const trace::Trace>(std::move(trace));
  return {scenario::load_recorded(*recorded, input_name(input.file), input.file.parent_path(),
                                  overrides),
          input, recorded};
}

/// A file's name or, where each student's folder has a file of that name, its folder's.
std::string origin_in_race(const Input& input, std::span<const Input> traces) {
  const std::string name = input_name(input.file);
  const std::filesystem::path folder = input.file.parent_path();
  std::filesystem::path differing;
  for (const Input& other : traces) {
    const std::filesystem::path theirs = other.file.parent_path();
    const auto parting = std::mismatch(folder.begin(), folder.end(), theirs.begin(), theirs.end());
    if (differing.empty() && input_name(other.file) == name && parting.first != folder.end()) {
      differing = *parting.first;
    }
  }
  return differing.empty() ? name : differing.string();
}

trace::SharedWorld first_world_in(std::span<const Input> traces) {
  for (const Input& input : traces) {
    try {
      if (trace::Trace read = worlds::read_trace(input.file); !read.problems.empty()) {
        return read.problems.front().world;
      }
    } catch (const InputError&) {
      continue;  // It may only lack a world, and is read again in its turn.
    }
  }
  return nullptr;
}

/// Like the others, the first trace of a race may leave the world to another.
trace::Trace read_first_of_race(std::span<const Input> traces) {
  try {
    return worlds::read_trace(traces.front().file);
  } catch (const InputError&) {
    const trace::SharedWorld world = first_world_in(traces.subspan(1));
    if (!world) {
      throw;
    }
    return worlds::read_trace(traces.front().file, world.get());
  }
}

/// Runs that share a name are told apart by the files that they came from.
void tell_apart(std::vector<trace::Run>& runs, const std::vector<std::string>& origins) {
  std::vector<std::string> labels;
  labels.reserve(runs.size());
  for (const trace::Run& run : runs) {
    labels.push_back(run.label);
  }
  for (auto run = runs.begin(); run != runs.end(); ++run) {
    if (std::count(labels.begin(), labels.end(), run->label) > 1) {
      run->label += " (" + origins[static_cast<std::size_t>(run - runs.begin())] + ")";
    }
    const std::string id = run->id;
    const auto taken = [&](const trace::Run& earlier) { return earlier.id == run->id; };
    for (int repeat = 2; std::any_of(runs.begin(), run, taken); ++repeat) {
      run->id = fmt::format("{}-{}", id, repeat);
    }
  }
}

std::vector<LoadedJob> from_input(std::vector<scenario::Job> jobs, const Input& input) {
  std::vector<LoadedJob> loaded;
  loaded.reserve(jobs.size());
  for (scenario::Job& job : jobs) {
    loaded.push_back({std::move(job), input});
  }
  return loaded;
}

}  // namespace

std::vector<LoadedJob> load_jobs(const Input& input, const scenario::Overrides& overrides) {
  switch (input_kind(input.file)) {
    case InputKind::trace:
      return {recorded_job(worlds::read_trace(input.file), input, overrides)};
    case InputKind::video:
      return load_stored_scenario(read_recipe(input.file).scenario, input, overrides);
    case InputKind::scenario:
      break;
  }
  return from_input(scenario::load_file(input.file, overrides), input);
}

std::vector<LoadedJob> load_stored_scenario(const Value& document, const Input& input,
                                            const scenario::Overrides& overrides) {
  return from_input(
      scenario::load(document, input_name(input.file), input.file.parent_path(), overrides), input);
}

LoadedJob load_race(std::span<const Input> traces, const scenario::Overrides& overrides) {
  trace::Trace race;
  std::vector<std::string> origins;
  for (const Input& input : traces) {
    const trace::World* world = race.problems.empty() ? nullptr : race.problems.front().world.get();
    trace::Trace read =
        world == nullptr ? read_first_of_race(traces) : worlds::read_trace(input.file, world);
    if (read.problems.size() != 1) {
      throw InputError(fmt::format("'{}' holds {}, so it cannot join a race; render it alone",
                                   input.file.string(),
                                   counted(std::ssize(read.problems), "world")));
    }
    scenario::restore_move_rules(read);
    trace::Problem& problem = read.problems.front();
    if (world == nullptr) {
      race.problems.push_back({problem.world, {}});
    } else if (const auto difference = compare::world_difference(*world, *problem.world)) {
      throw InputError(fmt::format(
          "'{}' and '{}' cannot race, because their worlds differ: {}; put {{name}} in the "
          "output's name to render each alone",
          traces.front().file.string(), input.file.string(), *difference));
    }
    for (trace::Run& run : problem.runs) {
      race.problems.front().runs.push_back(std::move(run));
      origins.push_back(origin_in_race(input, traces));
    }
  }
  tell_apart(race.problems.front().runs, origins);
  LoadedJob loaded = recorded_job(std::move(race), traces.front(), overrides);
  for (const Input& input : traces.subspan(1)) {
    loaded.other_traces.push_back(input.file);
  }
  return loaded;
}

std::vector<std::filesystem::path> files_read(const LoadedJob& loaded) {
  std::vector<std::filesystem::path> files = loaded.other_traces;
  const auto add = [&](const std::filesystem::path& file) {
    if (!file.empty() && std::find(files.begin(), files.end(), file) == files.end()) {
      files.push_back(file);
    }
  };
  const auto add_worlds = [&](const std::vector<scenario::ProblemSpec>& problems) {
    for (const scenario::ProblemSpec& problem : problems) {
      const auto named = problem.world->files();
      std::for_each(named.begin(), named.end(), add);
    }
  };
  const auto add_media = [&](const story::Storyboard& storyboard) {
    add(storyboard.wording.strings);
    add(storyboard.narration.value_or(story::Narration{}).file);
    for (const story::Scene& scene : storyboard.scenes) {
      add(scene.narration.value_or(story::Narration{}).file);
      add(scene.look.logo);
      if (std::filesystem::path(scene.look.font).has_extension()) {
        add(scene.look.font);
      }
    }
  };
  add(loaded.input.file);
  add_worlds(loaded.job.problems);
  for (const scenario::OutputSpec& spec : loaded.job.outputs) {
    add_media(spec.output.storyboard);
    if (spec.output.excerpt) {
      add_media(spec.output.excerpt->film);
    }
    for (const auto& study : spec.studies) {
      add_worlds(study.second.problems);
    }
  }
  return files;
}

std::string describe(const LoadedJob& loaded) {
  std::string values;
  for (const auto& [key, value] : loaded.job.swept) {
    values += fmt::format("{}{}={}", values.empty() ? "" : ", ", key, value);
  }
  return loaded.input.file.string() + (values.empty() ? "" : " (" + values + ")");
}

}  // namespace pathreel::pipeline
