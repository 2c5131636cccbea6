#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>

#include "scenario/scenario.hpp"
#include "trace/trace.hpp"

namespace pathreel::pipeline {

/// Makes jobs wait for one another where together they would not fit in memory.
class MemoryBudget {
 public:
  explicit MemoryBudget(std::uint64_t bytes) : free_(bytes), total_(bytes) {}

  /// Holds a share while it lives. A job larger than the whole budget runs alone.
  class Claim {
   public:
    Claim(MemoryBudget& budget, std::uint64_t bytes);
    ~Claim();
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;

   private:
    MemoryBudget& budget_;
    std::uint64_t bytes_;
  };

 private:
  std::mutex mutex_;
  std::condition_variable released_;
  std::uint64_t free_;
  std::uint64_t total_;
};

/// What the machine and any control group leave to this process.
std::uint64_t available_memory();

/// A generous guess at a job's peak, from its built worlds and its frame sizes.
std::uint64_t memory_needed(const scenario::Job& job, const trace::Trace& worlds);

}  // namespace pathreel::pipeline
