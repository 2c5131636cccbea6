#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/batch_report.hpp"
#include "cli/scenario_flags.hpp"
#include "pipeline/batch/watch.hpp"

namespace pathreel::cli {
namespace {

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
  pipeline::BatchSettings settings;
  settings.overrides = read_overrides(arguments);
  settings.overrides.files = arguments.all("--output");
  settings.out_dir = arguments.one("--out-dir").value_or("output");
  settings.cores = read_cores(arguments);
  settings.shard = read_shard(arguments.one("--shard").value_or("1/1"));
  settings.force = arguments.has("--force");
  settings.dry_run = arguments.has("--dry-run");
  settings.gallery = arguments.has("--gallery");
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
          {"--force", "", "Also render outputs that are up to date"},
          {"--dry-run", "", "List what would be written, and write nothing"},
          {"--watch", "", "Render again on each save"},
          {"--gallery", "", "Also write index.html, a page that shows the batch"},
          {"--shard", "K/N", "Do only the Kth of N equal shares of the jobs"},
          {"--json", "", "Print the summary as JSON"},
          jobs_flag,
      }),
      .example = "pathreel render race.yaml -o race.gif --seed 7",
      .run = render,
  };
}

}  // namespace pathreel::cli
