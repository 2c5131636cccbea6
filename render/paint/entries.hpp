#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "paint/stage.hpp"

namespace pathreel::paint {

const trace::World& panel_world(const Stage& stage, std::size_t panel);
/// Null for a world alone.
const trace::Run* panel_run(const Stage& stage, std::size_t panel);
/// The panel's own label, or else its run's, or its generator's name.
std::string panel_label(const Stage& stage, std::size_t panel);
std::vector<std::string> panel_labels(const Stage& stage);

/// The colour of a panel's entry: the same in every scene, and shared by no other in this one.
Color entry_color(const Stage& stage, std::size_t panel);

/// The most steps that any of the scene's runs takes.
std::int64_t longest_run(const Stage& stage);

/// The most cells that the generator of any of its worlds carves.
std::int64_t longest_carving(const Stage& stage);

/// The scene's world in a line: "20 × 20 weighted grid · seed 42 · four directions".
std::string describe_world(const Stage& stage);

}  // namespace pathreel::paint
