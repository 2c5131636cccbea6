#include "trace/branching.hpp"

#include <cstdint>

namespace pathreel::trace {
namespace {

/// 1 + b + ... + b^depth, by halving the number of terms, as a path may have millions of moves.
double tree_size(double b, std::int64_t depth) {
  double size = 0;
  double terms = 1;  // The sum of a block of terms that starts at 1,
  double power = b;  // and the first term after that block.
  for (std::int64_t left = depth + 1; left > 0; left /= 2) {
    size = left % 2 == 0 ? size : size == 0 ? terms : terms + power * size;
    terms += power * terms;
    power *= power;
  }
  return size;
}

}  // namespace

std::optional<double> effective_branching(const Result& result) {
  if (!result.found() || result.moves == 0 || result.peak_frontier == 0) {
    return std::nullopt;
  }
  const auto nodes = static_cast<double>(result.generated);
  double low = 0;
  double high = nodes;
  while (high - low > 1e-12 * (1 + high)) {
    const double middle = (low + high) / 2;
    (tree_size(middle, result.moves) < nodes ? low : high) = middle;
  }
  return (low + high) / 2;
}

}  // namespace pathreel::trace
