#include "scenario/scenes/problem_set.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "language/capitals.hpp"
#include "scenario/limits.hpp"
#include "scenario/merge.hpp"
#include "scenario/ranges.hpp"
#include "scenario/scenes/lineup_entries.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::scenario {
namespace {

/// The same text however the keys are ordered and the numbers quoted.
std::string canonical_text(const Value& value) {
  std::vector<std::string> parts;
  for (const Member& member : value.members) {
    parts.push_back(json_string(member.key) + canonical_text(member.value));
  }
  std::sort(parts.begin(), parts.end());
  for (const Value& item : value.items) {
    parts.push_back(canonical_text(item));
  }
  std::string text = fmt::format("({}:{}", value.text.size(), value.text);
  for (const std::string& part : parts) {
    text += part;
  }
  return text + ')';
}

bool same_search(const search::Entry& a, const search::Entry& b) {
  const auto options = [](const search::Entry& entry) {
    Value mapping = entry.options.resolved();
    for (const std::string_view key : {"use", "id", "label"}) {
      mapping.erase(key);
    }
    return canonical_text(mapping);
  };
  return a.algorithm == b.algorithm && options(a) == options(b);
}

std::size_t index_of_id(const std::vector<search::Entry>& lineup, const std::string& id) {
  const auto found = std::find_if(lineup.begin(), lineup.end(),
                                  [&](const search::Entry& entry) { return entry.id == id; });
  return static_cast<std::size_t>(found - lineup.begin());
}

/// Whether `known` can hold the runs of `wanted`; with `complete`, whether it already does.
bool can_hold(const SceneProblem& known, const SceneProblem& wanted, bool complete) {
  const std::vector<search::Entry>& runs = known.problem.lineup;
  return known.key == wanted.key &&
         std::all_of(wanted.problem.lineup.begin(), wanted.problem.lineup.end(),
                     [&](const search::Entry& entry) {
                       const std::size_t run = index_of_id(runs, entry.id);
                       return run == runs.size() ? !complete : same_search(runs[run], entry);
                     });
}

std::size_t first_holder(const std::vector<SceneProblem>& known, const SceneProblem& wanted,
                         bool complete) {
  const auto found = std::find_if(known.begin(), known.end(), [&](const SceneProblem& problem) {
    return can_hold(problem, wanted, complete);
  });
  return static_cast<std::size_t>(found - known.begin());
}

}  // namespace

bool has_world(const Value& settings) {
  return has_any(world_in(settings), kind_in(settings).source.origin_keys);
}

std::string generator_and_entry(const std::string& generator, const std::string& entry) {
  return capitalised(generator) + (generator.empty() || entry.empty() ? "" : " · ") + entry;
}

SceneProblem ProblemReader::read_world(const worlds::WorldKind& kind, const Value& world) {
  SceneProblem scene_problem;
  scene_problem.key = std::string(kind.name) + canonical_text(world);
  const auto [known, is_new] = worlds_.try_emplace(scene_problem.key);
  if (is_new) {
    known->second = kind.source.read(world, folder_, errors_);
  }
  scene_problem.problem.world = known->second;
  return scene_problem;
}

std::vector<SceneProblem> ProblemReader::read(const Value& settings, bool searched) {
  const worlds::WorldKind& kind = kind_in(settings);
  const Value& world = world_in(settings);
  const Value& generators = under(world, "generator");
  const Value list = searched ? lineup_of(settings) : Value::list();
  const std::size_t panels = std::max<std::size_t>(generators.items.size(), 1) *
                             std::max<std::size_t>(list.items.size(), 1);
  if (panels > most_panels) {
    errors_.add(generators.is_list() ? generators.where : list.where,
                fmt::format("this makes {} panels, and a frame holds {}; share them among scenes",
                            with_commas(static_cast<std::int64_t>(panels)), most_panels));
    return {};
  }
  if (searched && list.items.empty()) {
    errors_.add(list.where, "algorithms is empty; name one, or leave the key out");
  }
  std::vector<SceneProblem> scene_problems;
  for (const Value& generator : generators.items) {
    scene_problems.push_back(read_world(kind, for_generator(kind, world, generator)));
    scene_problems.back().generator = generators.items.size() > 1 ? lower(generator.text) : "";
  }
  if (scene_problems.empty()) {
    scene_problems.push_back(read_world(kind, world));
  }
  const std::uint64_t seed =
      has(settings, "seed") ? read_seed(under(settings, "seed"), errors_) : 1;
  auto lineup = searched ? search::read_lineup(list, under(settings, "search"), errors_)
                         : std::vector<search::Entry>();
  for (search::Entry& entry : lineup) {
    if (entry.is_trace()) {
      entry.trace_file = folder_ / entry.trace_file;
    }
  }
  for (SceneProblem& scene_problem : scene_problems) {
    scene_problem.key += std::to_string(seed);
    scene_problem.problem.seed = seed;
    scene_problem.problem.lineup = lineup;
  }
  return scene_problems;
}

std::vector<story::Panel> ProblemSet::add(const std::vector<SceneProblem>& scene_problems) {
  for (const SceneProblem& scene_problem : scene_problems) {
    if (first_holder(problems_, scene_problem, true) < problems_.size()) {
      continue;
    }
    const std::size_t index = first_holder(problems_, scene_problem, false);
    if (index == problems_.size()) {
      problems_.push_back(scene_problem);
    }
    std::vector<search::Entry>& runs = problems_[index].problem.lineup;
    for (const search::Entry& entry : scene_problem.problem.lineup) {
      if (index_of_id(runs, entry.id) == runs.size()) {
        runs.push_back(entry);
      }
    }
  }
  // Only a faulty lineup, with an id twice, is not found again.
  return find(scene_problems).value_or(std::vector<story::Panel>());
}

std::optional<std::vector<story::Panel>> ProblemSet::find(
    const std::vector<SceneProblem>& scene_problems) const {
  std::vector<story::Panel> panels;
  for (const SceneProblem& scene_problem : scene_problems) {
    const std::size_t index = first_holder(problems_, scene_problem, true);
    if (index == problems_.size()) {
      return std::nullopt;
    }
    for (const search::Entry& entry : scene_problem.problem.lineup) {
      panels.push_back({index, index_of_id(problems_[index].problem.lineup, entry.id),
                        generator_and_entry(scene_problem.generator, entry.label)});
    }
    if (scene_problem.problem.lineup.empty()) {
      panels.push_back({index, std::nullopt, generator_and_entry(scene_problem.generator, "")});
    }
  }
  return panels;
}

std::vector<ProblemSpec> ProblemSet::specs() const {
  std::vector<ProblemSpec> specs;
  specs.reserve(problems_.size());
  for (const SceneProblem& scene_problem : problems_) {
    specs.push_back(scene_problem.problem);
  }
  return specs;
}

}  // namespace pathreel::scenario
