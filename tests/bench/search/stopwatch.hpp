#pragma once

#include <algorithm>
#include <cstdint>
#include <ctime>

namespace pathreel::test {

/// Millions of things a second of processor time, at the best of several tries. `work` returns
/// how many things it did.
template <class Work>
double millions_a_second(int tries, const Work& work) {
  double best = 0;
  for (int attempt = 0; attempt < tries; ++attempt) {
    const std::clock_t began = std::clock();
    const std::int64_t things = work();
    const double seconds = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
    best = std::max(best, static_cast<double>(things) / seconds / 1e6);
  }
  return best;
}

}  // namespace pathreel::test
