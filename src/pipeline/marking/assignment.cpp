#include "pipeline/marking/assignment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analysis/marking/blind_spots.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "scenario/merge.hpp"
#include "worlds/world_search.hpp"

namespace pathreel::pipeline {
namespace {

/// `--as` picks an entry just as `--algorithms` does, but a fault must name the flag that was
/// typed.
std::vector<LoadedJob> load_as(const std::string& file, const scenario::Overrides& overrides) {
  try {
    return load_jobs({file}, overrides);
  } catch (const InputError& error) {
    std::vector<Diagnostic> faults = error.diagnostics();
    for (Diagnostic& fault : faults) {
      if (fault.where.source && fault.where.source->name == "--algorithms") {
        fault.where.source = std::make_shared<Source>(Source{"--as", fault.where.source->text});
      }
    }
    throw InputError(std::move(faults));
  }
}

/// The job, with only the problems that are searched.
LoadedJob load_assignment(const AssignmentRequest& request, const std::optional<std::string>& as) {
  scenario::Overrides overrides = request.overrides;
  overrides.algorithms = as;
  if (request.seeds) {
    overrides.seed = std::to_string(request.seeds->first);
  }
  LoadedJob loaded = only_job(load_as(request.scenario, overrides), request.scenario);
  if (loaded.recorded) {
    throw InputError(
        fmt::format("--against takes a scenario, and '{}' is a trace; get its scenario with export "
                    "--to scenario",
                    request.scenario));
  }
  std::erase_if(loaded.job.problems,
                [](const scenario::ProblemSpec& problem) { return problem.lineup.empty(); });
  if (loaded.job.problems.empty()) {
    throw InputError(fmt::format("'{}' searches no world, so there is nothing to mark against",
                                 request.scenario));
  }
  return loaded;
}

/// An entry whose id is `cheapest` keeps the name.
bool asks_for_cheapest(const AssignmentRequest& request) {
  if (lower(request.as.value_or("")) != "cheapest") {
    return false;
  }
  const LoadedJob whole = load_assignment(request, std::nullopt);
  return std::ranges::none_of(whole.job.problems.front().lineup, [](const search::Entry& entry) {
    return lower(entry.id) == "cheapest";
  });
}

}  // namespace

Assignment::Assignment(const AssignmentRequest& request, int threads, Notices& notices)
    : vary_ends_(request.vary_ends) {
  const bool cheapest = asks_for_cheapest(request);
  if (cheapest && request.standard == marking::Standard::strict) {
    throw InputError(
        "--as cheapest judges only the path, so it has no steps for --strict; drop one");
  }
  const LoadedJob loaded = load_assignment(request, cheapest ? std::nullopt : request.as);
  files_ = files_read(loaded);
  wording_ = loaded.job.outputs.at(0).output.storyboard.wording;
  look_ = scenario::under(loaded.job.document, "look");
  const scenario::ProblemSpec& problem = loaded.job.problems.front();
  if (!cheapest) {
    if (problem.lineup.size() != 1 || problem.lineup.front().is_trace()) {
      throw InputError("marking needs one algorithm; name it with --as, as in --as astar");
    }
    entry_ = problem.lineup.front();
  }
  const scenario::Range seeds = request.seeds.value_or(scenario::Range{problem.seed, problem.seed});
  worlds_.resize(seeds.last - seeds.first + 1);
  worlds_.front() = set_world(problem, seeds.first, request.standard, notices);
  parallel_for(worlds_.size() - 1, threads, [&](std::size_t index) {
    Notices like_the_first;
    worlds_[index + 1] =
        set_world(problem, seeds.first + index + 1, request.standard, like_the_first);
  });
  std::vector<const marking::Marker*> markers(worlds_.size());
  std::ranges::transform(worlds_, markers.begin(),
                         [](const SetWorld& set) { return set.marker.get(); });
  marking::warn_of_blind_spots(markers, notices);
}

SetWorld Assignment::set_world(const scenario::ProblemSpec& problem, std::uint64_t seed,
                               marking::Standard standard, Notices& notices) const {
  SetWorld set{seed, problem.world->build(seed, false, notices)};
  if (entry_) {
    search::check_lineup({&*entry_, 1}, *set.world, notices);
  }
  if (vary_ends_) {
    // A table of estimates holds for one goal only.
    const bool keep_goal = entry_ && entry_->options.takes("heuristic") &&
                           search::set_up(*entry_, *set.world).settings.heuristic == "table";
    if (keep_goal) {
      notices.note("the heuristic is a table for one goal, so --vary-ends moves only the start");
    }
    set.world = worlds::kind_of(*set.world).search.with_drawn_ends(*set.world, seed, keep_goal);
  }
  set.marker = entry_ ? std::make_unique<marking::Marker>(*entry_, *set.world, standard)
                      : std::make_unique<marking::Marker>(*set.world);
  return set;
}

}  // namespace pathreel::pipeline
