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
  if (plain == "ucs" || plain == "uniformcost") {
    return "dijkstra";
  }
  if (plain == "ids" || plain == "dls") {
    return plain == "ids" ? "iddfs" : "dfs";
  }
  return plain == "thetastar" ? "theta" : plain;
}

}  // namespace pathreel
