#include "worlds/world_source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace pathreel::worlds {

const WorldKind* kind_named(std::string_view name) {
  const auto found = std::ranges::find(world_kinds(), name, &WorldKind::name);
  return found == world_kinds().end() ? nullptr : &*found;
}

const WorldKind* kind_of_file(const std::filesystem::path& file) {
  const FileHead head = head_of(file);
  const WorldKind* best = nullptr;
  FileMatch best_match = FileMatch::no;
  for (const WorldKind& kind : world_kinds()) {
    if (const FileMatch match = kind.source.match_file(head); match > best_match) {
      best = &kind;
      best_match = match;
    }
  }
  return best;
}

std::vector<GeneratorInfo> generators() {
  std::vector<GeneratorInfo> all;
  for (const WorldKind& kind : world_kinds()) {
    const std::vector<GeneratorInfo> own = kind.source.generators();
    all.insert(all.end(), own.begin(), own.end());
  }
  return all;
}

Value with_lower_keys(Value mapping) {
  for (Member& member : mapping.members) {
    member.key = lower(member.key);
  }
  return mapping;
}

bool has_one_origin(const Value& mapping, std::string_view owner, std::string_view origin_keys,
                    std::string_view example, Errors& errors) {
  const std::vector<std::string_view> keys = split_words(origin_keys);
  const std::vector<std::string> sources(keys.begin(), keys.end());
  const Member* first = nullptr;
  for (const Member& member : mapping.members) {
    if (std::find(sources.begin(), sources.end(), member.key) == sources.end()) {
      continue;
    }
    if (first != nullptr) {
      errors.add(member.where, fmt::format("the {} has both '{}' and '{}'; keep one", owner,
                                           first->key, member.key));
      return false;
    }
    first = &member;
  }
  // The caller reports a misspelt source as an unknown key, which says all that is wrong.
  const auto misspelt = [&](const Member& member) {
    return nearest_word(member.key, sources) != nullptr;
  };
  if (first == nullptr && std::none_of(mapping.members.begin(), mapping.members.end(), misspelt)) {
    errors.add(mapping.where, fmt::format("the {} needs one of the keys {}; write it as {}", owner,
                                          listing(sources), example));
  }
  return first != nullptr;
}

}  // namespace pathreel::worlds
