#include "scenario/casting.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "scenario/entries.hpp"
#include "scenario/limits.hpp"
#include "scenario/merge.hpp"
#include "scenario/ranges.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::scenario {
namespace {

/// The same text however the keys are ordered and the numbers quoted.
std::string fingerprint(const Value& value) {
  std::vector<std::string> parts;
  for (const Member& member : value.members) {
    parts.push_back(json_string(member.key) + fingerprint(member.value));
  }
  std::sort(parts.begin(), parts.end());
  for (const Value& item : value.items) {
    parts.push_back(fingerprint(item));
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
    return fingerprint(mapping);
  };
  return a.algorithm == b.algorithm && options(a) == options(b);
}

std::size_t index_of_id(const std::vector<search::Entry>& lineup, const std::string& id) {
  const auto found = std::find_if(lineup.begin(), lineup.end(),
                                  [&](const search::Entry& entry) { return entry.id == id; });
  return static_cast<std::size_t>(found - lineup.begin());
}

/// Whether `known` can hold the runs of `wanted`; with `complete`, whether it already does.
bool can_hold(const Setup& known, const Setup& wanted, bool complete) {
  const std::vector<search::Entry>& runs = known.problem.lineup;
  return known.key == wanted.key &&
         std::all_of(wanted.problem.lineup.begin(), wanted.problem.lineup.end(),
                     [&](const search::Entry& entry) {
                       const std::size_t run = index_of_id(runs, entry.id);
                       return run == runs.size() ? !complete : same_search(runs[run], entry);
                     });
}

std::size_t first_holder(const std::vector<Setup>& known, const Setup& wanted, bool complete) {
  const auto found = std::find_if(known.begin(), known.end(), [&](const Setup& problem) {
    return can_hold(problem, wanted, complete);
  });
  return static_cast<std::size_t>(found - known.begin());
}

}  // namespace

bool has_world(const Value& settings) {
  return has_any(world_in(settings), kind_in(settings).source.origin_keys);
}

std::string panel_label(std::string generator, const std::string& entry) {
  if (!generator.empty() && generator[0] >= 'a' && generator[0] <= 'z') {
    generator[0] = static_cast<char>(generator[0] - 'a' + 'A');
  }
  return generator + (generator.empty() || entry.empty() ? "" : " · ") + entry;
}

Setup SetupReader::read_world(const worlds::WorldKind& kind, const Value& world) {
  Setup setup;
  setup.key = std::string(kind.name) + fingerprint(world);
  const auto [known, is_new] = worlds_.try_emplace(setup.key);
  if (is_new) {
    known->second = kind.source.read(world, folder_, errors_);
  }
  setup.problem.world = known->second;
  return setup;
}

std::vector<Setup> SetupReader::read(const Value& settings, bool searched) {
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
  std::vector<Setup> setups;
  for (const Value& generator : generators.items) {
    setups.push_back(read_world(kind, for_generator(kind, world, generator)));
    setups.back().generator = generators.items.size() > 1 ? lower(generator.text) : "";
  }
  if (setups.empty()) {
    setups.push_back(read_world(kind, world));
  }
  const std::uint64_t seed =
      has(settings, "seed") ? read_seed(under(settings, "seed"), errors_) : 1;
  const auto lineup = searched ? search::read_lineup(list, under(settings, "search"), errors_)
                               : std::vector<search::Entry>();
  for (Setup& setup : setups) {
    setup.key += std::to_string(seed);
    setup.problem.seed = seed;
    setup.problem.lineup = lineup;
  }
  return setups;
}

std::vector<story::Panel> Casting::add(const std::vector<Setup>& setups) {
  for (const Setup& setup : setups) {
    if (first_holder(problems_, setup, true) < problems_.size()) {
      continue;
    }
    const std::size_t index = first_holder(problems_, setup, false);
    if (index == problems_.size()) {
      problems_.push_back(setup);
    }
    std::vector<search::Entry>& runs = problems_[index].problem.lineup;
    for (const search::Entry& entry : setup.problem.lineup) {
      if (index_of_id(runs, entry.id) == runs.size()) {
        runs.push_back(entry);
      }
    }
  }
  // Only a faulty lineup, with an id twice, is not found again.
  return find(setups).value_or(std::vector<story::Panel>());
}

std::optional<std::vector<story::Panel>> Casting::find(const std::vector<Setup>& setups) const {
  std::vector<story::Panel> panels;
  for (const Setup& setup : setups) {
    const std::size_t index = first_holder(problems_, setup, true);
    if (index == problems_.size()) {
      return std::nullopt;
    }
    for (const search::Entry& entry : setup.problem.lineup) {
      panels.push_back({index, index_of_id(problems_[index].problem.lineup, entry.id),
                        panel_label(setup.generator, entry.label)});
    }
    if (setup.problem.lineup.empty()) {
      panels.push_back({index, std::nullopt, panel_label(setup.generator, "")});
    }
  }
  return panels;
}

std::vector<ProblemSpec> Casting::problems() const {
  std::vector<ProblemSpec> specs;
  specs.reserve(problems_.size());
  for (const Setup& setup : problems_) {
    specs.push_back(setup.problem);
  }
  return specs;
}

}  // namespace pathreel::scenario
