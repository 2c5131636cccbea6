#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

// The layout of a zstd file, by RFC 8878.
namespace pathreel::trace::file {

/// A packer that flushes often leaves its blocks nearly empty. So a file's capacity is taken for
/// its size only once it has unpacked to this much.
inline constexpr std::uint64_t capacity_counts_from = 50'000'000;

bool starts_as_zstd(std::string_view bytes);

/// The most that a zstd file can unpack to, from its headers alone: what each frame states, or
/// else what its blocks can hold. The count ends at damage, and once it is past any trace's limit.
std::uint64_t zstd_capacity(const std::filesystem::path& file);

/// A frame that unpacks to nothing, and is a little longer than `bytes`.
std::string skippable_frame(std::uint32_t bytes);

}  // namespace pathreel::trace::file
