#pragma once

#include "trace/file/line_writer.hpp"
#include "trace/world.hpp"

namespace pathreel::trace::file {

/// A `puzzle` record; or a `grid` record, its rows and its carving.
void write_world(const World& world, LineWriter& lines);

}  // namespace pathreel::trace::file
