#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "analysis/stats/run_report.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "cli/job_arguments.hpp"
#include "pipeline/batch/gallery.hpp"
#include "pipeline/batch/watch.hpp"
#include "pipeline/pipeline.hpp"
#include "pipeline/voice/speech_program.hpp"

namespace pathreel::cli {
namespace {

using pipeline::OutputStatus;

constexpr JsonSpacing summary_spacing = JsonSpacing::compact;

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
JsonObject job_json(const pipeline::JobOrigin& job) {
  JsonObject json(summary_spacing);
  json.text("input", job.input.string())
      .raw("seed", job.seed ? std::to_string(*job.seed) : "null")
      .raw("swept", stats::swept_json(job.swept, summary_spacing));
  return json;
}

std::string output_json(const pipeline::OutputReport& report) {
  return job_json(report.job)
      .text("file", report.file.string())
      .text("status", status_name(report.status))
      .raw("bytes", report.status == OutputStatus::planned ? "null" : std::to_string(report.bytes))
      .str();
}

std::string failure_json(const pipeline::FailureReport& report) {
  return job_json(report.job).text("error", report.failure.plain).str();
}

std::string path_json(const std::filesystem::path& file) { return json_string(file.string()); }

std::string summary_json(const pipeline::BatchSummary& summary) {
  JsonObject json(summary_spacing);
  for (const auto status :
       {OutputStatus::rendered, OutputStatus::unchanged, OutputStatus::planned}) {
    json.integer(status_name(status), count_with(summary, status));
  }
  json.integer("failed", std::ssize(summary.failures))
      .integer("time_ms", static_cast<std::int64_t>(summary.seconds * 1000))
      .raw("outputs", json_list(summary.outputs, output_json, summary_spacing))
      .raw("failures", json_list(summary.failures, failure_json, summary_spacing))
      .raw("pruned", json_list(summary.pruned, path_json, summary_spacing));
  return json.str() + '\n';
}

std::string summary_line(const pipeline::BatchSummary& summary, bool dry_run) {
  const std::string first =
      dry_run ? fmt::format("{} to render", count_with(summary, OutputStatus::planned))
              : fmt::format("{} rendered", count_with(summary, OutputStatus::rendered));
  return fmt::format("{}, {} unchanged, {} failed in {:.1f} s\n", first,
                     count_with(summary, OutputStatus::unchanged), summary.failures.size(),
                     summary.seconds);
}

/// Tells the user how a batch goes: a line for each file and a summary, or else JSON at the end.
class BatchReport : public pipeline::BatchListener {
 public:
  BatchReport(Console& console, const pipeline::BatchSettings& settings, bool json)
      : console_(console), settings_(settings), json_(json) {}

  void progress(const std::string& doing, double share) override {
    console_.progress(doing, share);
  }

  void notice(const std::string& input, const std::string& line) override {
    console_.notice(input, line);
  }

