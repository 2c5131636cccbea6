#pragma once

#include "base/output_file.hpp"

namespace pathreel::encode {

/// Marks a finished MP4's subtitle track as off, so that it does not cover the drawn captions
/// until a viewer asks for it. libav turns on the first track of each kind, whatever it is told.
void turn_subtitles_off(OutputFile& file);

}  // namespace pathreel::encode
