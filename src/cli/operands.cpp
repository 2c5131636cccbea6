#include "cli/operands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/interrupt.hpp"
#include "cli/scenario_flags.hpp"
#include "pipeline/failure.hpp"

namespace pathreel::cli {

std::vector<Operand> list_operands(const Arguments& arguments) {
  std::vector<Operand> operands;
  for (pipeline::Input& input : pipeline::list_inputs(arguments.operands)) {
    operands.push_back({std::move(input)});
  }
  return operands;
}

int for_each_task(std::vector<Operand> operands, const Arguments& arguments, Console& console,
                  const std::function<void(const pipeline::Task&)>& work) {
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
      const std::vector<pipeline::Task> tasks = operand.tasks.empty()
                                                    ? pipeline::load_tasks(operand.input, overrides)
                                                    : std::move(operand.tasks);
      for (const pipeline::Task& task : tasks) {
        attempt(pipeline::describe(task), [&] { work(task); });
      }
    });
  }
  return status;
}

pipeline::Task single_task(const std::string& input, const scenario::Overrides& overrides) {
  std::vector<pipeline::Task> tasks = pipeline::load_tasks({input}, overrides);
  if (tasks.size() != 1) {
    throw InputError(fmt::format(
        "'{}' sweeps over {} jobs, and one is needed; fix the swept keys with --seed or --set",
        input, tasks.size()));
  }
  return std::move(tasks.front());
}

}  // namespace pathreel::cli
