#pragma once

#include <vector>

#include "scenario/scenario.hpp"

namespace pathreel::pipeline {

/// Lays the file of strings, if there is one, over the catalogue.
void read_strings(story::Wording& wording);

/// Measures the narration and checks the size, images and fonts. It needs no search, so faults show
/// at once.
void read_media(story::Output& output);
std::vector<scenario::OutputSpec> with_media_read(std::vector<scenario::OutputSpec> specs);

}  // namespace pathreel::pipeline
