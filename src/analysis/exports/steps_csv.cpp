#include "analysis/exports/steps_csv.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "trace/names.hpp"
#include "trace/replay.hpp"
#include "trace/run_summary.hpp"
#include "worlds/kinds.hpp"
#include "worlds/world_exports.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::exports {
namespace {

struct StepRow {
  std::int64_t step;
  trace::Event expansion;
  std::int64_t frontier;
  std::int64_t iteration;
};

/// Empty where other columns give the node.
std::string name_column(const trace::World& world, trace::Node node) {
  const bool named = node != trace::no_node && worlds::kind_of(world).source.names_nodes;
  return named ? csv_text(world.node_name(node)) : "";
}

std::string step_line(const compare::RunView& view, const StepRow& row) {
  const trace::Event& event = row.expansion;
  const bool has_f = event.g != trace::unknown_cost && event.h != trace::unknown_cost;
  const bool has_frontier = row.frontier > 0 || view.run->result.peak_frontier > 0;
  return fmt::format(
      "{},{},{},{},{},{},{},{},{},{},{},{}\n", view.problem + 1, csv_text(view.run->id), row.step,
      worlds::kind_of(*view.world).exports.step_columns(*view.world, *view.run, event),
      trace::exact_text(event.g), trace::exact_text(event.h),
      has_f ? trace::exact_text(key_value(event, trace::SortKey::f, view.run->method)) : "",
      has_frontier ? std::to_string(row.frontier) : "", name_in(trace::side_names, event.side),
      row.iteration > 0 ? std::to_string(row.iteration) : "", name_column(*view.world, event.node),
      name_column(*view.world, event.parent));
}

void append_steps(const compare::RunView& view, std::string& csv) {
  const trace::Run& run = *view.run;
  const std::vector<std::uint32_t> ends = trace::summarise(run).step_ends;
  trace::Replay replay(*view.world, run);
  for (std::size_t step = 1; step < ends.size(); ++step) {
    check_interrupt();
    // The last step may run on into a new iteration or plan, which forgets the current node.
    const auto expansion = std::find_if(
        run.events.begin() + ends[step - 1], run.events.end(),
        [](const trace::Event& event) { return event.kind == trace::EventKind::expand; });
    replay.seek(static_cast<std::size_t>(expansion - run.events.begin()));
    const std::int64_t iteration = replay.iteration();
    replay.seek(ends[step]);
    csv.append(step_line(view, {replay.step(), *expansion, replay.frontier_size(), iteration}));
  }
  for (const trace::Sample& sample : run.samples) {
    if (sample.step > replay.step()) {
      csv.append(step_line(view, {sample.step,
                                  {.node = sample.node, .g = sample.g, .h = sample.h},
                                  sample.frontier,
                                  sample.iteration}));
    }
  }
}

}  // namespace

std::string to_steps_csv(std::span<const compare::RunView> runs) {
  std::string csv =
      "world,id,step,x,y,from_x,from_y,board,g,h,f,frontier,side,iteration,node,from\n";
  for (const compare::RunView& view : runs) {
    append_steps(view, csv);
  }
  return csv;
}

}  // namespace pathreel::exports
