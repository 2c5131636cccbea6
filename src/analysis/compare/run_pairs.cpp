#include "analysis/compare/run_pairs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathreel::compare {
namespace {

using Runs = std::vector<RunView>;

RunView require_run(const Runs& runs, const std::string& id, const std::string& holder) {
  if (const auto run = find_run(runs, id)) {
    return *run;
  }
  std::vector<std::string> ids;
  for (const RunView& run : runs) {
    ids.push_back(run.run->id);
  }
  throw InputError(fmt::format("'{}' has no run {}; {}", holder, in_quotes(id),
                               ids.empty() ? "it holds only worlds" : suggest(id, ids)));
}

RunPair pair_within(const NamedTrace& named, std::span<const std::string> ids) {
  const Runs runs = runs_of(*named.trace);
  if (ids.empty() && runs.size() == 2) {
    return {runs.front(), runs.back()};
  }
  if (ids.size() != 2) {
    throw InputError(fmt::format("'{}' holds {}; name two with --algorithms, or give a second file",
                                 named.name, counted(std::ssize(runs), "run")));
  }
  // In a lesson an entry may run on several worlds, so look for one that has both.
  for (std::size_t problem = 0; problem < named.trace->problems.size(); ++problem) {
    Runs here = runs;
    std::erase_if(here, [&](const RunView& run) { return run.problem != problem; });
    const auto first = find_run(here, ids.front());
    const auto second = find_run(here, ids.back());
    if (first && second) {
      return {*first, *second};
    }
  }
  return {require_run(runs, ids.front(), named.name), require_run(runs, ids.back(), named.name)};
}

RunPairs pair_by_id(const Runs& first, const Runs& second, std::span<const NamedTrace> traces) {
  const auto twin = [](const RunView& run, const Runs& others) {
    return std::find_if(others.begin(), others.end(), [&](const RunView& other) {
      return other.problem == run.problem && other.run->id == run.run->id;
    });
  };
  RunPairs paired;
  for (const RunView& run : first) {
    if (const auto other = twin(run, second); other != second.end()) {
      paired.pairs.push_back({run, *other});
    } else {
      paired.unpaired.push_back(fmt::format("Only {} has {}.", traces.front().name, run.name));
    }
  }
  for (const RunView& run : second) {
    if (twin(run, first) == first.end()) {
      paired.unpaired.push_back(fmt::format("Only {} has {}.", traces.back().name, run.name));
    }
  }
  return paired;
}

RunPairs pair_across(std::span<const NamedTrace> traces, std::span<const std::string> ids) {
  const Runs first = runs_of(*traces.front().trace);
  const Runs second = runs_of(*traces.back().trace);
  if (!ids.empty()) {
    const auto pick = [&](const Runs& runs, const std::string& id, const NamedTrace& holder) {
      return runs.size() == 1 && ids.size() == 1 ? runs.front()
                                                 : require_run(runs, id, holder.name);
    };
    return {{{pick(first, ids.front(), traces.front()), pick(second, ids.back(), traces.back())}}};
  }
  if (first.size() == 1 && second.size() == 1) {
    return {{{first.front(), second.front()}}};
  }
  RunPairs paired = pair_by_id(first, second, traces);
  if (paired.pairs.empty()) {
    throw InputError(fmt::format(
        "'{}' and '{}' have no run of the same name; say which to compare with --algorithms",
        traces.front().name, traces.back().name));
  }
  return paired;
}

}  // namespace

RunPairs pair_runs(std::span<const NamedTrace> traces, std::span<const std::string> ids) {
  if (ids.size() > 2) {
    throw InputError("diff compares two runs at a time; name one or two with --algorithms");
  }
  if (traces.size() == 1) {
    return {{pair_within(traces.front(), ids)}};
  }
  RunPairs paired = pair_across(traces, ids);
  for (RunPair& pair : paired.pairs) {
    if (pair.first.name == pair.second.name) {
      pair.first.name += " in " + traces.front().name;
      pair.second.name += " in " + traces.back().name;
    }
  }
  return paired;
}

}  // namespace pathreel::compare
