#include "pipeline/batch/house_style.hpp"

#include <map>
#include <string>
#include <vector>

#include "pipeline/output_media.hpp"
#include "pipeline/prepared_output.hpp"
#include "scenario/merge.hpp"
#include "scenario/scenes/look_keys.hpp"

namespace pathreel::pipeline {

namespace {

/// Faulty strings have failed their jobs already, and the page does without them.
story::Wording with_strings_read(story::Wording wording) {
  try {
    read_strings(wording);
  } catch (const InputError&) {
    wording.strings.clear();
  }
  return wording;
}

}  // namespace

HouseStyle house_style_of(const BatchPlan& plan) {
  std::map<std::filesystem::path, std::size_t> logos;
  std::map<std::string, std::vector<story::Look>> colourings;
  std::map<const language::Catalogue*, std::vector<story::Wording>> languages;
  std::size_t jobs = 0;
  for (const PlannedJob& planned : plan.jobs) {
    if (planned.failure) {
      continue;
    }
    ++jobs;
    const scenario::Job& job = planned.loaded.job;
    const story::Wording& wording = job.outputs.at(0).output.storyboard.wording;
    languages[wording.catalogue.get()].push_back(wording);
    const Value& keys = scenario::under(job.document, "look");
    Errors none;
    const story::Look look = scenario::read_look(keys, job.folder, none);
    if (!look.logo.empty()) {
      ++logos[real_path(look.logo)];
    }
    // A logo was chosen for the theme's background, and may not show on another.
    if (scenario::has_any(keys, "theme colors logo")) {
      colourings[look.theme + to_json(scenario::under(keys, "colors"))].push_back(look);
    }
  }
  HouseStyle house;
  for (const auto& [logo, count] : logos) {
    if (2 * count > jobs) {
      house.logo = logo;
    }
  }
  for (const auto& [name, looks] : colourings) {
    if (2 * looks.size() > jobs) {
      house.theme = style::make_theme(looks.front());
    }
  }
  for (const auto& [catalogue, wordings] : languages) {
    if (2 * wordings.size() > jobs) {
      house.wording = with_strings_read(wordings.front());
    }
  }
  return house;
}

}  // namespace pathreel::pipeline
