#include "worlds/mapping.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace pathreel::worlds {

Value with_lower_keys(Value mapping) {
  for (Member& member : mapping.members) {
    member.key = lower(member.key);
  }
  return mapping;
}

bool has_one_source(const Value& mapping, std::string_view owner,
                    const std::vector<std::string>& sources, std::string_view example,
                    Errors& errors) {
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
    return suggest(member.key, sources).ends_with('?');
  };
  if (first == nullptr && std::none_of(mapping.members.begin(), mapping.members.end(), misspelt)) {
    errors.add(mapping.where, fmt::format("the {} needs one of the keys {}; write it as {}", owner,
                                          listing(sources), example));
  }
  return first != nullptr;
}

}  // namespace pathreel::worlds
