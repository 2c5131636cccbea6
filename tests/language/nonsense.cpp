#include "language/nonsense.hpp"

#include <regex>

#include "language/pattern.hpp"

namespace pathreel::test {

language::SharedCatalogue nonsense_catalogue() {
  const auto garbled = [](std::string_view words) {
    return std::regex_replace(std::string(words), std::regex("[A-Za-z{}]"), "г");
  };
  language::Catalogue::Patterns patterns = language::built_in_catalogue("en")->patterns();
  for (auto& entry : patterns) {
    std::string pattern;
    for (const language::PatternPiece& piece : language::pattern_pieces(entry.second)) {
      pattern += piece.is_slot
                     ? "{" + std::string(piece.text) + (piece.forms.empty() ? "}" : "|гг}")
                     : garbled(piece.text);
    }
    entry.second = pattern;
  }
  return std::make_shared<const language::Catalogue>(patterns);
}

std::set<std::string> latin_words(const std::vector<std::string>& texts, const std::string& typed) {
  static const std::regex word("[A-Za-z]{2,}");
  const std::regex shared("BFS|DFS|IDDFS|IDA|JPS|UCS|Theta|Lite|Dijkstra|Bellman|Ford|" + typed);
  std::set<std::string> found;
  for (const std::string& text : texts) {
    for (std::sregex_iterator at(text.begin(), text.end(), word), end; at != end; ++at) {
      if (!std::regex_match(at->str(), shared)) {
        found.insert(at->str() + " in: " + text);
      }
    }
  }
  return found;
}

}  // namespace pathreel::test
