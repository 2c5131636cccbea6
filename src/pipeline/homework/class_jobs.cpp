#include "pipeline/homework/class_jobs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analysis/study/expression_parser.hpp"
#include "base/hashing.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "pipeline/homework/roster.hpp"
#include "search/lineup.hpp"

namespace pathreel::pipeline {
namespace {

constexpr std::int64_t most_seeds_tried = 20'000;

/// Finds each student a seed whose world is no one else's, and meets the class's condition.
class SeedFinder {
 public:
  explicit SeedFinder(const scenario::Job& pattern)
      : pattern_(pattern), where_(pattern.homework->where), problem_(searched_problem(pattern)) {
    std::vector<std::string> ids;
    for (const search::Entry& entry : problem_.lineup) {
      ids.push_back(entry.id);
    }
    std::string condition = pattern.homework->condition;
    if (condition.empty()) {
      const trace::Run model = search(*build(pattern.seed)).front();
      condition = fmt::format("{0}.expanded == {1} and {2}{0}.found", model.id,
                              model.result.expanded, model.result.found() ? "" : "not ");
    }
    condition_ =
        study::parse_expression("class.where", condition, study::FigureType::condition, ids);
  }

  [[nodiscard]] const std::string& condition() const { return condition_.text; }

  /// The search starts from the name alone, so other rows of the roster do not move it.
  std::uint64_t seed_for(const std::string& name) {
    const std::string hash = hash_text(fmt::format("{}\n{}", pattern_.seed, name));
    const std::uint64_t first = std::stoull(hash.substr(0, 15), nullptr, 16) % 1'000'000'000;
    bool any_met = false;
    for (std::uint64_t seed = first; seed < first + most_seeds_tried; ++seed) {
      check_interrupt();
      const trace::SharedWorld world = build(seed);
      if (condition_.value(search(*world)).value_or(0) == 0) {
        continue;
      }
      any_met = true;
      if (std::ranges::none_of(taken_, [&](const auto& other) { return *other == *world; })) {
        taken_.push_back(world);
        return seed;
      }
    }
    if (any_met) {
      throw InputError(
          where_,
          fmt::format("the seeds give only {} where {}, too few for the class; use a generator, a "
                      "larger world or a looser condition",
                      counted(std::ssize(taken_), "different problem"), in_quotes(condition())));
    }
    throw InputError(where_, fmt::format("none of {} seeds meets {}; loosen class.where, and try "
                                         "it with 'pathreel study --where'",
                                         with_commas(most_seeds_tried), in_quotes(condition())));
  }

 private:
  static const scenario::ProblemSpec& searched_problem(const scenario::Job& pattern) {
    const auto problem = std::ranges::find_if(pattern.problems, [&](const auto& spec) {
      return !spec.lineup.empty() && spec.seed == pattern.seed;
    });
    if (problem == pattern.problems.end()) {
      throw InputError(
          pattern.homework->where,
          "a class needs a search that follows the scenario's seed, and no scene has one");
    }
    return *problem;
  }

  [[nodiscard]] trace::SharedWorld build(std::uint64_t seed) const {
    Notices told_by_the_students_job;
    trace::SharedWorld world = problem_.world->build(seed, false, told_by_the_students_job);
    search::check_lineup(problem_.lineup, *world, told_by_the_students_job);
    return world;
  }

  [[nodiscard]] std::vector<trace::Run> search(const trace::World& world) const {
    return search::run_lineup(problem_.lineup, world, {.record = false});
  }

  const scenario::Job& pattern_;
  const Location& where_;
  const scenario::ProblemSpec& problem_;
  study::Expression condition_;
  std::vector<trace::SharedWorld> taken_;
};

/// Adds a student's problems to the class's job, and takes their part of each shared output.
void add_student(scenario::Job& whole, scenario::Job& student) {
  std::size_t shared = 0;
  for (const scenario::OutputSpec& spec : student.outputs) {
    if (!spec.output.for_whole_class) {
      continue;
    }
    story::Storyboard sheet = spec.output.storyboard;
    for (story::Scene& scene : sheet.scenes) {
      for (story::Panel& panel : scene.panels) {
        panel.problem += whole.problems.size();
      }
    }
    if (shared == whole.outputs.size()) {
      whole.outputs.push_back(spec);
      whole.outputs.back().output.storyboard.title = whole.name;
    }
    whole.outputs[shared++].output.class_sheets.push_back(std::move(sheet));
  }
  std::erase_if(student.outputs, [](const auto& spec) { return spec.output.for_whole_class; });
  whole.problems.insert(whole.problems.end(), student.problems.begin(), student.problems.end());
  // The document tells whether the outputs are up to date, so it must change with the class.
  whole.document.set("seed of " + student.swept.front().second,
                     Value::string(std::to_string(student.seed)));
}

}  // namespace

std::vector<scenario::Job> student_jobs(const scenario::Job& pattern,
                                        const scenario::Overrides& overrides) {
  const scenario::Homework& homework = pattern.homework.value();
  const std::vector<std::string> names = read_roster(homework.roster, homework.where);
  SeedFinder finder(pattern);
  std::vector<scenario::Job> jobs;
  jobs.reserve(names.size());
  for (const std::string& name : names) {
    jobs.push_back(scenario::load_student(pattern, name, finder.seed_for(name), overrides));
  }
  jobs.front().notices = pattern.notices;
  if (homework.condition.empty()) {
    jobs.front().notices.note(fmt::format(
        "every student's problem has {}, as seed {} has; class.where sets another condition",
        finder.condition(), pattern.seed));
  }
  return jobs;
}

std::vector<LoadedJob> with_class_job(std::vector<LoadedJob> jobs) {
  if (jobs.empty() || !jobs.front().job.homework) {
    return jobs;
  }
  const scenario::Job& first = jobs.front().job;
  LoadedJob whole{{.name = first.name,
                   .seed = first.seed,
                   .folder = first.folder,
                   .document = first.document,
                   .notices = first.notices,
                   .bases = first.bases,
                   .homework = first.homework},
                  jobs.front().input};
  for (LoadedJob& student : jobs) {
    add_student(whole.job, student.job);
  }
  jobs.push_back(std::move(whole));
  std::erase_if(jobs, [](const LoadedJob& loaded) { return loaded.job.outputs.empty(); });
  return jobs;
}

}  // namespace pathreel::pipeline
