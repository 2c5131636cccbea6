#include "pipeline/batch/batch_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/interrupt.hpp"
#include "pipeline/batch/gallery.hpp"
#include "pipeline/homework/class_jobs.hpp"
#include "pipeline/needed_searches.hpp"
#include "pipeline/trace_race.hpp"

namespace pathreel::pipeline {
namespace {

bool traces_race(const std::vector<Input>& inputs, const scenario::Overrides& overrides) {
  const auto is_trace = [](const Input& input) {
    return input_kind(input.file) == InputKind::trace;
  };
  const auto by_name = [](const std::string& file) {
    return file.find("{name}") != std::string::npos;
  };
  return inputs.size() > 1 && !overrides.files.empty() &&
         std::any_of(inputs.begin(), inputs.end(), is_trace) &&
         std::none_of(overrides.files.begin(), overrides.files.end(), by_name);
}

std::filesystem::path destination_of(const story::Output& output, const Input& input,
                                     const std::filesystem::path& out_dir) {
  if (!output.in_out_dir) {
    return output.file;
  }
  std::filesystem::path file = (out_dir / input.subfolder / output.file).lexically_normal();
  const auto below = real_path(absolute(file).parent_path()).lexically_relative(real_path(out_dir));
  if (below.empty() || *below.begin() == "..") {
    throw InputError(output.where, fmt::format("'{}' leads out of the output folder through a "
                                               "link; choose another name",
                                               file.string()));
  }
  return file;
}

PlannedJob plan_job(LoadedJob loaded, const BatchSettings& settings, bool alone) {
  PlannedJob job{std::move(loaded)};
  job.loaded.job = narrowed_to_outputs(std::move(job.loaded.job));
  for (const scenario::OutputSpec& spec : job.loaded.job.outputs) {
    job.destinations.push_back(destination_of(spec.output, job.loaded.input, settings.out_dir));
  }
  if (job.loaded.recorded && !alone) {
    job.loaded.recorded.reset();
    job.trace_unloaded = true;
  }
  return job;
}

void refuse_clashes(const BatchPlan& plan, const BatchSettings& settings) {
  std::set<std::filesystem::path> inputs;
  for (const std::filesystem::path& file : plan.files_read) {
    inputs.insert(real_path(file));
  }
  std::map<std::filesystem::path, std::string> written_by;
  if (settings.gallery) {
    written_by.emplace(real_path(gallery_index(settings.out_dir)), "the gallery");
  }
  Errors errors;
  for (const PlannedJob& job : plan.jobs) {
    for (std::size_t i = 0; i < job.destinations.size(); ++i) {
      const std::string name = job.destinations[i].string();
      const Location& where = job.loaded.job.outputs[i].output.where;
      const auto [first, is_new] = written_by.emplace(real_path(name), describe(job.loaded));
      if (inputs.contains(first->first)) {
        errors.add(where, fmt::format("'{}' is an input and would be written over; choose another "
                                      "name",
                                      name));
      } else if (!is_new) {
        errors.add(where, fmt::format("{} and {} would both write '{}'; give them different names, "
                                      "as with {{name}} or {{seed}}",
                                      first->second, describe(job.loaded), name));
      }
    }
  }
  errors.throw_if_any();
}

}  // namespace

BatchPlan plan_jobs(std::span<const std::string> inputs, const BatchSettings& settings) {
  const std::vector<Input> files = without_bases(list_inputs(inputs, settings.out_dir));
  BatchPlan plan;
  if (traces_race(files, settings.overrides)) {
    plan.jobs.push_back(plan_job(load_race(files, settings.overrides), settings, true));
  } else {
    for (const Input& input : files) {
      check_interrupt();
      try {
        for (LoadedJob& loaded : with_class_job(load_jobs(input, settings.overrides))) {
          plan.jobs.push_back(plan_job(std::move(loaded), settings, files.size() == 1));
        }
      } catch (const std::exception&) {
        plan.jobs.push_back(
            {.loaded = {{}, input}, .failure = current_failure(input.file.string())});
        // The fault may lie in a base, which must then be watched.
        plan.jobs.back().loaded.job.bases = bases_of(input);
      }
    }
  }
  std::set<std::filesystem::path> read;
  for (const PlannedJob& job : plan.jobs) {
    const std::vector<std::filesystem::path> own = files_read(job.loaded);
    read.insert(own.begin(), own.end());
  }
  plan.files_read.assign(read.begin(), read.end());
  return plan;
}

BatchPlan plan_batch(std::span<const std::string> inputs, const BatchSettings& settings) {
  BatchPlan plan = plan_jobs(inputs, settings);
  refuse_clashes(plan, settings);
  return plan;
}

}  // namespace pathreel::pipeline
