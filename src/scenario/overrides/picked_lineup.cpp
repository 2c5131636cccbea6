#include "scenario/overrides/picked_lineup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "scenario/merge.hpp"
#include "scenario/scenes/lineup_entries.hpp"

namespace pathreel::scenario {
namespace {

/// The lineup that a scene shows, with the top level's entries written out.
Value lineup_in(const Value& scene, const Value& document) {
  if (has(scene, "algorithms")) {
    return with_known_entries(under(scene, "algorithms"), under(document, "algorithms"));
  }
  return lineup_of(has(document, "algorithms") || world_in(scene).is_null() ? document : scene);
}

/// The entries of a scene that are not the top level's, each with its id: those that it writes as
/// mappings, or else those that it only names.
Value own_entries(const Value& scene, const Value& document, Value::Kind written_as) {
  const Value lineup = lineup_in(scene, document);
  const std::vector<std::string> ids = entry_ids(lineup);
  const std::vector<Value>& typed = under(scene, "algorithms").items;
  Value own = Value::list();
  for (std::size_t i = 0; i < ids.size(); ++i) {
    const bool is_own = lineup.items[i].is_scalar() ? !typed.empty() || !has(document, "algorithms")
                                                    : !typed.empty() && typed[i].is_map();
    if (is_own && lineup.items[i].kind == written_as) {
      own.items.push_back(pinned_entry(lineup.items[i], ids[i]));
    }
  }
  return own;
}

void drop_cues_in(Value& level, std::span<const std::string> ids, const SceneIds& former,
                  Notices& notices) {
  Value* cues = level.find("cues");
  if (cues == nullptr) {
    return;
  }
  std::erase_if(cues->items, [&](const Value& cue) {
    const std::string& of = under(cue, "of").text;
    const auto held_it = [&](const auto& list) { return find_id(list, of).has_value(); };
    const bool absent = !find_id(ids, of) && std::ranges::any_of(former, held_it);
    if (absent) {
      notices.note(fmt::format("the cues that follow {} are left out, as it is not in the lineup",
                               in_quotes(of)));
    }
    return absent;
  });
}

}  // namespace

void pick_algorithms(Value& document, const Value& names) {
  Value picked = with_known_entries(names, under(document, "algorithms"));
  for (const Value& scene : under(document, "scenes").items) {
    picked = with_known_entries(std::move(picked), own_entries(scene, document, Value::Kind::map));
  }
  for (Value& scene : items_under(document, "scenes")) {
    Value lineup = with_known_entries(names, own_entries(scene, document, Value::Kind::map));
    // A plain name would stand for the top level's entry, which may now be another scene's.
    const Value plain =
        with_known_entries(names, own_entries(scene, document, Value::Kind::scalar));
    bool differs = has(scene, "algorithms");
    for (std::size_t i = 0; i < lineup.items.size(); ++i) {
      if (plain.items[i].is_map() && picked.items[i].is_map()) {
        lineup.items[i] = plain.items[i];
        differs = true;
      }
    }
    if (differs) {
      scene.set("algorithms", std::move(lineup));
    }
  }
  document.set("algorithms", std::move(picked));
}

SceneIds ids_by_scene(const Value& document) {
  SceneIds ids;
  for (const Value& scene : under(document, "scenes").items) {
    ids.push_back(entry_ids(lineup_in(scene, document)));
  }
  if (ids.empty()) {
    ids.push_back(entry_ids(lineup_of(document)));
  }
  return ids;
}

bool drop_cues_of_absent_entries(Value& document, const SceneIds& former, Notices& notices) {
  const SceneIds present = ids_by_scene(document);
  if (present == former) {
    return false;
  }
  const std::span<Value> scenes = items_under(document, "scenes");
  for (std::size_t index = 0; index < present.size(); ++index) {
    const bool has_own = !scenes.empty() && has(scenes[index], "cues");
    drop_cues_in(has_own ? scenes[index] : document, present[index], former, notices);
  }
  return true;
}

}  // namespace pathreel::scenario