  void finished(const pipeline::OutputReport& report) override {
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

  void failed(const pipeline::Failure& failure) override {
    // The jobs of a sweep often share one fault.
    if (!failure.located || errors_told_.insert(failure.message).second) {
      status_ = std::max(status_, console_.fail(failure));
    }
  }

  /// Returns the exit status.
  int conclude(const pipeline::BatchSummary& summary) {
    console_.end_progress();
    if (json_) {
      console_.print(summary_json(summary));
      return status_;
    }
    for (const std::filesystem::path& file : summary.pruned) {
      if (settings_.dry_run || !console_.quiet()) {
        console_.print(fmt::format("{} {}\n", settings_.dry_run ? "would remove" : "removed",
                                   printable(file.string())));
      }
    }
    if (!console_.quiet()) {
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

 private:
  Console& console_;
  const pipeline::BatchSettings& settings_;
  bool json_;
  int status_ = exit_done;
  std::set<std::string> errors_told_;
};

pipeline::Shard read_shard(const std::string& text) {
  const auto parts = split(text, '/');
  const auto index = parse_integer(parts.front());
  const auto count = parse_integer(parts.back());
  if (parts.size() != 2 || !index || !count || *index < 1 || *index > *count ||
      *count > 1'000'000) {
    throw InputError(fmt::format("--shard cannot be {}; write K/N with K from 1 to N, as in 2/8",
                                 in_quotes(text)));
  }
  return {static_cast<int>(*index), static_cast<int>(*count)};
}

pipeline::BatchSettings read_batch_settings(const Arguments& arguments) {
  arguments.exclude("--watch", "--dry-run");
  arguments.exclude("--gallery", "--output");
  arguments.exclude("--gallery-title", "--output");
  arguments.exclude("--prune", "--output");
  pipeline::BatchSettings settings;
  settings.overrides = read_overrides(arguments);
  settings.overrides.files = arguments.all("--output");
  settings.overrides.voice_command = arguments.one("--voice-command");
  if (settings.overrides.voice_command) {
    pipeline::check_voice_command(*settings.overrides.voice_command);
  }
  settings.out_dir = arguments.one("--out-dir").value_or("output");
  settings.cores = read_cores(arguments);
  settings.shard = read_shard(arguments.one("--shard").value_or("1/1"));
  settings.force = arguments.has("--force");
  settings.dry_run = arguments.has("--dry-run");
  settings.gallery = arguments.has("--gallery") || arguments.has("--gallery-title");
  settings.gallery_title = arguments.one("--gallery-title");
  settings.prune = arguments.has("--prune");
  return settings;
}

[[noreturn]] void render_on_each_save(const Arguments& arguments, pipeline::BatchSettings settings,
                                      Console& console) {
  pipeline::Watch watch(arguments.operands, settings.out_dir);
  for (;; settings.force = false) {
    try {
      BatchReport report(console, settings, arguments.has("--json"));
      report.conclude(pipeline::render_batch(arguments.operands, settings, report, &watch));
    } catch (const std::exception&) {
      console.fail(pipeline::current_failure(""));
    }
    console.notice("", "note: watching for changes; Ctrl-C stops");
    watch.wait_for_change();
  }
}

int render(const Arguments& arguments, Console& console) {
  const pipeline::BatchSettings settings = read_batch_settings(arguments);
  if (arguments.has("--output") && arguments.has("--out-dir")) {
    console.notice("",
                   "warning: --out-dir does not apply to -o, which is relative to the current "
                   "folder; put the folder in the file's name");
  }
  if (arguments.has("--watch")) {
    render_on_each_save(arguments, settings, console);
  }
  BatchReport report(console, settings, arguments.has("--json"));
  return report.conclude(pipeline::render_batch(arguments.operands, settings, report));
}

}  // namespace

Command render_command() {
  return {
      .name = "render",
      .operands = "INPUT...",
      .summary = "Write a scenario's videos, stills and trace",
      .least_operands = 1,
      .flags = with_scenario_flags({
          {"--output", "FILE", "Write only this file, in the format of its extension", true, "-o"},
          {"--out-dir", "FOLDER", "Where the scenario's outputs go (default: output)"},
          {"--at", "MOMENT", "The moment of a still: a step, a time such as 3.5s, or end"},
          {"--scene", "N", "Render only this scene: its number from 1, or its title"},
          {"--voice-command", "COMMAND",
           "Speak each line of a voice with this program, into {out}"},
          {"--force", "", "Also render outputs that are up to date"},
          {"--dry-run", "", "List what would be written, and write nothing"},
          {"--watch", "", "Render again on each save"},
          {"--gallery", "", "Also write index.html, a page that shows the batch"},
          {"--gallery-title", "TEXT", "Write the gallery with this heading"},
          {"--prune", "", "Remove earlier outputs that no scenario names any more"},
          {"--shard", "K/N", "Do only the Kth of N equal shares of the jobs"},
          {"--json", "", "Print the summary as JSON"},
          jobs_flag,
      }),
      .example = "pathreel render race.yaml -o race.gif --seed 7",
      .run = render,
  };
}

}  // namespace pathreel::cli
