#include "scenario/level.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "scenario/keys.hpp"
#include "search/lineup.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::scenario {
namespace {

using KeySection = std::pair<std::string_view, std::span<const OptionSpec>>;

/// The keys whose values are mappings, each with the keys that it takes.
std::vector<KeySection> key_sections() {
  std::vector<KeySection> sections;
  for (const worlds::WorldKind& kind : worlds::world_kinds()) {
    sections.emplace_back(kind.name, kind.source.keys());
  }
  sections.insert(
      sections.end(),
      {{"search", search::search_keys()}, {"look", look_keys()}, {"video", video_keys()}});
  return sections;
}

/// How to mend a key that stands one level too high; empty for any other key.
std::string right_place(std::string_view key, std::span<const OptionSpec> level_keys) {
  const std::size_t dot = key.find('.');
  std::vector<std::string> homes;
  for (const auto& [name, keys] : key_sections()) {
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

/// Likely guesses, for which the nearest spelling would be wrong advice.
struct Guess {
  std::string_view keys;
  std::string_view beside;  ///< A key of the levels at which it applies; empty for all.
  std::string_view advice;
};

constexpr std::array guesses{
    Guess{"pause wait delay duration", "hold", "did you mean 'hold'?"},
    Guess{"text caption subtitle subtitles", "say", "did you mean 'say'?"},
    Guess{"step", "when", "did you mean 'at'?"},
    Guess{"question", "quiz", "did you mean 'quiz'?"},
    Guess{"subtitles captions", "subtitle",
          "for subtitles add an output such as lesson.srt, and for the line below the title use "
          "'subtitle'"},
    Guess{"subtitles captions", "", "for subtitles add an output such as lesson.srt"},
    Guess{"chapters", "", "each of the scenes is a chapter, and an output in .txt lists them"},
    Guess{"slides", "", "for a deck of the scenes add an output such as slides.pdf"},
};

/// Empty for a known key, and for one that is left to "did you mean".
std::string advice_on_key(std::string_view key, std::span<const OptionSpec> level_keys) {
  if (find_key(level_keys, key) != nullptr) {
    return {};
  }
  for (const Guess& guess : guesses) {
    const std::vector<std::string_view> keys = split_words(guess.keys);
    if (std::find(keys.begin(), keys.end(), key) != keys.end() &&
        (guess.beside.empty() || find_key(level_keys, guess.beside) != nullptr)) {
      return std::string(guess.advice);
    }
  }
  return right_place(key, level_keys);
}

}  // namespace

Options read_level(const Value& level, std::span<const OptionSpec> keys, std::string_view owner,
                   Errors& errors) {
  const auto astray = [&](const Member& member) {
    return !advice_on_key(member.key, keys).empty();
  };
  if (std::none_of(level.members.begin(), level.members.end(), astray)) {
    return {level, keys, owner, errors};
  }
  for (const Member& member : level.members) {
    if (astray(member)) {
      errors.add(member.where, fmt::format("unknown key {} in {}; {}", in_quotes(member.key), owner,
                                           advice_on_key(member.key, keys)));
    }
  }
  Value rest = level;
  std::erase_if(rest.members, astray);
  return {rest, keys, owner, errors};
}

bool has_unknown_key(const Value& level, std::span<const OptionSpec> keys) {
  return std::any_of(level.members.begin(), level.members.end(),
                     [&](const Member& member) { return find_key(keys, member.key) == nullptr; });
}

std::vector<std::string> dotted_keys(std::string_view name) {
  std::vector<std::string> paths;
  for (const auto& [section, keys] : key_sections()) {
    for (const OptionSpec& key : keys) {
      if (std::string path = fmt::format("{}.{}", section, key.name);
          key.name == name || path == name) {
        paths.push_back(std::move(path));
      }
    }
  }
  return paths;
}

}  // namespace pathreel::scenario
