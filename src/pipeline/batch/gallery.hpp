#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "pipeline/batch/batch_plan.hpp"
#include "pipeline/prepared_output.hpp"

namespace pathreel::pipeline {

std::filesystem::path gallery_index(const std::filesystem::path& out_dir);

/// Where a job's part of the gallery is kept, so that an unchanged job needs no search.
std::filesystem::path gallery_card(const PlannedJob& job, const std::filesystem::path& out_dir);

/// Writes a job's card and poster, and returns both files. It needs all of its outputs.
std::vector<std::filesystem::path> write_gallery_card(const PlannedJob& job,
                                                      const PreparedOutputs& outputs,
                                                      const std::filesystem::path& out_dir);

/// What the page shows in place of a job that failed.
std::string failure_card(const PlannedJob& job, const Failure& failure);

/// Gathers the cards that have been written, by any shard, into one static page.
void write_gallery(const BatchPlan& plan, const std::filesystem::path& out_dir);

}  // namespace pathreel::pipeline
