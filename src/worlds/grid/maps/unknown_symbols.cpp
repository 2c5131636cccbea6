#include "worlds/grid/maps/unknown_symbols.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "base/json.hpp"
#include "base/text.hpp"
#include "worlds/text_rows.hpp"

namespace pathreel::worlds {
namespace {

/// A likely meaning for each symbol. It is only ever offered, never used.
std::vector<std::string> likely_meanings(std::span<const UnknownSymbol> unknown,
                                         const LoadedMap& map) {
  bool has_start = map.start.has_value();
  bool has_goal = !map.goals.empty();
  std::vector<std::string> meanings;
  for (const UnknownSymbol& one : unknown) {
    if (one.symbol == "0" || one.symbol == "_") {
      meanings.emplace_back("floor");
    } else if (one.repeated || (has_start && has_goal) || one.symbol.starts_with('-')) {
      meanings.emplace_back("wall");
    } else {
      meanings.emplace_back(has_start ? "goal" : "start");
      (has_start ? has_goal : has_start) = true;
    }
  }
  return meanings;
}

}  // namespace

std::string question_about(std::span<const UnknownSymbol> unknown, const LoadedMap& map,
                           const std::string& rival) {
  const std::string& first = unknown.front().symbol;
  if (first == "\t") {
    return "the map holds a tab, whose width is unknown; use spaces or '.'";
  }
  if (first.find(no_break_space) != std::string::npos) {
    return "the map holds a no-break space; use a plain space or '.'";
  }
  if (count_characters(first) > 1 && !parse_number(first)) {
    return in_quotes(first) + " is not a cell; give each cell one character or a number";
  }
  const std::vector<std::string> meanings = likely_meanings(unknown, map);
  std::vector<std::string> names;
  std::vector<std::string> entries;
  for (std::size_t i = 0; i < unknown.size(); ++i) {
    names.push_back(in_quotes(unknown[i].symbol));
    entries.push_back(json_string(unknown[i].symbol) + ": " + meanings[i]);
  }
  const bool either = !rival.empty() && std::ranges::count(meanings, "wall") == 0 &&
                      std::ranges::count(unknown, "0", &UnknownSymbol::symbol) > 0;
  if (either) {
    entries.push_back(json_string(rival) + ": wall");
  }
  const std::string option =
      "--set " + shell_word(fmt::format("grid.legend={{{}}}", fmt::join(entries, ", ")));
  if (either) {
    return fmt::format(
        "the map does not say whether 0 or {0} is the wall; if it is {0}, add {1}, and if not, "
        "swap floor and wall there",
        rival, option);
  }
  return fmt::format("the map does not say what {} {}; if {} the {}, add {}", listing(names, "and"),
                     names.size() == 1 ? "means" : "mean", names.size() == 1 ? "it is" : "they are",
                     listing(meanings, "and"), option);
}

}  // namespace pathreel::worlds
