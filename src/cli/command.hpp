#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/console.hpp"

namespace pathreel::cli {

inline constexpr std::string_view program_summary =
    "turns a short scenario into side-by-side videos of search algorithms";
inline constexpr std::string_view about_inputs =
    "An INPUT is a scenario, a folder of them, a trace, an MP4, or a map, graph, puzzle or "
    "OpenStreetMap file.";

struct Flag {
  std::string_view name;   ///< As "--output".
  std::string_view value;  ///< As "FILE"; empty for a switch.
  std::string_view help;
  bool repeats = false;
  std::string_view letter{};  ///< As "-o".
};

/// A command line after parsing. Flags go by their long names.
struct Arguments {
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>, std::less<>> flags;

  [[nodiscard]] bool has(std::string_view flag) const { return flags.contains(flag); }
  [[nodiscard]] std::optional<std::string> one(std::string_view flag) const;
  [[nodiscard]] std::vector<std::string> all(std::string_view flag) const;
  /// A value that is no whole number within the range is an InputError.
  [[nodiscard]] std::optional<int> integer(std::string_view flag, int least, int most) const;
  /// An InputError if both are given.
  void exclude(std::string_view flag, std::string_view other) const;
};

inline constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

/// One row of the table that drives parsing, help, the manual page and completion.
struct Command {
  std::string_view name;
  std::string_view operands;  ///< As "INPUT...".
  std::string_view summary;
  std::size_t least_operands = 0;
  std::size_t most_operands = any_number;
  std::vector<std::string> choices;  ///< What a shell offers as operands. None means files.
  std::vector<Flag> flags;
  std::string_view example;  ///< A whole command line.
  /// Returns the exit status. InputError and WorkError may be thrown.
  int (*run)(const Arguments&, Console&) = nullptr;
};

/// Every command, each with `--quiet` added to its flags.
std::span<const Command> commands();

}  // namespace pathreel::cli
