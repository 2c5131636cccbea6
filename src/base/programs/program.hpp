#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace pathreel {

/// A command as the user typed it after a flag, with places to fill: `python3 {file} {world}`.
/// Quotes and backslashes group its words as in a shell, but no shell ever sees it.
class CommandTemplate {
 public:
  /// An empty command, an open quote or a shell's `|`, `>` or `&&` is an InputError about `flag`.
  CommandTemplate(std::string_view text, std::string_view flag);

  /// Whether a word holds this text, such as "{out}".
  [[nodiscard]] bool mentions(std::string_view text) const;
  /// The first word, as typed.
  [[nodiscard]] const std::string& program() const { return words_.front(); }
  /// The words, with each `{name}` replaced by its value. A value is never split or read again.
  [[nodiscard]] std::vector<std::string> fill(
      const std::map<std::string, std::string>& values) const;

 private:
  std::vector<std::string> words_;
};

struct ProgramLimits {
  std::chrono::milliseconds time{10'000};
  std::size_t output_bytes = 50'000'000;  ///< Of standard output and standard error together.
};

enum class ProgramEnd : std::uint8_t { exited, not_started, signalled, timed_out, flooded };

struct ProgramResult {
  ProgramEnd end = ProgramEnd::exited;
  int status = 0;  ///< Its exit status or signal, or the `errno` of the failure to start it.
  std::string out;
  std::string err;
  /// Empty after exit status 0. Otherwise it follows "it", and ends in the last line of `err`:
  /// "exits with status 1: KeyError: 'goal'".
  std::string failure;
};

/// Runs a program from the PATH with `input` on its standard input. It gets a process group of its
/// own, which is killed when it ends, passes a limit or pathreel is interrupted. On Linux so is
/// any process that has left the group. Safe to call from several threads.
ProgramResult run_program(const std::vector<std::string>& words, std::string_view input,
                          const ProgramLimits& limits);

}  // namespace pathreel
