#pragma once

#include <filesystem>
#include <span>

#include "trace/trace_file.hpp"

namespace pathreel::trace::file {

/// Hands each record of a file to the world or the run that it belongs to. See `read_trace`.
Trace read_records(const std::filesystem::path& file, std::span<const WorldRecords* const> kinds,
                   const World* assumed, const TraceLimits& limits, Allowances allowances);

}  // namespace pathreel::trace::file
