#include "words/terms.hpp"

#include "language/phrase.hpp"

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

std::string local_cost(trace::Cost cost, int decimals) {
  return local_digits(trace::cost_text(cost, decimals));
}

std::string name_of(const trace::World& world, trace::Node node) {
  std::string label = world.node_label(node);
  return label == world.node_name(node)
             ? label
             : phrase("node.name", {{"noun", world.node_noun()}, {"label", label}});
}

std::string count_of_nodes(const trace::World& world, std::int64_t count) {
  const std::string noun(world.node_noun());
  return phrase(noun == "cell" || noun == "board" ? "node." + noun + "_count" : "node.count",
                {{"count", count}});
}

std::string outcome_phrase(trace::Outcome outcome, std::string_view place) {
  return phrase(
      std::string("outcome.").append(trace::words_for(outcome).name).append(".").append(place));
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
