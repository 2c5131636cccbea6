#include "worlds/grid/generators/generator.hpp"

namespace pathreel::worlds {
namespace {

Ends generate_empty(Plot& plot, Random& /*random*/, const Options& /*options*/) {
  return {{0, 0}, {plot.width() - 1, plot.height() - 1}};
}

}  // namespace

const Generator* empty_generator() {
  static constexpr Generator generator{
      "empty", "plain floor, from corner to corner", {}, {20, 20}, false, generate_empty};
  return &generator;
}

}  // namespace pathreel::worlds
