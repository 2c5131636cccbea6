#include "search/lineup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "search/algorithm.hpp"
#include "search/labels.hpp"
#include "search/option_specs.hpp"

namespace pathreel::search {
namespace {

constexpr std::array naming_keys{
    OptionSpec{"use", OptionType::text, "", "The algorithm"},
    OptionSpec{"id", OptionType::text, "", "Names the entry in cues, sweeps and options"},
    OptionSpec{"label", OptionType::text, "", "Names the entry on screen"},
};

const Value* member_named(const Value& mapping, std::string_view name) {
  const auto found = std::find_if(mapping.members.begin(), mapping.members.end(),
                                  [&](const Member& member) { return lower(member.key) == name; });
  return found == mapping.members.end() ? nullptr : &found->value;
}

bool has_option(std::span<const OptionSpec> specs, std::string_view name) {
  return std::any_of(specs.begin(), specs.end(),
                     [&](const OptionSpec& spec) { return spec.name == name; });
}

const Algorithm* read_algorithm(const Value& item, Errors& errors) {
  const Value* use = item.is_map() ? member_named(item, "use") : &item;
  if (use == nullptr || !use->is_scalar()) {
    errors.add(item.where, "this entry names no algorithm; write astar or {use: astar, weight: 2}");
    return nullptr;
  }
  const Algorithm* algorithm = find_algorithm(use->text);
  if (algorithm == nullptr) {
    std::vector<std::string> names;
    for (const Algorithm* known : all_algorithms()) {
      names.emplace_back(known->name);
    }
    errors.add(use->where, fmt::format("unknown algorithm {}; {}", in_quotes(use->text),
                                       suggest(use->text, names)));
  }
  return algorithm;
}

void refuse_foreign_option(const Member& member, const Algorithm& algorithm, Errors& errors) {
  std::vector<std::string> takers;
  for (const Algorithm* other : all_algorithms()) {
    if (has_option(other->options, lower(member.key))) {
      takers.emplace_back(other->name);
    }
  }
  errors.add(member.where, fmt::format("{} takes no {}; leave it out, or use {}", algorithm.name,
                                       lower(member.key), listing(takers)));
}

/// The entry's own keys, then those of `search` that it takes and does not set itself.
Options read_options(const Value& item, const Algorithm& algorithm, const Options& shared,
                     Errors& errors) {
  Value mapping = Value::map();
  mapping.where = item.where;
  for (const Member& member : item.members) {
    const std::string key = lower(member.key);
    if (has_option(option::all, key) && !has_option(algorithm.options, key)) {
      refuse_foreign_option(member, algorithm, errors);
    } else {
      mapping.members.push_back(member);
    }
  }
  std::vector<OptionSpec> specs(naming_keys.begin(), naming_keys.end());
  for (const OptionSpec& spec : algorithm.options) {
    specs.push_back(spec);
    if (shared.given(spec.name) && member_named(item, spec.name) == nullptr) {
      mapping.set(spec.name, shared.value(spec.name));
    }
  }
  return {mapping, specs, algorithm.name, errors};
}

void check_order(const Options& options, Errors& errors) {
  if (options.given("order")) {
    read_order(options.value("order"), errors);
  }
}

bool is_plain_id(std::string_view id) {
  const std::string plain = lower(id);
  return !id.empty() && id.size() <= max_id_length &&
         plain.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
}

void assign_ids(std::vector<Entry>& lineup, Errors& errors) {
  std::set<std::string> taken;
  for (Entry& entry : lineup) {
    if (!entry.options.given("id")) {
      continue;
    }
    entry.id = entry.options.text("id");
    const Location& where = entry.options.where("id");
    if (!is_plain_id(entry.id)) {
      errors.add(where, fmt::format("{} cannot be an id; use up to {} letters, digits, - and _, "
                                    "and put other text in label",
                                    in_quotes(entry.id), max_id_length));
    } else if (!taken.insert(lower(entry.id)).second) {
      errors.add(where,
                 fmt::format("two entries have the id {}; give each its own", in_quotes(entry.id)));
    }
  }
  for (Entry& entry : lineup) {
    for (int repeat = 1; entry.id.empty(); ++repeat) {
      const std::string id = entry.algorithm + (repeat > 1 ? fmt::format("-{}", repeat) : "");
      entry.id = taken.insert(id).second ? id : "";
    }
  }
}

void assign_labels(std::vector<Entry>& lineup) {
  std::vector<Entry*> unlabelled;
  for (Entry& entry : lineup) {
    if (entry.options.given("label")) {
      entry.label = entry.options.text("label");
    } else {
      unlabelled.push_back(&entry);
    }
  }
  tell_apart(unlabelled);
}

}  // namespace

Value default_lineup(bool puzzle) {
  Value list = Value::list();
  if (!puzzle) {
    for (const char* name : {"bfs", "dfs", "dijkstra", "astar"}) {
      list.items.push_back(Value::string(name));
    }
    return list;
  }
  for (const char* heuristic : {"misplaced", "manhattan", "linear-conflict"}) {
    Value& entry = list.items.emplace_back(Value::map());
    entry.set("use", Value::string("astar"));
    entry.set("heuristic", Value::string(heuristic));
  }
  return list;
}

std::span<const OptionSpec> search_keys() { return option::all; }

std::vector<Entry> read_lineup(const Value& list, const Value& shared, Errors& errors) {
  const Options for_all(shared, option::all, "search", errors);
  check_order(for_all, errors);
  const std::span<const Value> items =
      list.is_list() || list.is_null() ? std::span(list.items) : std::span(&list, 1);
  if (items.size() > max_entries) {
    errors.add(list.where, fmt::format("algorithms has {} entries; list at most {}",
                                       with_commas(std::ssize(items)), max_entries));
    return {};
  }
  std::vector<Entry> lineup;
  for (const Value& item : items) {
    if (const Algorithm* algorithm = read_algorithm(item, errors)) {
      Entry& entry = lineup.emplace_back();
      entry.algorithm = algorithm->name;
      entry.label = algorithm->label;
      entry.options = read_options(item, *algorithm, for_all, errors);
      entry.where = item.where;
      check_order(entry.options, errors);
    }
  }
  assign_ids(lineup, errors);
  assign_labels(lineup);
  return lineup;
}

}  // namespace pathreel::search
