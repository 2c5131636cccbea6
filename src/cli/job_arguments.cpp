#include "cli/job_arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/interrupt.hpp"
#include "base/output_file.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "pipeline/failure.hpp"

namespace pathreel::cli {

std::vector<Flag> with_scenario_flags(std::vector<Flag> own) {
  own.push_back({"--set", "KEY=VALUE", "Override a scenario key, as in grid.size=40", true});
  own.push_back({"--seed", "N", "Use this seed"});
  own.push_back({"--algorithms", "LIST", "Use only these entries or algorithms, as in bfs,astar"});
  return own;
}

scenario::Overrides read_overrides(const Arguments& arguments) {
  scenario::Overrides overrides;
  overrides.sets = arguments.all("--set");
  overrides.seed = arguments.one("--seed");
  overrides.algorithms = arguments.one("--algorithms");
  overrides.at = arguments.one("--at");
  overrides.scene = arguments.one("--scene");
  return overrides;
}

int read_cores(const Arguments& arguments) {
  return arguments.integer("--jobs", 1, 1024).value_or(usable_cores());
}

void deliver(std::string_view text, const Arguments& arguments, Console& console,
             std::span<const std::filesystem::path> inputs) {
  if (const std::optional<std::string> file = arguments.one("--output")) {
    pipeline::refuse_overwriting(*file, inputs);
    write_file(*file, text);
  } else {
    console.print(text);
  }
}

std::vector<Operand> list_operands(const Arguments& arguments) {
  std::vector<Operand> operands;
  for (pipeline::Input& input :
       pipeline::without_bases(pipeline::list_inputs(arguments.operands))) {
    operands.push_back({std::move(input)});
  }
  return operands;
}

int for_each_job(std::vector<Operand> operands, const Arguments& arguments, Console& console,
                 const std::function<void(const pipeline::LoadedJob&)>& work) {
  const scenario::Overrides overrides = read_overrides(arguments);
  int status = exit_done;
  const auto attempt = [&](const std::string& name, const std::function<void()>& part) {
    try {
      check_interrupt();
      part();
    } catch (const std::exception&) {
      status = std::max(status, console.fail(pipeline::current_failure(name)));
    }
  };
  for (Operand& operand : operands) {
    attempt(operand.input.file.string(), [&] {
      const std::vector<pipeline::LoadedJob> jobs =
          operand.jobs.empty() ? pipeline::load_jobs(operand.input, overrides)
                               : std::move(operand.jobs);
      for (const pipeline::LoadedJob& loaded : jobs) {
        attempt(pipeline::describe(loaded), [&] { work(loaded); });
      }
    });
  }
  return status;
}

pipeline::LoadedJob single_job(const std::string& input, const scenario::Overrides& overrides) {
  return pipeline::only_job(pipeline::load_jobs({input}, overrides), input);
}

std::optional<scenario::Range> read_seed_range(const Arguments& arguments, std::string_view user,
                                               std::uint64_t most) {
  arguments.exclude("--seeds", "--seed");
  const char* flag = arguments.has("--seed") ? "--seed" : "--seeds";
  const std::optional<std::string> text = arguments.one(flag);
  if (!text) {
    return std::nullopt;
  }
  const bool single = text->find("..") == std::string::npos;
  const auto range = scenario::parse_range(single ? *text + ".." + *text : *text);
  if (!range || range->first > range->last) {
    throw InputError(
        fmt::format("{} cannot be {}; write a rising range, as 1..1000", flag, in_quotes(*text)));
  }
  if (range->last - range->first >= most) {
    throw InputError(fmt::format("{} takes at most {} seeds; use fewer", user,
                                 with_commas(static_cast<std::int64_t>(most))));
  }
  return range;
}

}  // namespace pathreel::cli
