#include "scenario/merge.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "scenario/keys.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::scenario {
namespace {

bool takes_option(const worlds::WorldSource& source, const Value& generators,
                  std::string_view key) {
  for (const worlds::GeneratorInfo& generator : source.generators()) {
    for (const Value& name : items_of(generators)) {
      if (lower(name.text) == generator.name && find_key(generator.options, key) != nullptr) {
        return true;
      }
    }
  }
  return false;
}

/// Removes the options that the world's present generators take and the new ones do not.
void drop_foreign_options(const worlds::WorldSource& source, Value& world,
                          const Value& new_generators) {
  const Value old_generators = under(world, "generator");
  std::erase_if(world.members, [&](const Member& member) {
    return takes_option(source, old_generators, member.key) &&
           !takes_option(source, new_generators, member.key);
  });
}

/// Nodes that were chosen on a drawn map would land anywhere on a generated one, and the reverse.
void drop_former_origin(const worlds::WorldSource& source, Value& world, const Value& over) {
  for (const std::string_view origin : split_words(source.origin_keys)) {
    if (!has(over, origin)) {
      continue;
    }
    drop_foreign_options(source, world, under(over, "generator"));
    if (!has(world, origin) && has_any(world, source.origin_keys)) {
      for (const std::string_view key : split_words(source.node_keys)) {
        world.erase(key);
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
    if (!holds_names(member.key) && member.key != "sweep") {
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

bool has_any(const Value& mapping, std::string_view keys) {
  return std::ranges::any_of(split_words(keys),
                             [&](std::string_view key) { return has(mapping, key); });
}

const worlds::WorldKind& kind_in(const Value& settings) {
  const worlds::WorldKind* found = &worlds::world_kinds().front();
  for (const worlds::WorldKind& kind : worlds::world_kinds()) {
    found = has(settings, kind.name) ? &kind : found;
  }
  return *found;
}

const Value& world_in(const Value& settings) { return under(settings, kind_in(settings).name); }

void erase_world(Value& settings) {
  for (const worlds::WorldKind& kind : worlds::world_kinds()) {
    settings.erase(kind.name);
  }
}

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

std::vector<std::string_view> rivals_of(std::string_view section, std::string_view key) {
  std::vector<std::string_view> rivals;
  if (const worlds::WorldKind* kind = worlds::kind_named(section)) {
    for (const worlds::RivalKeys& row : kind->source.rival_keys) {
      if (row.key == key) {
        rivals = split_words(row.rivals);
      }
    }
  } else if (section == "video" && (key == "speed" || key == "duration")) {
    rivals = {key == "speed" ? "duration" : "speed"};
  } else if (section.empty() && worlds::kind_named(key) != nullptr) {
    for (const worlds::WorldKind& other : worlds::world_kinds()) {
      if (other.name != key) {
        rivals.push_back(other.name);
      }
    }
  }
  return rivals;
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
  if (const worlds::WorldKind* kind = worlds::kind_named(key)) {
    drop_former_origin(kind->source, base, over);
  }
  for (const Member& member : over.members) {
    for (const std::string_view rival : rivals_of(member.value.is_null() ? "" : key, member.key)) {
      base.erase(rival);
    }
  }
  settings.set(key, merged(std::move(base), over));
}

Value for_generator(const worlds::WorldKind& kind, Value world, const Value& generator) {
  drop_foreign_options(kind.source, world, generator);
  world.set("generator", generator);
  return world;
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
