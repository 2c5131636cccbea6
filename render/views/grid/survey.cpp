#include "views/grid/survey.hpp"

#include <algorithm>
#include <array>

namespace pathreel::paint::grids {

Survey survey_of(const trace::Run* run) {
  using trace::EventKind;
  Survey survey;
  if (run == nullptr) {
    return survey;
  }
  std::array<std::int64_t, 256> counts{};
  for (const trace::Event& event : run->events) {
    ++counts[static_cast<std::size_t>(event.kind)];
    if (event.kind > EventKind::cut) {
      continue;
    }
    survey.parents = survey.parents || event.parent != trace::no_node;
    const auto note = [&](trace::Cost cost, trace::Cost& most) {
      if (cost > 0 && cost != trace::infinite_cost) {
        survey.fractions = survey.fractions || cost % trace::unit_cost != 0;
      }
      most = cost == trace::infinite_cost ? most : std::max(most, cost);
    };
    note(event.g, survey.most_g);
    note(event.h, survey.most_h);
  }
  const auto count = [&](EventKind kind) { return counts[static_cast<std::size_t>(kind)]; };
  survey.pushes = count(EventKind::push) > 0;
  survey.cuts = count(EventKind::cut) > 0;
  survey.scans = count(EventKind::scan) > 0;
  survey.sights = count(EventKind::sight) + count(EventKind::blocked) > 0;
  survey.walks = count(EventKind::move) + count(EventKind::wait) > 0;
  survey.meets = count(EventKind::meet) > 0;
  survey.steps = count(EventKind::expand);
  survey.fresh_starts = count(EventKind::iteration) + count(EventKind::plan);
  survey.repairs = count(EventKind::repair);
  return survey;
}

}  // namespace pathreel::paint::grids
