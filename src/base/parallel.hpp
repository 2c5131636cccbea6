#pragma once

#include <cstddef>
#include <functional>

namespace pathreel {

/// The cores that this process may use.
int usable_cores();

/// Calls `work` for each index below `count`, taken in order, on up to `threads` threads.
/// After a throw no more work starts, and the exception of the lowest index is thrown on.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

}  // namespace pathreel
