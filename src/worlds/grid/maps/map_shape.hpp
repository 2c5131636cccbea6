#pragma once

#include <optional>

#include "base/options.hpp"
#include "worlds/grid/maps/loaded_map.hpp"

namespace pathreel::worlds {

/// What `grid.reduce` and `grid.inflate` do to a map once it is read.
class MapShape {
 public:
  MapShape(const Options& options, Errors& errors);

  [[nodiscard]] LoadedMap applied_to(LoadedMap map) const;
  /// Sets the keys that were given in a `grid` mapping.
  void write_keys(Value& mapping) const;
  [[nodiscard]] bool inflates() const { return radius_ > 0; }

 private:
  std::optional<bool> reduce_;
  Value inflate_;
  double radius_ = 0;
  bool in_metres_ = false;
};

}  // namespace pathreel::worlds
