#include "scenario/overrides/set_key.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "scenario/keys.hpp"
#include "scenario/limits.hpp"
#include "scenario/merge.hpp"
#include "scenario/scenes/lineup_entries.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::scenario {
namespace {

using KeyPath = std::span<const std::string_view>;

/// The setting's value inside a mapping for each part of `path`.
Value nested_under(KeyPath path, const Member& setting) {
  if (path.empty()) {
    return setting.value;
  }
  Value mapping = Value::map();
  mapping.where = setting.where;
  mapping.members.push_back(
      {std::string(path[0]), setting.where, nested_under(path.subspan(1), setting)});
  return mapping;
}

/// Takes from `level` the keys of `over`, and those that they take the place of.
void yield_to(Value* level, std::string_view section, const Value& over) {
  if (level == nullptr) {
    return;
  }
  for (const Member& member : over.members) {
    Value* known = level->find(member.key);
    if (known != nullptr && known->is_map() && member.value.is_map()) {
      yield_to(known, member.key, member.value);
      continue;
    }
    level->erase(member.key);
    for (const std::string_view rival : rivals_of(section, member.key)) {
      level->erase(rival);
    }
  }
}

void win_over_level(Value& level, const std::string& key, const Value& value) {
  if (!value.is_map()) {
    level.erase(key);
    return;
  }
  const worlds::WorldKind* kind = worlds::kind_named(key);
  if (kind != nullptr && has_any(value, kind->source.replacing_keys) &&
      !world_in(level).is_null()) {
    merge_key(level, key, value);
  }
  yield_to(level.find(key), key, value);
}

void win_over_entries(Value& level, const Value& options) {
  for (Value& entry : items_under(level, "algorithms")) {
    yield_to(&entry, "search", options);
  }
}

void win_everywhere(Value& document, const std::string& key, const Value& value) {
  // A scene's own value for these keys stays. Only `narration: null` removes the scenes' too.
  const bool own_in_scenes =
      key == "title" || (key == "narration" && !value.is_null()) || key == "show" || key == "sweep";
  if (key == "search") {
    win_over_entries(document, value);
  }
  for (Value& scene : items_under(document, "scenes")) {
    if (key == "search") {
      win_over_entries(scene, value);
    }
    if (!own_in_scenes) {
      win_over_level(scene, key, value);
    }
  }
  for (Value& output : items_under(document, "outputs")) {
    if (key == "video") {
      yield_to(&output, key, value);
    } else if (key == "look" || key == "show" || key == "steps") {
      win_over_level(output, key, value);
    }
  }
}

/// Changes the entry of `list` that has this id. Names in `inherited` stand for top-level entries.
bool edit_entry(Value& list, std::string_view id, const Value& change, const Value& inherited,
                std::vector<std::string>& all_ids) {
  const std::vector<std::string> ids = entry_ids(with_known_entries(list, inherited));
  all_ids.insert(all_ids.end(), ids.begin(), ids.end());
  const auto index = find_id(ids, id);
  if (!index || (list.items[*index].is_scalar() && find_id(entry_ids(inherited), ids[*index]))) {
    return false;
  }
  list.items[*index] = merged(pinned_entry(list.items[*index], ids[*index]), change);
  return true;
}

/// Keeps the names in scenes from standing for entries of a lineup that is written down later.
void detach_scene_entries(Value& level) {
  for (Value& scene : items_under(level, "scenes")) {
    const std::vector<std::string> ids = entry_ids(under(scene, "algorithms"));
    const std::span<Value> items = items_under(scene, "algorithms");
    for (std::size_t i = 0; i < items.size(); ++i) {
      items[i] = pinned_entry(items[i], ids[i]);
    }
  }
}

void set_entry_key(Value& level, KeyPath path, const Member& setting, Errors& errors) {
  const Value change = normalised(nested_under(path.subspan(1), setting));
  if (!change.is_map()) {
    errors.add(
        setting.where,
        fmt::format("this names an entry but none of its options; write algorithms.{}.OPTION",
                    path[0]));
    return;
  }
  std::vector<std::string> ids;
  Value list = lineup_of(level);
  if (!has(level, "algorithms")) {
    detach_scene_entries(level);
  }
  bool found = false;
  for (Value& scene : items_under(level, "scenes")) {
    if (has(scene, "algorithms")) {
      found = edit_entry(*scene.find("algorithms"), path[0], change, list, ids) || found;
    }
  }
  if (edit_entry(list, path[0], change, Value::list(), ids)) {
    level.set("algorithms", std::move(list));
  } else if (!found) {
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    errors.add(setting.where, fmt::format("no entry has the id {}; {}", in_quotes(path[0]),
                                          suggest(path[0], ids)));
  }
}

void set_path(Value& level, KeyPath path, const Member& setting, SettingScope scope,
              Errors& errors) {
  const std::string key = lower(path[0]);
  const bool sets_entry = path.size() > 1 && key == "algorithms";
  if (key == "search" || (sets_entry && lower(path.back()) != "label")) {
    forget_derived_labels(level);
  }
  if (sets_entry) {
    set_entry_key(level, path.subspan(1), setting, errors);
    return;
  }
  if (path.size() > 1 && (key == "scenes" || key == "outputs" || key == "cues")) {
    const std::span<Value> items = items_under(level, key);
    const std::int64_t number = parse_integer(path[1]).value_or(0);
    if (number < 1 || number > std::ssize(items) || path.size() < 3) {
      errors.add(setting.where,
                 fmt::format("there {} {}; write {}.N.KEY, with N counted from 1",
                             items.size() == 1 ? "is" : "are",
                             counted(std::ssize(items), key.substr(0, key.size() - 1)), key));
      return;
    }
    set_path(items[number - 1], path.subspan(2), setting, SettingScope::top_level, errors);
    return;
  }
  const Value value = normalised(nested_under(path, setting)).members[0].value;
  if (scope == SettingScope::everywhere) {
    win_everywhere(level, key, value);
  }
  if (value.is_null()) {
    level.erase(key);
    return;
  }
  // An output holds the keys of `video` itself.
  for (const std::string_view rival : rivals_of("video", key)) {
    level.erase(rival);
  }
  const bool is_new = level.find(key) == nullptr;
  merge_key(level, key, value);
  if (is_new) {
    level.members.back().where = setting.where;
  }
}

}  // namespace

void set_key(Value& document, const Member& setting, SettingScope scope, Errors& errors) {
  std::vector<std::string_view> path = split(setting.key, '.');
  // The symbol '.' is a key of a legend.
  if (setting.key.ends_with("..") && holds_names(lower(path[path.size() - 3]))) {
    path.pop_back();
    path.back() = ".";
  }
  if (path.size() > most_nesting || std::find(path.begin(), path.end(), "") != path.end()) {
    errors.add(setting.where, fmt::format("{} is not a key; write a dotted path, as grid.size",
                                          in_quotes(setting.key)));
    return;
  }
  set_path(document, path, setting, scope, errors);
}

}  // namespace pathreel::scenario
