#pragma once

#include "paint/scene_context.hpp"
#include "views/graph/roads/street_map.hpp"

// The parts of a map that no search changes.
namespace pathreel::paint::graphs {

/// The sea, lakes and rivers, with islands in the colour of the land. `radius` rounds the map's
/// corners.
void add_water(canvas::Picture& picture, const StreetMap& map, Color water, Color land,
               double radius);

/// A round distance and its length, in the emptier lower corner. Where a camera moves over the map
/// it keeps to the right.
void add_scale_bar(canvas::Picture& picture, const SceneContext& context, const StreetMap& map,
                   Color land, bool has_camera);

/// On a graph of a few towns, the names that find room beside their places.
void add_place_names(canvas::Picture& picture, const SceneContext& context, const StreetMap& map,
                     Color land);

}  // namespace pathreel::paint::graphs
