#pragma once

#include <cstdint>
#include <filesystem>

#include "base/geometry.hpp"
#include "base/location.hpp"

namespace pathreel::canvas {

inline constexpr std::uint64_t max_image_bytes = 50'000'000;
inline constexpr int max_image_side = 8192;

/// The size of the PNG or JPEG that an `Image` names. One that cannot be drawn is an InputError at
/// `named_at`; a painter asks first, so that this comes before any frame.
Size image_size(const std::filesystem::path& file, const Location& named_at = {});

}  // namespace pathreel::canvas
