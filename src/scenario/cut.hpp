#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "scenario/plan.hpp"

namespace pathreel::scenario {

/// What one output takes from the scenes.
struct Cut {
  std::optional<std::size_t> scene;
  story::Show show = story::Show::search;
  std::optional<story::StepRange> steps;
  Value look;  ///< The output's own keys.
  Pace pace;   ///< Likewise.
  Location where;
};

/// The `show` of an output's keys, or of the top level's.
story::Show show_of(const Options& options);

/// Handouts, worksheets and keys are for printing.
bool is_paper(story::Show show);

/// The indices of the scenes that the cut shows.
std::vector<std::size_t> scenes_in(const Plan& plan, const Cut& cut);

/// One cut for each file of an output: with `{scene}` in its name, each scene that it can show.
std::vector<Cut> cuts_of_files(const Cut& cut, std::string_view name, const Plan& plan);

/// Sets the title, scenes, pace and narration of the output's storyboard, and its studies.
void apply_cut(const Plan& plan, const Cut& cut, const std::filesystem::path& folder,
               OutputSpec& spec, Errors& errors);

}  // namespace pathreel::scenario
