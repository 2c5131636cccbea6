#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/study/finder.hpp"
#include "analysis/study/world_set.hpp"
#include "pipeline/loaded_job.hpp"

namespace pathreel::pipeline {

/// What the `study` command is to do with one input.
struct StudyPlan {
  LoadedJob loaded;  ///< The first of the input's sweep.
  /// The scene that is studied, from 0: the one asked for, else the first study, else the first
  /// with a lineup.
  std::size_t scene = 0;
  bool title_varies = false;                ///< The sweep fills its values into the title.
  std::vector<study::WorldSet> world_sets;  ///< One for each combination of the sweep, seeds aside.
  /// For each world set, the `--set` values that make the input one plain search of its world.
  std::vector<std::vector<std::string>> settings;
};

/// Without `seeds`, the scenario's are taken.
StudyPlan plan_study(const Input& input, const scenario::Overrides& overrides,
                     std::optional<study::NumberRange> seeds);

/// The shell command that renders the race of an example from one of the plan's world sets.
std::string render_command_for(const StudyPlan& plan, const scenario::Overrides& overrides,
                               const study::MatchedWorld& example);

}  // namespace pathreel::pipeline
