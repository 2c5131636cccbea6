#include "search/lineup_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>

#include "base/text.hpp"
#include "search/option_specs.hpp"
#include "search/registry.hpp"
#include "worlds/kinds.hpp"
#include "worlds/world_search.hpp"

namespace pathreel::search {
namespace {

constexpr std::array naming_keys{
    OptionSpec{"use", OptionType::text, "", "The algorithm"},
    OptionSpec{"id", OptionType::text, "", "Names the entry in cues, sweeps and options"},
    OptionSpec{"label", OptionType::text, "", "Names the entry on screen"},
};

constexpr std::array trace_keys{
    OptionSpec{"trace", OptionType::text, "", "A recorded run to race"},
    naming_keys[1],
    naming_keys[2],
};

const Value* member_named(const Value& mapping, std::string_view name) {
  const auto found = std::find_if(mapping.members.begin(), mapping.members.end(),
                                  [&](const Member& member) { return lower(member.key) == name; });
  return found == mapping.members.end() ? nullptr : &found->value;
}

bool has_option(std::span<const OptionSpec> specs, std::string_view name) {
  return find_key(specs, name) != nullptr;
}

const Algorithm* read_algorithm(const Value& item, Errors& errors) {
  const Value* use = item.is_map() ? member_named(item, "use") : &item;
  if (use == nullptr || !use->is_scalar()) {
    errors.add(item.where, "this entry names no algorithm; write astar or {use: astar, weight: 2}");
    return nullptr;
  }
  const Algorithm* algorithm = find_algorithm(use->text);
  if (algorithm == nullptr) {
    errors.add(use->where, fmt::format("unknown algorithm {}; {}", in_quotes(use->text),
                                       suggest(use->text, row_names(algorithms()))));
  }
  return algorithm;
}

/// A search goes by the name that its user knows it by.
std::string label_for(const Value& item, const Algorithm& algorithm) {
  const std::string typed = lower(trim((item.is_map() ? *member_named(item, "use") : item).text));
  if (typed == "ucs" || typed.starts_with("uniform")) {
    return "UCS";
  }
  if (typed == "ids" || typed == "dls") {
    return typed == "ids" ? "IDS" : "DLS";
  }
  return std::string(algorithm.label);
}

void refuse_foreign_option(const Member& member, const Algorithm& algorithm, Errors& errors) {
  std::vector<std::string> takers;
  for (const AlgorithmInfo& other : algorithms()) {
    if (has_option(other.options, lower(member.key))) {
      takers.emplace_back(other.name);
    }
  }
  errors.add(member.where, fmt::format("{} takes no {}; leave it out, or use {}", algorithm.name,
                                       lower(member.key), listing(takers)));
}

/// Lets `heuristic` be a table where the mapping gives one. Only a world can check its names.
std::vector<OptionSpec> allowing_table(std::span<const OptionSpec> specs, const Value& mapping) {
  std::vector<OptionSpec> allowed(specs.begin(), specs.end());
  const Value* heuristic = member_named(mapping, "heuristic");
  for (OptionSpec& spec : allowed) {
    if (spec.name == "heuristic" && heuristic != nullptr && heuristic->is_map()) {
      spec.type = OptionType::any;
    }
  }
  return allowed;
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
  return {mapping, allowing_table(specs, mapping), algorithm.name, errors};
}

/// The world is not known yet, so an order passes if any kind of world takes it.
void check_order(const Options& options, Errors& errors) {
  const auto takes_it = [&](const worlds::WorldKind& kind) {
    Errors refusals;
    kind.search.check_order(options.value("order"), refusals);
    return refusals.empty();
  };
  if (options.given("order") && std::ranges::none_of(worlds::world_kinds(), takes_it)) {
    worlds::world_kinds().front().search.check_order(options.value("order"), errors);
  }
}

bool is_plain_id(std::string_view id) {
  const std::string plain = lower(id);
  return !id.empty() && id.size() <= max_id_length &&
         plain.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
}

/// The file's name without its extensions: "mine" for "runs/mine.trace.jsonl".
std::string trace_stem(const Entry& entry) {
  const std::string name = entry.trace_file.filename().string();
  return name.substr(0, name.find('.', 1));
}

std::string default_id(const Entry& entry) {
  if (!entry.is_trace()) {
    return entry.algorithm;
  }
  return is_plain_id(trace_stem(entry)) ? lower(trace_stem(entry)) : "trace";
}

Entry read_trace_entry(const Value& item, Errors& errors) {
  Entry entry{.options = Options(item, trace_keys, "an entry with a trace", errors),
              .where = item.where};
  if (!entry.options.given("trace") || entry.options.text("trace").empty()) {
    errors.add(item.where, "this entry names no file; write {trace: mine.jsonl}");
    entry.trace_file = "trace";
  } else {
    entry.trace_file = entry.options.text("trace");
  }
  entry.label = trace_stem(entry);
  return entry;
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
      const std::string id = default_id(entry) + (repeat > 1 ? fmt::format("-{}", repeat) : "");
      entry.id = taken.insert(id).second ? id : "";
    }
  }
}

