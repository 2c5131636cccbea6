#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/value.hpp"

namespace pathreel::scenario {

/// Makes these names the lineup of every scene. A name stands for the scene's own entry of that id,
/// or else for the top level's, or else for that of the first scene that has one.
void pick_algorithms(Value& document, const Value& names);

/// The ids of each scene's lineup; one list for a scenario without scenes.
using SceneIds = std::vector<std::vector<std::string>>;
SceneIds ids_by_scene(const Value& document);

/// Removes, with a note, each cue that follows an entry which was among `former` and has left its
/// scene. Returns whether any lineup has changed.
bool drop_cues_of_absent_entries(Value& document, const SceneIds& former, Notices& notices);

}  // namespace pathreel::scenario
