#include "scenario/merge.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "scenario/keys.hpp"
#include "worlds/world_spec.hpp"

namespace pathreel::scenario {
namespace {

/// Giving `key` in `section` clears the `rivals` from further down.
struct Rivalry {
  std::string_view section;
  std::string_view key;
  std::vector<std::string_view> rivals;
};

bool takes_option(const Value& generators, std::string_view key) {
  for (const worlds::GeneratorInfo& generator : worlds::generators()) {
    for (const Value& name : items_of(generators)) {
      if (lower(name.text) == generator.name && find_key(generator.options, key) != nullptr) {
        return true;
      }
    }
  }
  return false;
}

void drop_foreign_options(Value& grid, const Value& new_generators) {
  const Value old_generators = under(grid, "generator");
  std::erase_if(grid.members, [&](const Member& member) {
    return takes_option(old_generators, member.key) && !takes_option(new_generators, member.key);
  });
}

/// Cells that were chosen for one source would land anywhere on another kind.
void drop_former_source(Value& grid, const Value& over) {
  for (const std::string_view source : {"generator", "map", "file"}) {
    if (!has(over, source)) {
      continue;
    }
    drop_foreign_options(grid, under(over, "generator"));
    if (!has(grid, source) && (has(grid, "generator") || has(grid, "map") || has(grid, "file"))) {
      for (const std::string_view key : {"start", "goal", "goals", "changes", "guards"}) {
        grid.erase(key);
      }
    }
  }
}

/// The symbols of a legend and the ids in swept keys keep their case.
void lower_keys(Value& value) {
  for (Value& item : value.items) {
    lower_keys(item);
  }
  for (Member& member : value.members) {
    member.key = lower(member.key);
    if (member.key != "legend" && member.key != "sweep") {
      lower_keys(member.value);
    }
  }
}

void make_list(Value& mapping, std::string_view key) {
  Value* value = mapping.find(key);
  if (value == nullptr || value->is_list() || value->is_null()) {
    return;
  }
  Value list = Value::list({*value});
  list.where = value->where;
  if (key == "algorithms" && value->is_scalar()) {
    list.items.clear();
    for (const std::string_view name : split(value->text, ',')) {
      list.items.push_back(Value::string(std::string(trim(name))));
      list.items.back().where = value->where;
      if (list.where.column > 0) {
        list.items.back().where.column += static_cast<int>(trim(name).data() - value->text.data());
      }
    }
  }
  *value = std::move(list);
}

}  // namespace

const Value& under(const Value& mapping, std::string_view key) {
  static const Value nothing;
  const Value* value = mapping.find(key);
  return value != nullptr ? *value : nothing;
}

bool has(const Value& mapping, std::string_view key) { return !under(mapping, key).is_null(); }

std::span<const Value> items_of(const Value& value) {
  return value.is_list() ? std::span(value.items) : std::span(&value, value.is_null() ? 0 : 1);
}

std::span<Value> items_under(Value& mapping, std::string_view key) {
  Value* list = mapping.find(key);
  return list != nullptr ? std::span(list->items) : std::span<Value>();
}

Value merged(Value base, const Value& over) {
  if (!over.is_map()) {
    return over.is_null() ? base : over;
  }
  if (!base.is_map()) {
    base = Value::map();
    base.where = over.where;
  }
  for (const Member& member : over.members) {
    Value* known = base.find(member.key);
    if (member.value.is_null()) {
      base.erase(member.key);
    } else if (known != nullptr) {
      *known = merged(std::move(*known), member.value);
    } else {
      base.members.push_back({member.key, member.where, merged({}, member.value)});
    }
  }
  return base;
}

std::span<const std::string_view> rivals_of(std::string_view section, std::string_view key) {
  static const std::array<Rivalry, 12> table{{
      {"", "grid", {"puzzle"}},
      {"", "puzzle", {"grid"}},
      {"video", "speed", {"duration"}},
      {"video", "duration", {"speed"}},
      {"grid", "generator", {"map", "file", "legend", "row"}},
      {"grid", "map", {"generator", "file", "size", "ensure_path", "row"}},
      {"grid", "file", {"generator", "map", "size", "ensure_path"}},
      {"grid", "goal", {"goals"}},
      {"grid", "goals", {"goal"}},
      {"puzzle", "tiles", {"file", "size", "shuffle"}},
      {"puzzle", "file", {"tiles", "size", "shuffle"}},
      {"puzzle", "shuffle", {"tiles", "file"}},
  }};
  for (const Rivalry& row : table) {
    if (row.section == section && row.key == key) {
      return row.rivals;
    }
  }
  return {};
}

void merge_key(Value& settings, std::string_view key, const Value& over) {
  if (over.is_null()) {
    return;
  }
  for (const std::string_view rival : rivals_of("", key)) {
    settings.erase(rival);
  }
  Value* known = settings.find(key);
  Value base = known != nullptr ? std::move(*known) : Value();
  if (key == "grid") {
    drop_former_source(base, over);
  }
  for (const Member& member : over.members) {
    for (const std::string_view rival : rivals_of(member.value.is_null() ? "" : key, member.key)) {
      base.erase(rival);
    }
  }
  settings.set(key, merged(std::move(base), over));
}

Value for_generator(Value grid, const Value& generator) {
  drop_foreign_options(grid, generator);
  grid.set("generator", generator);
  return grid;
}

Value normalised(Value document) {
  lower_keys(document);
  for (const std::string_view key : {"algorithms", "cues", "scenes", "outputs"}) {
    make_list(document, key);
  }
  for (Value& scene : items_under(document, "scenes")) {
    make_list(scene, "algorithms");
    make_list(scene, "cues");
  }
  for (Value& output : items_under(document, "outputs")) {
    if (output.is_scalar()) {
      Value mapping = Value::map();
      mapping.where = output.where;
      mapping.set("file", output);
      output = std::move(mapping);
    }
  }
  return document;
}

}  // namespace pathreel::scenario
