#include "worlds/grid/generators/generator.hpp"

namespace pathreel::worlds {
namespace {

DefaultEnds generate_empty(GridBuilder& builder, Random& /*random*/, const Options& /*options*/) {
  return {{0, 0}, {builder.width() - 1, builder.height() - 1}};
}

}  // namespace

const Generator* empty_generator() {
  static constexpr Generator generator{
      "empty", "plain floor, from corner to corner", {}, {20, 20}, false, generate_empty};
  return &generator;
}

}  // namespace pathreel::worlds
