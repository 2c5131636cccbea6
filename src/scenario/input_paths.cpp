#include "scenario/input_paths.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "scenario/keys.hpp"
#include "scenario/scenes/look_keys.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::scenario {
namespace {

/// A key whose text is a path.
struct PathKey {
  std::string_view owner;  ///< The key above it; `world` for any kind, and empty for any key.
  std::string_view name;
};

constexpr auto path_keys = std::to_array<PathKey>({
    {"", "narration"},
    {"", "strings"},
    {"world", "file"},
    {"world", "nodes"},
    {"algorithms", "trace"},
    {"scenes", "picture"},
    {"look", "logo"},
    {"look", "font"},
    {"voice", "folder"},
    {"class", "roster"},
});

bool is_path(const Value& value, const std::string& dotted_key) {
  const std::vector<std::string_view> keys = split(dotted_key, '.');
  std::string_view owner = keys[keys.size() - 2];
  owner = worlds::kind_named(owner) != nullptr ? "world" : owner;
  const auto matches = [&](const PathKey& key) {
    return key.name == keys.back() && (key.owner.empty() || key.owner == owner);
  };
  return !value.text.empty() && std::ranges::any_of(path_keys, matches) &&
         (keys.back() != "font" || is_font_file(value.text));
}

/// The keys are joined by dots, so that a sweep's `look.logo` is found as the nested key is.
void visit_paths(Value& value, const std::string& dotted_key,
                 const std::function<void(Value&)>& visit) {
  if (value.is_scalar() && is_path(value, dotted_key)) {
    visit(value);
  }
  // Only a sweep lists paths. Elsewhere a list of texts holds names, such as those of nodes.
  const bool swept = dotted_key.find(".sweep.") != std::string::npos;
  // A node may well be called `narration`.
  if (!swept && holds_names(split(dotted_key, '.').back())) {
    return;
  }
  for (Value& item : value.items) {
    if (swept || item.is_map()) {
      visit_paths(item, dotted_key, visit);
    }
  }
  for (Member& member : value.members) {
    visit_paths(member.value, dotted_key + '.' + lower(member.key), visit);
  }
}

}  // namespace

void for_each_input_path(Value& document, const std::function<void(Value&)>& visit) {
  for (Member& member : document.members) {
    visit_paths(member.value, '.' + member.key, visit);
  }
}

std::filesystem::path seen_from(const std::filesystem::path& to, const std::filesystem::path& from,
                                const std::filesystem::path& path) {
  const auto full = [](const std::filesystem::path& given) {
    return std::filesystem::absolute(given.empty() ? "." : given).lexically_normal();
  };
  return full(from / path).lexically_relative(full(to));
}

}  // namespace pathreel::scenario
