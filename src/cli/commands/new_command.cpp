#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/job_arguments.hpp"
#include "scenario/templates.hpp"

namespace pathreel::cli {
namespace {

const scenario::Template& find_template(const std::string& name) {
  for (const scenario::Template& starter : scenario::templates()) {
    if (starter.name == lower(name)) {
      return starter;
    }
  }
  const bool is_file = lower(name).ends_with(".yaml") || lower(name).ends_with(".yml");
  throw InputError(fmt::format("there is no template {}; {}", in_quotes(name),
                               is_file ? "to write a file, put -o before its name"
                                       : suggest(name, row_names(scenario::templates()))));
}

int new_scenario(const Arguments& arguments, Console& console) {
  const scenario::Template starter =
      find_template(arguments.operands.empty() ? "race" : arguments.operands.front());
  const std::optional<std::string> file = arguments.one("--output");
  std::error_code ignored;
  if (file && !arguments.has("--force") && std::filesystem::exists(*file, ignored)) {
    throw InputError(fmt::format(
        "{} already exists; choose another name, or replace it with --force", in_quotes(*file)));
  }
  deliver(starter.text, arguments, console, {});
  if (file) {
    console.notice("", fmt::format("note: wrote {}; render it with: pathreel render {}", *file,
                                   shell_word(*file)));
  }
  return exit_done;
}

}  // namespace

Command new_command() {
  return {
      .name = "new",
      .operands = "[TEMPLATE]",
      .summary = "Print a commented starter scenario",
      .most_operands = 1,
      .choices = row_names(scenario::templates()),
      .flags =
          {
              {"--output", "FILE", "Write to this file in place of standard output", false, "-o"},
              {"--force", "", "Replace the file if it exists"},
          },
      .example = "pathreel new lecture -o lesson.yaml",
      .run = new_scenario,
  };
}

}  // namespace pathreel::cli
