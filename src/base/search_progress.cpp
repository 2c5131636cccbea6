#include "base/search_progress.hpp"

#include <utility>

namespace pathreel {
namespace {

std::function<void(std::int64_t)> search_listener;

}  // namespace

void listen_to_searches(std::function<void(std::int64_t steps)> listener) {
  search_listener = std::move(listener);
}

void report_search_steps(std::int64_t steps) {
  if (search_listener) {
    search_listener(steps);
  }
}

}  // namespace pathreel
