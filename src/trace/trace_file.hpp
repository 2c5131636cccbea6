#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

#include "base/output_file.hpp"
#include "trace/trace.hpp"

namespace pathreel::trace {

/// The limits on a trace's size. Only tests change them.
struct TraceLimits {
  std::uint64_t sealed_bytes = 4'000'000'000;  ///< All sizes are unpacked.
  std::uint64_t unsealed_bytes = 1'000'000'000;
  /// Past `free_growth_bytes`, a trace without a seal may be at most this many times its file.
  /// A sealed one may be more, because huge empty worlds pack better than that.
  std::uint64_t growth = 1000;
  std::uint64_t free_growth_bytes = 200'000'000;
  std::int64_t lines = 200'000'000;
  std::size_t line_bytes = 80'000'000;
  std::size_t line_values = 4'000'000;
  std::size_t blank_bytes = 10'000'000;  ///< Of blank lines in a row.
  std::int64_t worlds_and_runs = 10'000;
};

/// What marking may forgive in a trace without a seal.
struct Allowances {
  bool other_lines = false;  ///< Lines that are no records are passed over.
  bool unfinished = false;   ///< A run without a `path` record ends as `stopped`.
  bool rows_first = false;   ///< Each pair of coordinates is read as `[y, x]`.
};

/// Writes JSON Lines, through zstd if the destination ends in `.zst`. The caller commits.
/// A trace that would be past the limits is a WorkError. `threads` changes no byte.
void write_trace(const Trace& trace, OutputFile& file, int threads = 1,
                 const TraceLimits& limits = {});

/// Reads a whole trace, plain or zstd, ours or the minimal form. A fault is an InputError with
/// its line. Every node and line number in the result is in range. Too little memory is a
/// WorkError.
///
/// Its worlds may be of any of `kinds`, and messages take their examples from the first.
/// A trace that holds no world of its own takes `assumed`; without either it is refused.
Trace read_trace(const std::filesystem::path& file, std::span<const WorldRecords* const> kinds,
                 const World* assumed, const TraceLimits& limits, Allowances allowances = {});

/// A digest of the worlds and events alone, in hexadecimal. Late events are left out.
std::string digest(const Trace& trace);

}  // namespace pathreel::trace
