#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cli/job_arguments.hpp"
#include "pipeline/check_job.hpp"
#include "scenario/resolved.hpp"

namespace pathreel::cli {
namespace {

int check(const Arguments& arguments, Console& console) {
  bool first = true;
  return for_each_job(
      list_operands(arguments), arguments, console, [&](const pipeline::LoadedJob& loaded) {
        const scenario::Job& job = loaded.job;
        Notices notices = job.notices;
        const auto problems = pipeline::check_job(loaded, usable_cores(), notices);
        console.notices(notices, pipeline::describe(loaded));
        if (arguments.has("--resolved")) {
          const Value scenario =
              loaded.recorded ? job.document
                              : scenario::resolved(job, problems, {.relative_to = job.folder});
          console.print((first ? "" : "---\n") + scenario::to_yaml(scenario));
          first = false;
        } else if (!console.quiet()) {
          console.print(printable(pipeline::describe(loaded)) + ": ok\n");
        }
      });
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .operands = "INPUT...",
      .summary = "Find the mistakes in a scenario, and write nothing",
      .least_operands = 1,
      .flags = with_scenario_flags({
          {"--resolved", "", "Print the scenario with every default filled in"},
      }),
      .example = "pathreel check lectures/",
      .run = check,
  };
}

}  // namespace pathreel::cli
