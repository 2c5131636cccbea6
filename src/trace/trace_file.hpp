#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "base/output_file.hpp"
#include "trace/trace.hpp"

namespace pathreel::trace {

/// The version of the format that is written, and the newest that is read.
inline constexpr int format_version = 1;

inline constexpr std::uint64_t max_unpacked_bytes = 4'000'000'000;
/// Lower, so that a program that loops for ever meets it before the limit on lines, which only
/// unpacking can tell.
inline constexpr std::uint64_t max_unsealed_bytes = 1'000'000'000;
inline constexpr std::size_t max_line_bytes = 80'000'000;
/// An event is a line.
inline constexpr std::int64_t max_trace_lines = 200'000'000;
/// Past `free_growth_bytes` unpacked, a file may be at most this many times its packed size.
inline constexpr std::uint64_t max_trace_growth = 1000;
inline constexpr std::uint64_t free_growth_bytes = 200'000'000;
/// Worlds and runs together.
inline constexpr std::int64_t max_trace_parts = 10'000;
inline constexpr int max_trace_grid_side = 20'000;
inline constexpr std::int64_t max_trace_grid_cells = 20'000'000;

/// Writes JSON Lines, through zstd if the destination ends in `.zst`. The caller commits.
/// A trace that would be past the limits above is a WorkError. `threads` changes no byte.
void write_trace(const Trace& trace, OutputFile& file, int threads = 1);

/// Reads a whole trace, plain or zstd, ours or the minimal form. A fault is an InputError with
/// its line. Every node and line number in the result is in range. Too little memory is a
/// WorkError.
///
/// A trace that holds no world of its own takes `assumed`; without either it is refused.
Trace read_trace(const std::filesystem::path& file, const World* assumed = nullptr);

/// A digest of the worlds and events alone, in hexadecimal.
std::string digest(const Trace& trace);

}  // namespace pathreel::trace
