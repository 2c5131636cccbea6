#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/batch/batch_plan.hpp"
#include "pipeline/prepared_output.hpp"

namespace pathreel::pipeline {

std::filesystem::path gallery_index(const std::filesystem::path& out_dir);

/// A file's name as text on the page. A name may hold any bytes, and the page only UTF-8.
std::string html_name(std::string_view name);

/// Where a job's part of the gallery is kept, so that an unchanged job needs no search.
std::filesystem::path gallery_card(const PlannedJob& job, const std::filesystem::path& out_dir);

/// Writes a job's card and poster, and returns both files. It needs all of its outputs.
std::vector<std::filesystem::path> write_gallery_card(const PlannedJob& job,
                                                      const PreparedOutputs& outputs,
                                                      const std::filesystem::path& out_dir);

/// What the page shows in place of a job that failed.
std::string failure_card(const PlannedJob& job, const Failure& failure);

}  // namespace pathreel::pipeline
