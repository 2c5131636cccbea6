#include "worlds/puzzle/search/board_log.hpp"

#include <utility>

namespace pathreel::search {

std::vector<trace::Tally> Tallies::list() const {
  std::vector<trace::Tally> tallies;
  for (int bin = 0; bin < rows_ * bins; ++bin) {
    if (counts_[bin] > 0) {
      tallies.push_back({(bin / bins) << depth_shift_, (bin % bins) << f_shift_, counts_[bin]});
    }
  }
  return tallies;
}

void Tallies::coarsen(int depth_bits, int f_bits) {
  std::vector<std::int64_t> merged(counts_.size());
  for (int bin = 0; bin < rows_ * bins; ++bin) {
    merged[((bin / bins) >> depth_bits) * bins + ((bin % bins) >> f_bits)] += counts_[bin];
  }
  counts_ = std::move(merged);
  depth_shift_ += depth_bits;
  f_shift_ += f_bits;
}

void BoardLog::add_nodes(Node last) {
  while (run_->boards.size() <= last) {
    run_->boards.push_back(space_->board(static_cast<Node>(run_->boards.size())));
  }
}

void BoardLog::add_steps(std::span<const StepCosts> steps) {
  for (const StepCosts& step : steps) {
    const auto depth = static_cast<int>(step.g / unit_cost);
    tallies_.add(depth, depth + static_cast<int>(std::max<Cost>(step.h, 0) / unit_cost));
  }
}

void BoardLog::add_sample(trace::Sample& sample) {
  sample.tallies = tallies_.list();
  sampled_[sample.step] = space_->board(sample.node);
}

void BoardLog::finish() {
  // Only now is it known which samples stay. Their boards are numbered after those of the events.
  for (trace::Sample& sample : run_->samples) {
    sample.node = static_cast<Node>(run_->boards.size());
    run_->boards.push_back(std::move(sampled_[sample.step]));
  }
}

}  // namespace pathreel::search
