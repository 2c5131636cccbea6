#include "cli/batch_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "pipeline/batch/gallery.hpp"

namespace pathreel::cli {
namespace {

using pipeline::OutputStatus;

const char* status_name(OutputStatus status) {
  return status == OutputStatus::rendered    ? "rendered"
         : status == OutputStatus::unchanged ? "unchanged"
                                             : "planned";
}

std::int64_t count_with(const pipeline::BatchSummary& summary, OutputStatus status) {
  return std::count_if(
      summary.outputs.begin(), summary.outputs.end(),
      [&](const pipeline::OutputReport& output) { return output.status == status; });
}

/// `seed` and `swept` are as in `run --json`.
Value about_job(const pipeline::JobOrigin& job) {
  const auto bare = [](std::string text) {
    Value value = Value::string(std::move(text));
    value.is_string = false;
    return value;
  };
  Value item = Value::map();
  item.set("input", Value::string(job.input.string()));
  item.set("seed", job.seed ? bare(std::to_string(*job.seed)) : Value());
  Value& swept = item.set("swept", Value::map());
  for (const auto& [key, text] : job.swept) {
    if (key != "seed") {
      swept.set(key, bare(text));
    }
  }
  return item;
}

std::string summary_json(const pipeline::BatchSummary& summary) {
  Value json = Value::map();
  for (const auto status :
       {OutputStatus::rendered, OutputStatus::unchanged, OutputStatus::planned}) {
    json.set(status_name(status), Value::integer(count_with(summary, status)));
  }
  json.set("failed", Value::integer(std::ssize(summary.failures)));
  json.set("time_ms", Value::integer(static_cast<std::int64_t>(summary.seconds * 1000)));
  Value& outputs = json.set("outputs", Value::list());
  for (const pipeline::OutputReport& report : summary.outputs) {
    Value& item = outputs.items.emplace_back(about_job(report.job));
    item.set("file", Value::string(report.file.string()));
    item.set("status", Value::string(status_name(report.status)));
    item.set("bytes", report.status == OutputStatus::planned
                          ? Value()
                          : Value::integer(static_cast<std::int64_t>(report.bytes)));
  }
  Value& failures = json.set("failures", Value::list());
  for (const pipeline::FailureReport& report : summary.failures) {
    Value& item = failures.items.emplace_back(about_job(report.job));
    item.set("error", Value::string(report.failure.plain));
  }
  return to_json(json) + '\n';
}

std::string summary_line(const pipeline::BatchSummary& summary, bool dry_run) {
  const std::string first =
      dry_run ? fmt::format("{} to render", count_with(summary, OutputStatus::planned))
              : fmt::format("{} rendered", count_with(summary, OutputStatus::rendered));
  return fmt::format("{}, {} unchanged, {} failed in {:.1f} s\n", first,
                     count_with(summary, OutputStatus::unchanged), summary.failures.size(),
                     summary.seconds);
}

}  // namespace

void BatchReport::progress(const std::string& doing, double share) {
  console_.progress(doing, share);
}

void BatchReport::notice(const std::string& input, const std::string& line) {
  console_.notice(input, line);
}

void BatchReport::finished(const pipeline::OutputReport& report) {
  if (json_ || (console_.quiet() && report.status != OutputStatus::planned)) {
    return;
  }
  const std::string file = printable(report.file.string());
  if (report.status == OutputStatus::rendered) {
    console_.print(
        fmt::format("wrote {} ({}, {:.1f} s)\n", file, byte_size(report.bytes), report.seconds));
  } else {
    const bool planned = report.status == OutputStatus::planned;
    console_.print(fmt::format("{} {}\n", planned ? "would write" : "unchanged", file));
  }
}

void BatchReport::failed(const pipeline::Failure& failure) {
  // The jobs of a sweep often share one fault.
  if (!failure.located || errors_told_.insert(failure.message).second) {
    status_ = std::max(status_, console_.fail(failure));
  }
}

int BatchReport::conclude(const pipeline::BatchSummary& summary) {
  console_.end_progress();
  if (json_) {
    console_.print(summary_json(summary));
  } else if (!console_.quiet()) {
    if (settings_.gallery && !settings_.dry_run) {
      console_.print(
          printable("wrote " + pipeline::gallery_index(settings_.out_dir).string() + '\n'));
    }
    if (summary.outputs.size() + summary.failures.size() > 1) {
      console_.print(summary_line(summary, settings_.dry_run));
    }
  }
  return status_;
}

}  // namespace pathreel::cli
