#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <string_view>

#include "trace/trace_file.hpp"

namespace pathreel::trace {

/// A grid and a puzzle with every field set at random, and `events` events in each run. No search
/// would make them, so nothing in them follows from anything else.
Trace random_trace(unsigned seed, int events);

/// The bytes of the trace in a file of that name.
std::string bytes_of(const Trace& trace, const std::string& name = "a.jsonl", int threads = 1);
Trace read_bytes_as_trace(std::string_view bytes, const World* assumed = nullptr,
                          const TraceLimits& limits = {});
/// The first line of the error, as for a file `a.jsonl`; empty if the bytes are a sound trace.
std::string refusal_of(std::string_view bytes, const TraceLimits& limits = {});

testing::AssertionResult same_traces(const Trace& a, const Trace& b);

}  // namespace pathreel::trace
