#pragma once

#include <cstdint>
#include <functional>

// Searches run under most commands and on any thread, so they report to one place.
namespace pathreel {

/// Sets who hears of the steps of long searches; empty for nobody. No search may be running.
void listen_to_searches(std::function<void(std::int64_t steps)> listener);

/// A search has taken so many steps since it last said so.
void report_search_steps(std::int64_t steps);

}  // namespace pathreel
