#include "views/graph/node_values.hpp"

#include <algorithm>

#include "paint/panels.hpp"
#include "trace/replay.hpp"
#include "words/terms.hpp"

namespace pathreel::paint::graphs {

NodeValues::NodeValues(const SceneContext& context, const worlds::Graph& graph,
                       const trace::Run& run)
    : method_(run.method),
      key_(shown_key(run.method)),
      from_infinity_(!run.method.counts_moves && (run.method.in_passes || graph.goals.empty())),
      estimates_(run.method.estimates) {
  const trace::RunSummary& summary = context.summaries.of(&run);
  const double most = trace::to_number(std::max(summary.most_g, summary.most_h));
  // A sum of costs as they were typed is written in full, because students check it.
  const auto is_typed = [&](const trace::Event& event) {
    const trace::Cost value = trace::key_value(event, key_, method_);
    return value == trace::unknown_cost || value % (trace::unit_cost / 100) == 0;
  };
  if (most >= 100 && summary.fractions && !std::ranges::all_of(run.events, is_typed)) {
    decimals_ = most < 1000 ? 1 : 0;
  }
  sums_ = key_ == trace::SortKey::f && method_.weight == trace::unit_cost && !summary.fractions &&
          context.scene.look.layout == story::Layout::explain;
  if (estimates_.empty() && summary.most_h != trace::unknown_cost && summary.fresh_starts <= 1) {
    estimates_.assign(graph.names.size(), trace::unknown_cost);
    for (const trace::Event& event : run.events) {
      if (event.kind <= trace::EventKind::cut && event.side == trace::Side::forward) {
        estimates_[event.node] = event.h;
      }
    }
  }
}

std::string NodeValues::letter() const {
  return key_ == trace::SortKey::g && method_.counts_moves ? "d"
                                                           : std::string(words::key_name(key_));
}

std::string NodeValues::bare(const trace::Event& arrival) const {
  const trace::Cost value = trace::key_value(arrival, key_, method_);
  return value == trace::unknown_cost ? "" : words::local_cost(value, decimals_);
}

std::string NodeValues::lettered(const trace::Event& arrival) const {
  const std::string value = bare(arrival);
  return value.empty() ? "" : letter() + "=" + value;
}

std::string NodeValues::named(const trace::Event& arrival) const {
  return sums_ && arrival.g != trace::unknown_cost && arrival.h != trace::unknown_cost
             ? words::local_cost(arrival.g) + "+" + words::local_cost(arrival.h) + "=" +
                   bare(arrival)
             : lettered(arrival);
}

std::string NodeValues::estimate(trace::Node node) const {
  return node >= estimates_.size() || estimates_[node] == trace::unknown_cost
             ? ""
             : "h=" + words::local_cost(estimates_[node], decimals_);
}

std::string NodeValues::unreached(trace::Node node) const {
  if (from_infinity_) {
    return "g=∞";
  }
  // Estimates that were gathered from the events would tell which nodes the search will reach.
  return method_.estimates.empty() ? "" : estimate(node);
}

}  // namespace pathreel::paint::graphs
