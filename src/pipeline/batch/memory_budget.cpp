#include "pipeline/batch/memory_budget.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <string>

#include "search/lineup.hpp"

namespace pathreel::pipeline {
namespace {

constexpr std::uint64_t bytes_per_frame_pixel = 200;
constexpr std::uint64_t no_memory_limit = std::numeric_limits<std::uint64_t>::max();

std::uint64_t machine_memory() {
  std::ifstream table("/proc/meminfo");
  std::uint64_t kilobytes = 0;
  for (std::string word; table >> word;) {
    if (word == "MemAvailable:" && table >> kilobytes) {
      return kilobytes * 1024;
    }
  }
  // macOS has no such table.
  return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

/// A container or a cluster job is limited by its control group or one above it.
std::uint64_t group_memory() {
  std::uint64_t least = no_memory_limit;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool unified = line.starts_with("0::");
    if (!unified && line.find(":memory:") == std::string::npos) {
      continue;
    }
    const std::filesystem::path root = unified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/memory";
    auto group = std::filesystem::path(line.substr(line.rfind(':') + 1)).relative_path();
    for (bool more = true; more; group = group.parent_path()) {
      std::uint64_t limit = 0;
      if (std::ifstream(root / group / (unified ? "memory.max" : "memory.limit_in_bytes")) >>
          limit) {
        least = std::min(least, limit);
      }
      more = !group.empty();
    }
  }
  return least;
}

}  // namespace

MemoryBudget::Claim::Claim(MemoryBudget& budget, std::uint64_t bytes)
    : budget_(budget), bytes_(std::min(bytes, budget.total_)) {
  std::unique_lock lock(budget_.mutex_);
  budget_.released_.wait(lock, [&] { return budget_.free_ >= bytes_; });
  budget_.free_ -= bytes_;
}

MemoryBudget::Claim::~Claim() {
  const std::lock_guard lock(budget_.mutex_);
  budget_.free_ += bytes_;
  budget_.released_.notify_all();
}

std::uint64_t available_memory() { return std::min(machine_memory(), group_memory()); }

std::uint64_t memory_needed(const scenario::Job& job, const trace::Trace& worlds) {
  std::uint64_t drawing = 0;
  for (const scenario::OutputSpec& spec : job.outputs) {
    const Size size = spec.output.storyboard.size;
    drawing = std::max(drawing, bytes_per_frame_pixel * size.width * size.height);
  }
  std::uint64_t searching = 0;
  for (std::size_t i = 0; i < job.problems.size(); ++i) {
    if (job.problems[i].need == scenario::ProblemNeed::runs) {
      searching += search::memory_needed(job.problems[i].lineup, *worlds.problems[i].world);
    }
  }
  return drawing + searching;
}

}  // namespace pathreel::pipeline
