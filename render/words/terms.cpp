#include "words/terms.hpp"

namespace pathreel::words {

std::string_view frontier_noun(const trace::Method& method) {
  if (method.frontier == trace::FrontierKind::queue) {
    return "queue";
  }
  return method.frontier == trace::FrontierKind::stack ? "stack" : "frontier";
}

trace::SortKey leading_key(const trace::Method& method) {
  if (method.frontier == trace::FrontierKind::heap && method.order.size() > 1) {
    return method.order.front();
  }
  return method.heuristic.empty() ? trace::SortKey::g : trace::SortKey::f;
}

std::string_view key_name(trace::SortKey key) {
  if (key == trace::SortKey::f) {
    return "f";
  }
  return key == trace::SortKey::h ? "h" : "g";
}

void add_sentences(std::string& text, const std::string& more) {
  text += (text.empty() || more.empty() ? "" : " ") + more;
}

void add_sentence(std::string& text, std::string sentence) {
  if (sentence.empty()) {
    return;
  }
  if (sentence.front() >= 'a' && sentence.front() <= 'z') {
    sentence.front() = static_cast<char>(sentence.front() - 'a' + 'A');
  }
  add_sentences(text, sentence + ".");
}

}  // namespace pathreel::words
