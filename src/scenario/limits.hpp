#pragma once

#include <cstddef>
#include <cstdint>

namespace pathreel::scenario {

/// Room for the largest grid as a drawn map, with its indentation and line ends.
inline constexpr std::uint64_t most_file_bytes = 25'000'000;
/// yaml-cpp reads a block several times as fast as any other text.
inline constexpr std::size_t most_bytes_outside_blocks = 5'000'000;
inline constexpr std::int64_t most_lines = 1'000'000;
inline constexpr std::size_t most_nesting = 32;
/// Counted with every alias written out.
inline constexpr std::size_t most_values = 200'000;
inline constexpr std::size_t most_keys_in_mapping = 2000;
/// In any value but a drawn map.
inline constexpr std::size_t most_characters = 10'000;

inline constexpr std::size_t most_panels = 16;
inline constexpr std::size_t most_bases = 32;
inline constexpr std::size_t most_scenes = 200;
inline constexpr std::size_t most_cues = 1000;  ///< In one scene.
inline constexpr std::size_t most_outputs = 200;
inline constexpr std::size_t most_moments = 1000;  ///< The stills, slides or steps of one output.

inline constexpr int least_frame_side = 16;
inline constexpr int most_frame_side = 8192;
inline constexpr double most_fps = 240;
/// Browsers slow down a GIF that is any faster.
inline constexpr double most_gif_fps = 50;
inline constexpr double most_seconds = 4 * 3600;

inline constexpr std::size_t most_jobs = 10'000;
inline constexpr std::uint64_t most_study_seeds = 1'000'000;  ///< In one scene.
inline constexpr std::size_t most_study_values = 100;
/// A scenario's size once it is written out for every job, scene and output file.
inline constexpr std::uint64_t most_expanded_bytes = 500'000'000;
/// What a value and a scene count towards that size, besides their text.
inline constexpr std::size_t bytes_per_value = 100;
inline constexpr std::size_t bytes_per_scene = 10'000;

}  // namespace pathreel::scenario
