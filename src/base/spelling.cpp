#include "base/spelling.hpp"

#include "base/text.hpp"

namespace pathreel {

std::string plain_spelling(std::string_view spelling) {
  std::string plain;
  for (const char letter : lower(spelling)) {
    if (letter == '*') {
      plain += "star";
    } else if (letter != ' ' && letter != '-' && letter != '_') {
      plain += letter;
    }
  }
  if (plain == "ucs") {
    return "dijkstra";
  }
  return plain == "thetastar" ? "theta" : plain;
}

}  // namespace pathreel
