#include "words/terms.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::words {

std::string node_name(const trace::World& world, trace::Node node) {
  if (const auto* grid = worlds::as_grid(world)) {
    const Point cell = grid->point(node);
    return fmt::format("({}, {})", cell.x, cell.y);
  }
  return fmt::format("board {}", std::uint64_t{node} + 1);
}

std::string_view node_noun(const trace::World& world) {
  return (worlds::as_grid(world) != nullptr) ? "cell" : "board";
}

std::string cost_text(trace::Cost cost) {
  if (cost == trace::unknown_cost) {
    return "–";
  }
  return cost == trace::infinite_cost ? "∞" : short_number(trace::to_number(cost), 2);
}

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
