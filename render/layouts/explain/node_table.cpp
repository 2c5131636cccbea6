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

}  // namespace pathreel::paint
