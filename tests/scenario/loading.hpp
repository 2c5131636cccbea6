#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scenario/scenario.hpp"

namespace pathreel::scenario {

using Lines = std::vector<std::string>;

inline const std::string city = "grid: {generator: city, size: 8}\n";

Value parse(const std::string& yaml);
/// The jobs of "race.yaml" in the folder "course".
std::vector<Job> jobs_of(const std::string& yaml, const Overrides& overrides = {});
Job job_of(const std::string& yaml, const Overrides& overrides = {});
story::Storyboard storyboard_of(const std::string& yaml, const Overrides& overrides = {});

/// Each fault as "line:column: message", led by the flag if it lies in one.
Lines faults_in(const std::function<void()>& work);
Lines faults_of(const std::string& yaml, const Overrides& overrides = {});

Lines files_of(const std::vector<Job>& jobs);
Lines labels_of(const story::Scene& scene);

/// Builds and searches the job's problems, and stores its resolved scenario.
trace::Trace record(const Job& job);

/// All that the job's outputs would show, as text to compare.
std::string describe(const Job& job);

}  // namespace pathreel::scenario
