#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "pipeline/batch/batch_plan.hpp"

namespace pathreel::pipeline {

/// Removes the files that these inputs, or ones that lay beside them and are gone, wrote into the
/// output folder and that no job of `plan` names, in any shard. One that has been changed since
/// stays, with a note. Returns the outputs removed; on a dry run, those that would be.
std::vector<std::filesystem::path> prune_outputs(std::span<const std::string> inputs,
                                                 const BatchPlan& plan,
                                                 const BatchSettings& settings, Notices& notices);

}  // namespace pathreel::pipeline
