#include "pipeline/batch/watch.hpp"

#include <thread>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "pipeline/inputs.hpp"

namespace pathreel::pipeline {
namespace {

constexpr std::chrono::milliseconds poll_interval{100};

std::string state_of(const std::filesystem::path& file) {
  std::error_code ignored;
  // The clock's own count has 128 bits with libc++.
  const auto written = last_write_time(file, ignored).time_since_epoch().count();
  return std::to_string(static_cast<std::int64_t>(written)) + ' ' +
         std::to_string(file_size(file, ignored));
}

}  // namespace

Watch::Watch(std::vector<std::string> inputs, std::filesystem::path out_dir)
    : inputs_(std::move(inputs)), out_dir_(std::move(out_dir)), seen_(look()) {}

Watch::Snapshot Watch::look() const {
  Snapshot snapshot;
  for (const std::string& name : inputs_) {
    try {
      for (const Input& input : list_inputs({&name, 1}, out_dir_)) {
        snapshot[input.file] = state_of(input.file);
      }
    } catch (const InputError& error) {
      snapshot[name] = error.what();
    }
  }
  for (const std::filesystem::path& file : named_files_) {
    snapshot[file] = state_of(file);
  }
  return snapshot;
}

void Watch::add(std::span<const std::filesystem::path> files) {
  for (const std::filesystem::path& file : files) {
    named_files_.insert(file);
    seen_.emplace(file, state_of(file));
  }
}

void Watch::wait_for_change() {
  Snapshot before = seen_;
  for (;;) {
    std::this_thread::sleep_for(poll_interval);
    check_interrupt();
    const Snapshot now = look();
    if (now == before && now != seen_) {
      seen_ = now;
      return;
    }
    before = now;
  }
}

}  // namespace pathreel::pipeline
