#pragma once

#include <string>
#include <vector>

namespace pathreel::story {

/// Characters of a formula that are set alike.
struct FormulaRun {
  std::string text;
  bool italic = false;
  double scale = 1;  ///< Of the size of the words around it.
  double rise = 0;   ///< Above their baseline, in the same unit.
  bool operator==(const FormulaRun&) const = default;
};

/// A stretch of a card's text: words, or one formula.
struct TextPiece {
  std::string plain;                  ///< For a formula, as subtitles and the voice take it.
  std::vector<FormulaRun> formula{};  ///< Empty for words.
  bool operator==(const TextPiece&) const = default;
};

/// The words of a card, with their formulas ready to be set.
struct CardWords {
  std::vector<TextPiece> title;
  std::vector<TextPiece> subtitle;
  std::vector<TextPiece> text;
};

}  // namespace pathreel::story
