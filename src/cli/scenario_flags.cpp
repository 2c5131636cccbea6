#include "cli/scenario_flags.hpp"

#include "base/output_file.hpp"
#include "base/parallel.hpp"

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

}  // namespace pathreel::cli
