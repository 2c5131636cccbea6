#include "pipeline/voice/espeak.hpp"

#include <vector>

#include "base/text.hpp"

namespace pathreel::pipeline {

std::string for_espeak(const std::string& line, const std::string& language) {
  const std::vector<std::string_view> words = split(line, ' ');
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    // It takes the A of "A star", or of "add A to the queue", for the article.
    const bool opens_sentence =
        i == 0 ||
        words[i - 1].find_first_of(".?!", words[i - 1].size() - 1) != std::string_view::npos;
    const bool is_letter =
        words[i] == "A" && language.starts_with("en") &&
        (!opens_sentence || (i + 1 < words.size() && words[i + 1].starts_with("star") &&
                             !words[i + 1].starts_with("start")));
    text += i > 0 ? " " : "";
    // It tries to say this one name as a word.
    text += is_letter                       ? "[['eI]]"
            : words[i].starts_with("IDDFS") ? "I-D-" + std::string(words[i].substr(2))
                                            : std::string(words[i]);
  }
  return text;
}

}  // namespace pathreel::pipeline
