#include "paint/contour_values.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "language/phrase.hpp"
#include "paint/panels.hpp"
#include "words/terms.hpp"

namespace pathreel::paint {
namespace {

/// Up to `most` round values, each with some of the priorities between it and the one below.
std::vector<trace::Cost> round_values(const std::set<trace::Cost>& priorities, int most) {
  if (priorities.size() < 2) {
    return {priorities.begin(), priorities.end()};
  }
  trace::Cost stride = trace::unit_cost;
  for (int i = 0; (*priorities.rbegin() - *priorities.begin()) / (most - 1) > stride; ++i) {
    stride = i % 3 == 1 ? stride / 2 * 5 : stride * 2;
  }
  std::set<trace::Cost> values;
  for (const trace::Cost priority : priorities) {
    values.insert(std::max<trace::Cost>(1, (priority + stride - 1) / stride) * stride);
  }
  return {values.begin(), values.end()};
}

}  // namespace

ContourValues::ContourValues(const story::Look& look, const trace::Run* run, int most) : run_(run) {
  if (!look.contours || run == nullptr) {
    return;
  }
  for (const double value : *look.contours) {
    values_.push_back(std::llround(value * static_cast<double>(trace::unit_cost)));
  }
  std::ranges::sort(values_);
  if (values_.empty()) {
    std::set<trace::Cost> priorities;
    for (const trace::Event& event : run->events) {
      if (event.kind == trace::EventKind::expand && priority(&event) >= 0) {
        priorities.insert(priority(&event));
      }
    }
    priorities.erase(trace::infinite_cost);
    values_ = round_values(priorities, most);
    highest_label_ = priorities.empty() ? 0 : *priorities.rbegin();
  }
}

trace::Cost ContourValues::label(std::size_t index) const {
  return std::min(values_[index], highest_label_);
}

trace::Cost ContourValues::priority(const trace::Event* arrival) const {
  const trace::Cost value = arrival == nullptr
                                ? trace::unknown_cost
                                : trace::key_value(*arrival, shown_key(run_->method), run_->method);
  return value == trace::unknown_cost ? trace::infinite_cost : value;
}

std::size_t ContourValues::count_complete(trace::Cost reached, const trace::Replay& replay,
                                          bool finished) const {
  auto end = std::ranges::lower_bound(values_, reached);
  const auto waits_within = [&](const trace::Event* arrival) { return priority(arrival) <= *end; };
  if (finished && end != values_.end() &&
      (*end == reached || std::ranges::none_of(replay.frontier(), waits_within))) {
    ++end;
  }
  return end - values_.begin();
}

LegendItem contour_item(const style::Theme& theme, const trace::Method& method) {
  return ranked(line_item(phrase("legend.contour", {{"key", words::key_name(shown_key(method))}}),
                          theme.text, theme.background),
                2);
}

}  // namespace pathreel::paint
