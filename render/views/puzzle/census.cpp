#include "views/puzzle/census.hpp"

#include <algorithm>
#include <numeric>

namespace pathreel::paint::puzzles {
namespace {

/// A trace's samples are binned to this many, by powers of two, so finer bins would stay empty.
constexpr int most_census_bins = 128;
constexpr std::int64_t deepest_counted = 1'000'000'000;

trace::Tally tally_of(trace::Cost g, trace::Cost h) {
  const auto moves = [](trace::Cost cost) {
    return static_cast<int>(
        std::clamp<std::int64_t>(cost / trace::unit_cost, 0, deepest_counted / 2));
  };
  return {moves(g), moves(g) + moves(h), g < 0 ? 0 : 1};
}

/// Gathers values, and gives the widest bins that tell them apart.
class Spread {
 public:
  void add(int value) {
    value = static_cast<int>(std::clamp<std::int64_t>(value, 0, deepest_counted));
    step_ = most_ < 0 ? 0 : std::gcd(step_, value - least_);
    least_ = most_ < 0 ? value : std::min(least_, value);
    most_ = std::max(most_, value);
  }

  [[nodiscard]] Bins bins() const {
    int step = 1;
    while (most_ / step >= most_census_bins) {
      step *= 2;
    }
    const int first = least_ / step * step;
    step = step == 1 && step_ == 2 ? 2 : step;
    return {first, step, std::max(0, most_ - first) / step + 1};
  }

 private:
  int least_ = 0;
  int most_ = -1;
  int step_ = 0;
};

}  // namespace

int Bins::bin(std::int64_t value) const {
  return static_cast<int>(std::clamp<std::int64_t>((value - first) / step, 0, count - 1));
}

Census::Census(const trace::Run& run) : run_(&run) {
  Spread depths;
  Spread estimates;
  const auto survey = [&](const trace::Tally& tally) {
    depths.add(tally.depth);
    estimates.add(run.method.heuristic.empty() ? 0 : tally.f);
  };
  for (const trace::Event& event : run.events) {
    if (event.kind == trace::EventKind::expand) {
      survey(tally_of(event.g, event.h));
    }
  }
  const trace::Sample* last = run.samples.empty() ? nullptr : &run.samples.back();
  if (last != nullptr) {
    std::for_each(last->tallies.begin(), last->tallies.end(), survey);
  }
  depths_ = depths.bins();
  estimates_ = estimates.bins();
  counts_.resize(static_cast<std::size_t>(depths_.count) * estimates_.count);
  seek(run.events.size(), last);
  fullest_ = *std::max_element(counts_.begin(), counts_.end());
}

void Census::add(const trace::Tally& tally) {
  counts_[depths_.bin(tally.depth) * estimates_.count + estimates_.bin(tally.f)] += tally.count;
}

void Census::seek(std::size_t events, const trace::Sample* sample) {
  if (sample != nullptr || sample_ != nullptr || events < events_) {
    std::fill(counts_.begin(), counts_.end(), 0);
    events_ = 0;
    bound_ = trace::unknown_cost;
  }
  sample_ = sample;
  if (sample != nullptr) {
    for (const trace::Tally& tally : sample->tallies) {
      add(tally);
    }
    bound_ = sample->bound;
    return;
  }
  for (; events_ < std::min(events, run_->events.size()); ++events_) {
    const trace::Event& event = run_->events[events_];
    if (event.kind == trace::EventKind::expand) {
      add(tally_of(event.g, event.h));
    } else if (event.kind == trace::EventKind::iteration) {
      bound_ = event.g;
    }
  }
}

}  // namespace pathreel::paint::puzzles
