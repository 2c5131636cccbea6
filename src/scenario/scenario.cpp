#include "scenario/scenario.hpp"

#include "base/interrupt.hpp"
#include "scenario/document.hpp"
#include "scenario/extends.hpp"
#include "scenario/keys.hpp"
#include "scenario/merge.hpp"
#include "scenario/outputs/file_names.hpp"
#include "scenario/outputs/output_list.hpp"
#include "scenario/overrides/flag_settings.hpp"
#include "scenario/overrides/picked_lineup.hpp"
#include "scenario/overrides/set_key.hpp"
#include "scenario/overrides/sweep.hpp"

namespace pathreel::scenario {
namespace {

void fill_headings(Value& level, std::string_view key, std::string_view text) {
  for (const std::string_view heading : {"title", "subtitle"}) {
    if (Value* value = level.find(heading)) {
      value->text = filled_in(value->text, key, text);
    }
  }
  for (Value& scene : items_under(level, "scenes")) {
    fill_headings(scene, key, text);
  }
}

/// The last swept key changes fastest.
void apply_combination(const std::vector<SweepAxis>& axes, std::size_t index, Job& job,
                       Errors& errors) {
  std::size_t stride = combinations(axes);
  for (const SweepAxis& axis : axes) {
    stride /= axis.values.size();
    const std::size_t choice = index / stride % axis.values.size();
    set_key(job.document, {axis.key, axis.where, axis.values[choice]}, SettingScope::top_level,
            errors);
    job.swept.emplace_back(axis.key, axis.texts[choice]);
  }
  for (const auto& [key, text] : job.swept) {
    fill_headings(job.document, key, text);
  }
}

/// Takes `class` out of the job's document, so that a student's trace stands alone.
void take_homework(Job& job, Errors& errors) {
  const Value keys = under(job.document, "class");
  job.document.erase("class");
  if (keys.is_null()) {
    return;
  }
  const Options options = read_known_keys(keys, class_keys(), "class", errors);
  if (!options.given("roster") && !has_unknown_key(keys, class_keys())) {
    errors.add(keys.where, "this class has no roster; add one, as in roster: students.csv");
  }
  if (!job.swept.empty()) {
    errors.add(keys.where, "a class cannot have a sweep; remove one of them");
  }
  job.homework = Homework{(job.folder / options.text("roster")).lexically_normal(),
                          options.text("where"), keys.where};
  job.swept = {{"student", "student"}};
  if (!has(job.document, "outputs") && !has(job.document, "show")) {
    job.document.set("outputs", class_outputs());
  }
}

void read_job(Job& job, const OutputChoice& choice, Errors& errors) {
  job.plan = std::make_shared<const ScenarioPlan>(
      read_plan(job.document, job.folder, WorldOrigin::scenario, errors));
  job.seed = job.plan->seed;
  job.problems = job.plan->problems.specs();
  read_outputs(*job.plan, choice, job, errors);
}

std::vector<Job> jobs_of_document(const Value& given, const std::string& name,
                                  const std::filesystem::path& folder, const Overrides& overrides,
                                  Errors& errors) {
  Value document = as_scenario(given);
  const SceneIds typed_ids = ids_by_scene(document);
  if (const Value names = picked_names(overrides); !names.is_null()) {
    pick_algorithms(document, names);
  }
  const std::vector<Member> settings = read_settings(overrides, errors);
  apply_settings(document, settings, errors);
  const std::vector<SweepAxis> axes = read_sweep(under(document, "sweep"), errors);
  document.erase("sweep");
  const std::size_t count = combinations(axes);
  refuse_excess(document, count);

  std::vector<Job> jobs;
  jobs.reserve(count);
  // A fault of the file shows in every job, so a few faulty jobs tell nearly all.
  constexpr int most_faulty_jobs = 20;
  for (int faulty = 0; jobs.size() < count && faulty < most_faulty_jobs;) {
    check_interrupt();
    Job job;
    job.name = name;
    job.folder = folder;
    job.document = document;
    apply_combination(axes, jobs.size(), job, errors);
    if (!axes.empty()) {
      refuse_excess(job.document, count);
    }
    const bool lineup_changed = drop_cues_of_absent_entries(job.document, typed_ids, job.notices) ||
                                overrides.algorithms.has_value();
    take_homework(job, errors);
    read_job(job, {overrides, count > 1, false, sets_duration(settings)}, errors);
    for (OutputSpec& output : job.outputs) {
      output.cues_may_misfit = lineup_changed;
    }
    jobs.push_back(std::move(job));
    faulty += errors.empty() ? 0 : 1;
  }
  errors.throw_if_any();
  return jobs;
}

}  // namespace

std::vector<Job> load(const Value& document, const std::string& default_name,
                      const std::filesystem::path& folder, const Overrides& overrides) {
  Errors errors;
  return jobs_of_document(document, default_name, folder, overrides, errors);
}

Job load_student(const Job& pattern, const std::string& name, std::uint64_t seed,
                 const Overrides& overrides) {
  Job job{.name = pattern.name,
          .swept = {{"student", name}},
          .folder = pattern.folder,
          .document = pattern.document,
          .bases = pattern.bases,
          .homework = pattern.homework};
  job.document.set("seed", Value::integer(static_cast<std::int64_t>(seed)));
  fill_headings(job.document, "student", name);
  Errors errors;
  read_job(job, {overrides, true, false, sets_duration(read_settings(overrides, errors))}, errors);
  errors.throw_if_any();
  for (OutputSpec& spec : job.outputs) {
    spec.output.storyboard.student = name;
  }
  return job;
}

std::vector<OutputSpec> outputs_for(const Job& job, const Overrides& overrides, Notices& notices) {
  Job other{.name = job.name,
            .seed = job.seed,
            .swept = job.swept,
            .folder = job.folder,
            .document = job.document,
            .notices = notices};
  Errors errors;
  read_outputs(*job.plan, {overrides}, other, errors);
  errors.throw_if_any();
  notices = std::move(other.notices);
  return std::move(other.outputs);
}

std::vector<Job> load_file(const std::filesystem::path& file, const Overrides& overrides) {
  Errors errors;
  std::vector<std::filesystem::path> bases;
  const Value document = read_extended(file, bases, errors);
  // A packed file has two extensions, as town.osm.pbf does.
  const std::string extension = lower(file.extension().string());
  const std::filesystem::path name =
      extension == ".pbf" || extension == ".bz2" ? file.stem().stem() : file.stem();
  std::vector<Job> jobs =
      jobs_of_document(document, name.string(), file.parent_path(), overrides, errors);
  for (Job& job : jobs) {
    job.bases = bases;
  }
  return jobs;
}

}  // namespace pathreel::scenario
