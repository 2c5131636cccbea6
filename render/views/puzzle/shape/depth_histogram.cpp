#include "views/puzzle/shape/depth_histogram.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "paint/panels.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {
namespace {

/// A trace's samples are binned to this many, by powers of two, so finer bins would stay empty.
constexpr int most_bins = 128;
constexpr std::int64_t deepest_counted = 1'000'000'000;

trace::Tally tally_of(trace::Cost g, trace::Cost h) {
  const auto moves = [](trace::Cost cost) {
    return static_cast<int>(
        std::clamp<std::int64_t>(cost / trace::unit_cost, 0, deepest_counted / 2));
  };
  return {moves(g), moves(g) + moves(h), g < 0 ? 0 : 1};
}

/// Gathers values, and gives the widest bins that tell them apart.
class BinFinder {
 public:
  void add(int value) {
    value = static_cast<int>(std::clamp<std::int64_t>(value, 0, deepest_counted));
    step_ = most_ < 0 ? 0 : std::gcd(step_, value - least_);
    least_ = most_ < 0 ? value : std::min(least_, value);
    most_ = std::max(most_, value);
  }

  [[nodiscard]] Bins bins() const {
    int step = 1;
    while (most_ / step >= most_bins) {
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

/// `shared`, widened to hold `other` if the two runs are alike in size.
Span widened(Span shared, const Bins& own, const Bins& other) {
  if (other.end() > 2 * std::int64_t{own.end()} || own.end() > 2 * std::int64_t{other.end()}) {
    return shared;
  }
  return {std::min(shared.low, other.first), std::max(shared.high, other.end())};
}

}  // namespace

int Bins::bin(std::int64_t value) const {
  return static_cast<int>(std::clamp<std::int64_t>((value - first) / step, 0, count - 1));
}

DepthHistogram::DepthHistogram(const trace::Run& run) : run_(&run) {
  BinFinder depths;
  BinFinder estimates;
  const auto include = [&](const trace::Tally& tally) {
    depths.add(tally.depth);
    estimates.add(run.method.heuristic.empty() ? 0 : tally.f);
  };
  for (const trace::Event& event : run.events) {
    if (event.kind == trace::EventKind::expand) {
      include(tally_of(event.g, event.h));
    }
  }
  const trace::Sample* last = run.samples.empty() ? nullptr : &run.samples.back();
  if (last != nullptr) {
    std::for_each(last->tallies.begin(), last->tallies.end(), include);
  }
  depths_ = depths.bins();
  estimates_ = estimates.bins();
  counts_.resize(static_cast<std::size_t>(depths_.count) * estimates_.count);
  seek(run.events.size(), last);
  fullest_ = *std::max_element(counts_.begin(), counts_.end());
}

void DepthHistogram::add(const trace::Tally& tally) {
  counts_[depths_.bin(tally.depth) * estimates_.count + estimates_.bin(tally.f)] += tally.count;
}

void DepthHistogram::seek(std::size_t events, const trace::Sample* sample) {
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

double DepthScale::share(std::int64_t count) const {
  return std::clamp(std::log10(static_cast<double>(count)) / decades, 0.0, 1.0);
}

DepthScale depth_scale(const SceneContext& context, const DepthHistogram& own) {
  DepthScale scale{{0, own.depths().end()}, {own.estimates().first, own.estimates().end()}};
  std::int64_t fullest = own.fullest();
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    const trace::Run* run = panel_run(context, panel);
    if (run == nullptr || worlds::as_puzzle(panel_world(context, panel)) == nullptr) {
      continue;
    }
    const DepthHistogram other(*run);
    fullest = std::max(fullest, other.fullest());
    scale.depths = widened(scale.depths, own.depths(), other.depths());
    if (!run->method.heuristic.empty()) {
      scale.estimates = widened(scale.estimates, own.estimates(), other.estimates());
    }
  }
  for (std::int64_t left = (fullest - 1) / 10; left > 0; left /= 10) {
    ++scale.decades;
  }
  return scale;
}

std::vector<Color> count_colors(const style::Theme& theme) {
  constexpr int bands = 16;
  std::vector<Color> colors;
  colors.reserve(bands);
  for (int band = 0; band < bands; ++band) {
    colors.push_back(style::gradient_at(theme, band / (bands - 1.0)));
  }
  return colors;
}

}  // namespace pathreel::paint::puzzles
