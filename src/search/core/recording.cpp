#include "search/core/recording.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace pathreel::search {
namespace {

void keep_every_other(std::vector<trace::Sample>& samples) {
  for (std::size_t kept = 1; kept * 2 < samples.size(); ++kept) {
    samples[kept] = std::move(samples[kept * 2]);
  }
  samples.resize((samples.size() + 1) / 2);
}

}  // namespace

Recording::Recording(trace::Run& run, const RunTotals& counts, Pseudocode code, Limits limits)
    : run_(run), counts_(counts), code_(std::move(code)), limits_(limits) {}

bool Recording::make_room() {
  // A long run goes straight to its likely size: doubling would copy it, and hold it twice over.
  constexpr std::size_t long_run = 1 << 14;
  const std::size_t size = run_.events.size();
  const std::size_t wanted = std::max(2 * size, size < long_run ? 256 : limits_.likely_events);
  keeping_ = size < max_recorded_events;
  if (keeping_) {
    run_.events.reserve(std::min(wanted, max_recorded_events));
  }
  return keeping_;
}

void Recording::add_to_journey(EventKind kind, const Arrival& at) {
  add(kind, code_.line(kind), at);
  if (!keeping_) {
    run_.events.push_back({kind, at.side, code_.line(kind), at.node, at.parent, at.g, at.h});
    run_.late_steps.push_back(counts_.expanded);
  }
}

void Recording::log_batch() { log_->add_steps({batch_.data(), std::exchange(batch_size_, 0)}); }

void Recording::open_sample() {
  if (run_.samples.empty()) {
    stride_ = std::max<std::int64_t>(1, counts_.expanded / std::int64_t{max_samples});
  } else if (run_.samples.size() == max_samples) {
    keep_every_other(run_.samples);
    stride_ *= 2;
  }
  trace::Sample& sample = run_.samples.emplace_back();
  sample.step = counts_.expanded;
  sample.iteration = counts_.iteration;
  sample.bound = counts_.bound;
  sample.node = latest_.node;
  sample.g = latest_.g;
  sample.h = latest_.h;
  if (log_ != nullptr) {
    log_batch();
    log_->add_sample(sample);
  }
  next_sample_ = counts_.expanded + stride_;
  sample_open_ = true;
}

void Recording::close_sample() {
  run_.samples.back().generated = counts_.generated;
  run_.samples.back().frontier = counts_.frontier;
  sample_open_ = false;
}

void Recording::finish() {
  if (!run_.samples.empty() && run_.samples.back().step < counts_.expanded) {
    open_sample();
  }
  if (!run_.samples.empty()) {
    close_sample();
  }
  if (log_ != nullptr) {
    log_->finish();
  }
  if (run_.events.size() < run_.events.capacity() / 4) {
    run_.events.shrink_to_fit();
  }
}

}  // namespace pathreel::search
