#pragma once

#include <filesystem>
#include <string>

#include "base/output_file.hpp"
#include "trace/trace.hpp"

namespace pathreel::trace {

/// Writes JSON Lines, through zstd if the destination ends in `.zst`. The caller commits.
void write_trace(const Trace& trace, OutputFile& file);

/// Reads a whole trace, plain or zstd, ours or the minimal form. A fault is an InputError with
/// its line. Every node and line number in the result is in range.
Trace read_trace(const std::filesystem::path& file);

/// A digest of the worlds and events alone, in hexadecimal.
std::string digest(const Trace& trace);

}  // namespace pathreel::trace
