#include "scenario/keys.hpp"

#include <array>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <algorithm>
#include <utility>
#include "base/text.hpp"
#include "language/catalogue.hpp"
#include "scenario/limits.hpp"
#include "scenario/outputs/output_formats.hpp"
#include "search/lineup.hpp"
#include "style/theme.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::scenario {
namespace {

using enum OptionType;

template <class Rows>
std::string names_of(const Rows& rows) {
  std::string names;
  for (const auto& row : rows) {
    append_part(names, " ", row.name);
  }
  return names;
}

/// The top level's keys that a scene has too, followed by `own`.
std::vector<OptionSpec> with_shared_keys(std::initializer_list<OptionSpec> own) {
  std::vector<OptionSpec> keys{
      {"title", text, "", "the heading, and a chapter's name"},
      {"subtitle", text, "", "the line below it; by default it describes the world"},
      {"seed", any, "1", "the number that a generator or a shuffle starts from"},
  };
  for (const worlds::WorldKind& kind : worlds::world_kinds()) {
    keys.push_back({kind.name, any, "", kind.source.help});
  }
  const std::initializer_list<OptionSpec> after_world{
      {"algorithms", any, "", "the lineup: names, or entries as {use: astar, weight: 2}"},
      {"search", any, "", "options for every entry that takes them"},
      {"look", any, "", "theme, layout and view"},
      {"video", any, "", "size, frame rate, pace and quality"},
      {"steps", any, "", "the only steps to play, as 10..20 or 10..end"},
      {"cues", any, "", "what happens at chosen moments"},
      {"seeds", any, "", "the seeds of a study; by default 1..100"},
  };
  keys.insert(keys.end(), after_world);
  keys.insert(keys.end(), own);
  return keys;
}

/// Whether any kind of world has `key` in this list of its keys.
bool is_listed_by_a_kind(std::string_view worlds::WorldSource::*list, std::string_view key) {
  return std::ranges::any_of(worlds::world_kinds(), [&](const worlds::WorldKind& kind) {
    return std::ranges::count(split_words(kind.source.*list), key) > 0;
  });
}

constexpr std::string_view output_shows = "search dashboard study handout worksheet key player";

using KeySection = std::pair<std::string_view, std::span<const OptionSpec>>;

/// The keys whose values are mappings, each with the keys that it takes.
std::vector<KeySection> key_sections() {
  std::vector<KeySection> sections;
  for (const worlds::WorldKind& kind : worlds::world_kinds()) {
    sections.emplace_back(kind.name, kind.source.keys());
  }
  sections.insert(sections.end(), {{"search", search::search_keys()},
                                   {"look", look_keys()},
                                   {"video", video_keys()},
                                   {"voice", voice_keys()},
                                   {"class", class_keys()}});
  return sections;
}

/// How to mend a key that stands one level too high; empty for any other key.
std::string right_place(std::string_view key, std::span<const OptionSpec> known_keys) {
  const std::size_t dot = key.find('.');
  std::vector<std::string> homes;
  for (const auto& [name, keys] : key_sections()) {
    if (find_key(known_keys, name) == nullptr) {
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
    Guess{"image img figure photo", "picture", "did you mean 'picture'?"},
    Guess{"latex tex formulas", "math", "did you mean 'math'?"},
    Guess{"step", "when", "did you mean 'at'?"},
    Guess{"question", "quiz", "did you mean 'quiz'?"},
    Guess{"subtitles captions", "subtitle",
          "for subtitles add an output such as lesson.srt, and for the line below the title use "
          "'subtitle'"},
    Guess{"subtitles captions", "", "for subtitles add an output such as lesson.srt"},
    Guess{"include import inherit inherits base", "extends", "did you mean 'extends'?"},
    Guess{"chapters", "", "each of the scenes is a chapter, and an output in .txt lists them"},
    Guess{"slides", "", "for a deck of the scenes add an output such as slides.pdf"},
};

/// Empty for a known key, and for one that is left to "did you mean".
std::string advice_on_key(std::string_view key, std::span<const OptionSpec> known_keys) {
  if (find_key(known_keys, key) != nullptr) {
    return {};
  }
  for (const Guess& guess : guesses) {
    const std::vector<std::string_view> keys = split_words(guess.keys);
    if (std::find(keys.begin(), keys.end(), key) != keys.end() &&
        (guess.beside.empty() || find_key(known_keys, guess.beside) != nullptr)) {
      return std::string(guess.advice);
    }
  }
  return right_place(key, known_keys);
}

}  // namespace

std::span<const OptionSpec> top_keys() {
  static const std::vector<OptionSpec> keys = with_shared_keys({
      {"extends", any, "", "a file to start from, or a list of them"},
      {"narration", text, "", "a sound file that runs through the whole video"},
      {"voice", any, "", "true speaks the lesson; or a mapping with folder or spoken"},
      {"language", choice, "en", "of the words in frames, subtitles and pages",
       language::language_codes},
      {"strings", text, "", "a file that replaces some or all of those words"},
      {"show", choice, "search", "what outputs show, unless they say", output_shows},
      {"scenes", any, "", "parts that play in order, each a chapter"},
      {"outputs", any, "", "the files to write"},
      {"sweep", any, "", "keys with several values; each combination is a job"},
      {"class", any, "", "a roster, whose students each get a problem of their own"},
      {"paper", choice, "a4", "the size of handouts, worksheets and keys", "a4 letter"},
  });
  return keys;
}

std::span<const OptionSpec> scene_keys() {
  static const std::vector<OptionSpec> keys = with_shared_keys({
      {"narration", text, "", "a sound file for this scene"},
      {"show", choice, "search", "what the scene shows", "search card dashboard study"},
      {"text", text, "", "the words of a card"},
      {"picture", text, "", "a PNG or JPEG file for a card"},
      {"sweep", any, "", "for a study: one key, and the values to plot growth against"},
  });
  return keys;
}

std::span<const OptionSpec> look_keys() {
  static const std::string themes = names_of(style::themes());
  static const std::vector<OptionSpec> keys{
      {"theme", choice, "dark", "the set of colours", themes},
      {"layout", choice, "race", "what surrounds the worlds", "race explain bare"},
      {"color_by", choice, "order", "what the gradient stands for", "order g h f"},
      {"view", choice, "cells", "how a search is drawn", "cells tree heat lineup-heat paths"},
      {"walls", choice, "block", "how a maze's walls are drawn", "block thin"},
      {"carving", choice, "skip", "whether the generator is shown at work", "skip before only"},
      {"chart", flag, "true", "whether the frontier chart is drawn, where there is room"},
      {"search_tree", flag, "",
       "whether explain draws the search tree beside the world; by default on a small graph"},
      {"hide", any, "", "parts to leave out, as [legend, chart]; the rest takes their room"},
      {"text_scale", number, "", "how many times as large all type is", "", 0.75, 2},
      {"scale", choice, "",
       "one gradient for all panels, or one each; by default shared, unless one run dwarfs another",
       "shared own"},
      {"contours", any, "", "lines of equal priority on a grid: true, or values as [20, 24]"},
      {"cell_names", choice, "xy", "how cells are named: as (2, 3), or as C4", "xy letters"},
      {"colors", any, "", "colours by role, as {path: \"#ffd54f\"}"},
      {"gradient", any, "", "two or more colours, from first to last"},
      {"font", text, "", "a font's family, or a .ttf, .otf or .ttc file"},
      {"footer", text, "", "a line at the foot of every frame"},
      {"logo", text, "", "a PNG or JPEG file for the corner of every frame"},
      {"transparent", flag, "", "whether a PNG, SVG, PDF or WebP leaves out the background"},
      {"crop", flag, "", "whether a still is trimmed to what it shows"},
      {"math", flag, "", "whether cards have formulas between dollar signs, as $O(b^d)$"},
      {"measures", any, "", "what a study plots, as [expanded, excess_cost]"},
  };
  return keys;
}

std::span<const OptionSpec> video_keys() {
  static const std::string names = names_of(presets());
  static const std::vector<OptionSpec> keys{
      {"preset", choice, "", "defaults that suit one place", names},
      {"size", any, "",
       "the frame in pixels; or for SVG and PDF in in, mm, cm or pt, as [3.3in, 2in]"},
      {"fps", number, "", "frames a second", "", 1, most_fps},
      {"duration", seconds, "", "the whole length, holds included", "", 0.01, most_seconds},
      {"speed", number, "", "steps a second, in place of duration", "", 0.001},
      {"clock", choice, "", "shared, or own to give each panel of a race the whole time",
       "shared own"},
      {"quality", choice, "", "how much time goes into encoding", "draft standard best"},
      {"max_size", bytes, "", "the most that a moving picture may take", "", 1000},
      {"recipe", flag, "true", "whether an MP4 carries its scenario"},
  };
  return keys;
}

std::span<const OptionSpec> output_keys() {
  static const std::vector<OptionSpec> keys = [] {
    std::vector<OptionSpec> own{
        {"file", text, "", "the name, whose extension gives the format"},
        {"show", choice, "", "what the file shows", output_shows},
        {"scene", any, "", "the only scene to show: its number from 1, or its title"},
        {"steps", any, "", "the only steps to play, as 10..20 or 10..end"},
        {"at", any, "",
         "a still's moment: a step, a time or end; or a list, with ranges such as 0..end"},
        {"look", any, "", "keys of look for this file alone"},
        {"short", flag, "false",
         "a worksheet or key asks only for the order, the path and the cost"},
        {"embed", flag, "true", "whether a player holds its video, or has it beside it"},
    };
    own.insert(own.end(), video_keys().begin(), video_keys().end());
    return own;
  }();
  return keys;
}

std::span<const OptionSpec> class_keys() {
  static constexpr std::array<OptionSpec, 2> keys{{
      {"roster", text, "", "a CSV file of the students' names"},
      {"where", text, "", "the condition that each problem meets, as in a study"},
  }};
  return keys;
}

std::span<const OptionSpec> voice_keys() {
  static constexpr std::array<OptionSpec, 2> keys{{
      {"folder", text, "", "your own recordings, one for each line of export --to script"},
      {"spoken", any, "", "words that are spoken otherwise than they are written"},
  }};
  return keys;
}

std::span<const OptionSpec> spoken_keys() {
  static constexpr std::array<OptionSpec, 2> keys{{
      {"text", text, "", "a word or a line, as it is written"},
      {"as", text, "", "how it is spoken"},
  }};
  return keys;
}

std::span<const OptionSpec> cue_keys() {
  static constexpr std::array<OptionSpec, 10> keys{{
      {"at", any, "", "the step at which it fires, or end"},
      {"when", choice, "", "the event at which it fires", "found tie improvement iteration replan"},
      {"nth", integer, "1", "which occurrence of the event", "", 1, 1e9},
      {"of", text, "", "the id of the entry that it follows"},
      {"say", text, "", "words to show, which may quote {figures}"},
      {"hold", seconds, "", "how long the search stands still", "", 0, most_seconds},
      {"highlight", any, "", "cells to point out, as [[2, 3], [4, 3]]"},
      {"speed", number, "", "steps a second from here on", "", 0.001},
      {"rewind", integer, "", "the step to go back to"},
      {"quiz", any, "", "next, or a question with its choices and answer"},
  }};
  return keys;
}

std::span<const OptionSpec> quiz_keys() {
  static constexpr std::array<OptionSpec, 4> keys{{
      {"ask", text, "", "the question; next asks which node comes next"},
      {"choices", any, "", "the answers on offer"},
      {"answer", text, "", "the right one, as it stands in choices"},
      {"countdown", seconds, "5s", "the time to think", "", 0.1, 600},
  }};
  return keys;
}

bool holds_words(std::string_view key) {
  return key == "title" || key == "subtitle" || key == "text" || key == "say" || key == "ask" ||
         key == "footer" || key == "label";
}

bool holds_rows(std::string_view key) {
  return is_listed_by_a_kind(&worlds::WorldSource::block_keys, key);
}

bool holds_names(std::string_view key) {
  return is_listed_by_a_kind(&worlds::WorldSource::name_keys, key);
}

Options read_known_keys(const Value& level, std::span<const OptionSpec> keys,
                        std::string_view owner, Errors& errors) {
  const auto misplaced = [&](const Member& member) {
    return !advice_on_key(member.key, keys).empty();
  };
  if (std::none_of(level.members.begin(), level.members.end(), misplaced)) {
    return {level, keys, owner, errors};
  }
  for (const Member& member : level.members) {
    if (misplaced(member)) {
      errors.add(member.where, fmt::format("unknown key {} in {}; {}", in_quotes(member.key), owner,
                                           advice_on_key(member.key, keys)));
    }
  }
  Value rest = level;
  std::erase_if(rest.members, misplaced);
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