std::string option_phrase(const Options& options, std::string_view name) {
  const Value& value = options.value(name);
  if (name == "heuristic" && value.is_map()) {
    return "own table";
  }
  if (name == "prune") {
    return value.text == "reached" ? "graph search"
           : value.text == "none"  ? "tree search"
                                   : "no cycles";
  }
  if (name == "recursive") {
    return options.flag(name) ? "recursive" : "stack";
  }
  if (name == "order" && value.is_scalar()) {
    return lower(value.text) == "name" ? "by name" : "as listed";
  }
  if (name == "heuristic") {
    const std::vector<ListedHeuristic> known = heuristic_list();
    return std::string(std::ranges::find(known, value.text, &ListedHeuristic::name)->label);
  }
  if (name == "reopen") {
    return options.flag(name) ? "reopens" : "never reopens";
  }
  if (name == "goal_test" || name == "mark") {
    return fmt::format("{} on {}", name == "mark" ? "mark" : "goal test", value.text);
  }
  if (name == "order") {
    return value.items.empty() ? "order" : lower(value.items.front().text) + " first";
  }
  if (name == "budget" || name == "record") {
    return fmt::format("{} {}", name, with_commas(options.integer(name)));
  }
  return name == "ties" ? value.text + " ties" : fmt::format("{} {}", name, value.text);
}

/// Whether an option makes the search do less than its name says. Such a one is named even where
/// it sets nothing apart.
bool changes_the_promise(const Entry& entry, std::string_view name) {
  const Options& options = entry.options;
  return name == "limit" || (name == "greed" && options.number(name) > 0) ||
         (name == "weight" && options.number(name) != 1) ||
         (name == "prune" && options.text(name) != "reached");
}

/// The options that set an entry apart from others of its label: " (weight 2)".
std::string distinction(const Entry& entry, const std::vector<Entry*>& namesakes) {
  std::string phrases;
  for (const OptionSpec& spec : option::all) {
    const auto differs = [&](const Entry* other) {
      return !other->options.takes(spec.name) ||
             to_json(other->options.value(spec.name)) != to_json(entry.options.value(spec.name));
    };
    if (!entry.options.given(spec.name)) {
      continue;
    }
    if (changes_the_promise(entry, spec.name) ||
        std::any_of(namesakes.begin(), namesakes.end(), differs)) {
      append_part(phrases, ", ", option_phrase(entry.options, spec.name));
    }
  }
  return phrases.empty() ? "" : " (" + phrases + ")";
}

void tell_apart(std::span<Entry* const> entries) {
  std::map<std::string, std::vector<Entry*>> by_label;
  for (Entry* entry : entries) {
    by_label[entry->label].push_back(entry);
  }
  std::map<std::string, int> uses;
  for (Entry* entry : entries) {
    entry->label += distinction(*entry, by_label[entry->label]);
    if (const int use = ++uses[entry->label]; use > 1) {
      entry->label += fmt::format(" #{}", use);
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

std::vector<Entry> read_lineup(const Value& list, const Value& shared, Errors& errors) {
  const Options for_all(shared, allowing_table(option::all, shared), "search", errors);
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
    if (member_named(item, "trace") != nullptr) {
      lineup.push_back(read_trace_entry(item, errors));
    } else if (const Algorithm* algorithm = read_algorithm(item, errors)) {
      Entry& entry = lineup.emplace_back();
      entry.algorithm = algorithm->name;
      entry.label = label_for(item, *algorithm);
      entry.options = read_options(item, *algorithm, for_all, errors);
      entry.where = item.where;
      check_order(entry.options, errors);
      if (entry.label == "DLS" && !entry.options.given("limit") &&
          member_named(item, "limit") == nullptr) {
        errors.add(item.where, "dls is dfs with a depth limit; write {use: dls, limit: 3}");
      }
    }
  }
  assign_ids(lineup, errors);
  assign_labels(lineup);
  return lineup;
}

}  // namespace pathreel::search
