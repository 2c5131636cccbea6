#include "scenario/level.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "scenario/keys.hpp"
#include "search/lineup.hpp"
#include "world/world_spec.hpp"

namespace pathreel::scenario {
namespace {

/// How to mend a key that stands one level too high; empty for any other key.
std::string right_place(std::string_view key, std::span<const OptionSpec> level_keys) {
  if (find_key(level_keys, key) != nullptr) {
    return {};
  }
  const std::pair<std::string_view, std::span<const OptionSpec>> sections[] = {
      {"grid", world::grid_keys()},      {"puzzle", world::puzzle_keys()},
      {"search", search::search_keys()}, {"look", look_keys()},
      {"video", video_keys()},
  };
  const std::size_t dot = key.find('.');
  std::vector<std::string> homes;
  for (const auto& [name, keys] : sections) {
    if (find_key(level_keys, name) == nullptr) {
      continue;
    }
    if (dot != std::string_view::npos && key.substr(0, dot) == name) {
      return fmt::format("in a file, write it as {}: {{{}: ...}}", name,
                         printable(key.substr(dot + 1)));
    }
    if (find_key(keys, key) != nullptr) {
      homes.emplace_back(name);
    }
  }
  return homes.empty() ? "" : "it belongs under " + listing(homes);
}

}  // namespace

Options read_level(const Value& level, std::span<const OptionSpec> keys, std::string_view owner,
                   Errors& errors) {
  const auto astray = [&](const Member& member) { return !right_place(member.key, keys).empty(); };
  if (std::none_of(level.members.begin(), level.members.end(), astray)) {
    return {level, keys, owner, errors};
  }
  for (const Member& member : level.members) {
    if (astray(member)) {
      errors.add(member.where, fmt::format("unknown key {} in {}; {}", in_quotes(member.key), owner,
                                           right_place(member.key, keys)));
    }
  }
  Value rest = level;
  std::erase_if(rest.members, astray);
  return {rest, keys, owner, errors};
}

}  // namespace pathreel::scenario
