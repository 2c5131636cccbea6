#include "search/core/tallies.hpp"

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

}  // namespace pathreel::search
