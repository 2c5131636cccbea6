#pragma once

#include <map>
#include <string>

namespace pathreel::scenario {

/// JSON writes an emoji as two escapes, `\ud83d\ude00`, which yaml-cpp refuses. It is given a
/// stand-in of the same length, so that all places stay right: the long escape, and `\0`.
class SurrogatePairs {
 public:
  /// The text of a file, with a stand-in for each pair.
  std::string hide(std::string text);
  /// A scalar as the user meant it. Only in double quotes is a pair one character.
  [[nodiscard]] std::string restore(std::string scalar, bool double_quoted) const;

 private:
  std::map<std::string, std::string> typed_;  ///< By stand-in.
};

}  // namespace pathreel::scenario
