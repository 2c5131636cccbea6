#include "layouts/explain/node_table.hpp"

#include "trace/replay.hpp"
#include "words/terms.hpp"

namespace pathreel::paint {

std::vector<trace::SortKey> shown_keys(const trace::Method& method) {
  using trace::SortKey;
  switch (words::leading_key(method)) {
    case SortKey::f:
      return {SortKey::g, SortKey::h, SortKey::f};
    case SortKey::h:
      return {SortKey::g, SortKey::h};
    default:
      return {SortKey::g};
  }
}

std::string key_heading(trace::SortKey key, const trace::Method& method) {
  return key == trace::SortKey::g && method.counts_moves ? "depth"
                                                         : std::string(words::key_name(key));
}

std::string key_text(const trace::Event& event, trace::SortKey key, const trace::Method& method) {
  return words::cost_text(trace::key_value(event, key, method));
}

std::string tiles_text(const trace::Board& board, int width) {
  const char* between = board.size() > 10 ? " " : "";
  std::string text;
  for (std::size_t square = 0; square < board.size(); ++square) {
    if (square > 0) {
      text += square % static_cast<std::size_t>(width) == 0 ? "/" : between;
    }
    text += board[square] == 0 ? "_" : std::to_string(board[square]);
  }
  return text;
}

}  // namespace pathreel::paint
