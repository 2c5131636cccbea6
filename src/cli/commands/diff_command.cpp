#include "analysis/compare/diff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "analysis/compare/run_pairs.hpp"
#include "base/text.hpp"
#include "cli/job_arguments.hpp"
#include "pipeline/job_trace.hpp"
#include "pipeline/marking/parting_picture.hpp"
#include "trace/world_difference.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::cli {
namespace {

bool is_trace_file(const std::string& file) {
  return pipeline::input_kind(file) == pipeline::InputKind::trace;
}

/// The traces behind the operands. A scenario is searched, and a trace without a world takes
/// the other operand's.
class Compared {
 public:
  Compared(const Arguments& arguments, Console& console)
      : arguments_(arguments), console_(console) {
    const std::string listed = arguments.one("--algorithms").value_or("");
    for (const std::string_view id : split(listed, ',')) {
      if (!trim(id).empty()) {
        ids_.emplace_back(trim(id));
      }
    }
    refuse_idle_overrides();
    warn_if_both_change();
    traces_.resize(arguments.operands.size());
    try {
      load(0);
    } catch (const InputError&) {
      if (traces_.size() == 1 || !is_trace_file(arguments.operands.front())) {
        throw;
      }
      load_second_first();
    }
    load(traces_.size() - 1);
  }

  [[nodiscard]] compare::RunPairs pairing() const {
    std::vector<compare::NamedTrace> named;
    for (std::size_t index = 0; index < traces_.size(); ++index) {
      named.push_back({traces_[index].get(), arguments_.operands[index]});
    }
    return compare::pair_runs(named, ids_);
  }

  [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }

 private:
  [[nodiscard]] bool changes_searches() const {
    const std::vector<std::string> sets = arguments_.all("--set");
    return arguments_.has("--seed") ||
           !std::all_of(sets.begin(), sets.end(), pipeline::is_about_drawing);
  }

  void warn_if_both_change() const {
    const std::vector<std::string>& files = arguments_.operands;
    const bool same_entries = ids_.empty() || ids_.front() == ids_.back();
    std::error_code ignored;
    if (files.size() == 2 && same_entries && changes_searches() &&
        std::filesystem::equivalent(files.front(), files.back(), ignored)) {
      console_.notice(
          "", fmt::format("warning: --set and --seed change both sides alike; to change only B, "
                          "give as A the trace from 'pathreel run {} --trace before.jsonl'",
                          shell_word(files.front())));
    }
  }

  void refuse_idle_overrides() const {
    if (changes_searches() &&
        std::all_of(arguments_.operands.begin(), arguments_.operands.end(), is_trace_file)) {
      throw InputError(
          "a trace's searches cannot be changed; set only look and video, or compare a scenario");
    }
  }

  void load_second_first() {
    try {
      load(1);
    } catch (const InputError&) {
      load(0);  // Both are at fault, and this repeats the first one's error.
    }
    load(0);
  }

  void load(std::size_t index) {
    if (traces_[index]) {
      return;
    }
    const std::string& file = arguments_.operands[index];
    if (is_trace_file(file)) {
      const auto& other = traces_[traces_.size() - 1 - index];
      const trace::World* assumed =
          other && !other->problems.empty() ? other->problems.front().world.get() : nullptr;
      traces_[index] = std::make_shared<const trace::Trace>(worlds::read_trace(file, assumed));
      files_.emplace_back(file);
      return;
    }
    scenario::Overrides overrides = read_overrides(arguments_);
    if (traces_.size() == 2 && ids_.size() == 2) {
      overrides.algorithms = ids_[index];
    }
    const pipeline::LoadedJob loaded = single_job(file, overrides);
    Notices notices;
    traces_[index] = pipeline::trace_of(loaded, {.threads = read_cores(arguments_)}, notices);
    console_.notices(notices);
    const auto read = pipeline::files_read(loaded);
    files_.insert(files_.end(), read.begin(), read.end());
  }

  const Arguments& arguments_;
  Console& console_;
  std::vector<std::string> ids_;
  std::vector<std::shared_ptr<const trace::Trace>> traces_;
  std::vector<std::filesystem::path> files_;
};

/// The two runs alone, under the names that the report gives them. Their seeds are not known here.
trace::Trace side_by_side(const compare::RunPair& pair) {
  trace::Trace trace;
  trace.problems.push_back({pair.first.world->without_generator(), {*pair.first.run}});
  if (trace::world_difference(*pair.first.world, *pair.second.world)) {
    trace.problems.push_back({pair.second.world->without_generator(), {}});
  }
  trace.problems.back().runs.push_back(*pair.second.run);
  trace::Run& first = trace.problems.front().runs.front();
  trace::Run& second = trace.problems.back().runs.back();
  if (first.label == second.label) {
    first.label = pair.first.name;
    second.label = pair.second.name;
  }
  first.id = "first";
  second.id = "second";
  return trace;
}

void draw_pair(const compare::RunPair& pair, const compare::Parting& parting,
               const Compared& compared, const Arguments& arguments, Console& console) {
  const std::int64_t last =
      std::max(pair.first.run->result.expanded, pair.second.run->result.expanded);
  pipeline::PartingPicture picture{
      .trace = side_by_side(pair),
      .step = std::min(parting.step, last),
      .title = fmt::format("They part at step {}", with_commas(parting.step)),
      .reason = fmt::format("Likely reason: {}.", parting.reason)};
  picture.disputed = {parting.first, parting.second};
  Notices notices;
  pipeline::draw_parting(std::move(picture), arguments.all("--output"), arguments.all("--set"),
                         compared.files(), read_cores(arguments), notices);
  console.notices(notices);
}

int diff_runs(const Arguments& arguments, Console& console) {
  for (const std::string& file : arguments.all("--output")) {
    pipeline::require_still_name(file, "diff");
  }
  const Compared compared(arguments, console);
  const compare::RunPairs pairing = compared.pairing();
  bool parted = false;
  for (const compare::RunPair& pair : pairing.pairs) {
    const std::optional<compare::Parting> parting = compare::find_parting(pair.first, pair.second);
    console.print(parted ? "\n" : "");
    if (!parting) {
      console.print(
          printable(fmt::format("{} and {} agree: {}, {}.\n", pair.first.name, pair.second.name,
                                counted(pair.first.run->result.expanded, "step"),
                                compare::result_text(pair.first.run->result))));
      continue;
    }
    console.print(printable(compare::describe(*parting, pair.first, pair.second)));
    if (!std::exchange(parted, true) && arguments.has("--output")) {
      draw_pair(pair, *parting, compared, arguments, console);
    }
  }
  for (const std::string& sentence : pairing.unpaired) {
    console.print(printable(sentence) + '\n');
  }
  if (!parted && arguments.has("--output")) {
    console.notice("", "note: the runs never part, so nothing was drawn");
  }
  return parted || !pairing.unpaired.empty() ? exit_failed : exit_done;
}

}  // namespace

Command diff_command() {
  return {
      .name = "diff",
      .operands = "A [B]",
      .summary = "Find where two runs first part, and why",
      .least_operands = 1,
      .most_operands = 2,
      .flags = with_scenario_flags({
          {"--output", "FILE", "Draw that moment, as PNG, SVG or PDF", true, "-o"},
          jobs_flag,
      }),
      .example = "pathreel diff race.trace.jsonl --algorithms dijkstra,astar -o parting.png",
      .run = diff_runs,
  };
}

}  // namespace pathreel::cli
