#include "base/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace pathreel {

int usable_cores() {
#ifdef __linux__
  // A cluster's scheduler grants some of a node's cores through the affinity mask.
  cpu_set_t granted;
  if (sched_getaffinity(0, sizeof granted, &granted) == 0) {
    return std::max(CPU_COUNT(&granted), 1);
  }
#endif
  return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next{0};
  std::mutex mutex;
  std::exception_ptr failure;
  std::size_t failed_at = count;
  const auto take_work = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        work(index);
      } catch (...) {
        next = count;
        const std::lock_guard lock(mutex);
        if (index < failed_at) {
          failed_at = index;
          failure = std::current_exception();
        }
      }
    }
  };
  {
    // Each future waits for its thread when it is destroyed.
    std::vector<std::future<void>> others;
    for (std::size_t n = 1; n < count && static_cast<int>(n) < threads; ++n) {
      others.push_back(std::async(std::launch::async, take_work));
    }
    take_work();
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
}

}  // namespace pathreel
