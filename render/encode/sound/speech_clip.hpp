#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "base/location.hpp"

namespace pathreel::encode {

inline constexpr int max_line_minutes = 10;

/// A recording of one line as a mono WAV, with the silence at its ends trimmed and its loudness
/// levelled. One that is unreadable, silent or too long is an InputError at `named_at`.
std::string levelled_wav(const std::filesystem::path& recording, const Location& named_at);

/// The length of such a WAV, from its size.
double wav_seconds(std::uintmax_t bytes);

}  // namespace pathreel::encode
