#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <span>

#include "base/error.hpp"
#include "base/text.hpp"
#include "trace/file/event_line.hpp"
#include "trace/file/implied.hpp"
#include "trace/file/line_writer.hpp"
#include "trace/file/record.hpp"
#include "trace/file/world_writer.hpp"
#include "trace/names.hpp"
#include "trace/trace_file.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::trace {
namespace file {
namespace {

std::string run_record(const Run& run) {
  const Method& method = run.method;
  const auto unless_one = [](Cost factor) { return factor == unit_cost ? unknown_cost : factor; };
  Object object;
  object.add("id", json_string(run.id))
      .add("label", json_string(run.label))
      .add_text("algorithm", method.algorithm)
      .add_text("rule", method.rule)
      .add_text("frontier", name_in(frontier_names, method.frontier))
      .add("order",
           list_json(method.order,
                     [](SortKey key) { return json_string(name_in(sort_key_names, key)); }))
      .add_text("heuristic", method.heuristic)
      .add_cost("weight", unless_one(method.weight))
      .add_flag("counts_moves", method.counts_moves)
      .add_flag("two_sided", method.two_sided)
      .add_flag("from_goal", method.from_goal)
      .add_flag("any_angle", method.any_angle)
      .add_cost("heuristic_scale", unless_one(method.heuristic_scale))
      .add_cost("coin_factor", unless_one(method.coin_factor));
  if (!method.neighbour_order.empty()) {
    object.add("neighbour_order", list_json(method.neighbour_order, json_string));
  }
  return object.add("pseudocode", list_json(method.pseudocode, json_string))
      .add("events", std::ssize(run.events))
      .record("run");
}

std::string result_record(const Result& result) {
  Object object;
  object.add_text("outcome", name_in(outcome_names, result.outcome))
      .add("moves", result.moves)
      .add("cost", fmt::format("{}", result.cost))
      .add("penalty", fmt::format("{}", result.penalty))
      .add("coins", result.coins)
      .add("expanded", result.expanded)
      .add("generated", result.generated)
      .add("peak_frontier", result.peak_frontier)
      .add("peak_memory", result.peak_memory)
      .add("plans", result.plans);
  if (result.optimal) {
    object.add("optimal", *result.optimal ? "true" : "false");
  }
  if (result.best_cost) {
    object.add("best_cost", fmt::format("{}", *result.best_cost));
  }
  return object.record("result");
}

class RunWriter {
 public:
  RunWriter(const World& world, const Run& run, LineWriter& lines)
      : grid_(worlds::as_grid(world)),
        puzzle_(worlds::as_puzzle(world)),
        run_(&run),
        lines_(&lines) {}

  void write() {
    lines_->write(run_record(*run_));
    const std::size_t count = run_->events.size();
    const std::size_t in_full = grid_ != nullptr ? std::min(count, events_in_full) : count;
    write_in_full(in_full);
    if (grid_ != nullptr && in_full < count) {
      write_briefly(*grid_, in_full);
    }
    write_boards_through(static_cast<Node>(run_->boards.size()) - 1);
    for (const Sample& sample : run_->samples) {
      write_sample(sample);
    }
    write_path();
    lines_->write(result_record(run_->result));
  }

 private:
  void write_in_full(std::size_t count) {
    for (const Event& event : std::span(run_->events).first(count)) {
      write_boards_through(event.parent);
      write_boards_through(event.node);
      const StatedEvent stated{event, event.parent != no_node, event.g != unknown_cost,
                               event.h != unknown_cost, event.line != 0};
      lines_->write(format_event(stated, grid_, text_));
    }
  }

  void write_briefly(const worlds::Grid& grid, std::size_t first) {
    lines_->write(R"({"brief":true})");
    Implied implied(grid, *run_, first);
    for (const Event& event : std::span(run_->events).subspan(first)) {
      const StatedEvent stated{event, event.parent != implied.parent(event),
                               event.g != implied.g(event), event.h != implied.h(event),
                               event.line != implied.line(event)};
      lines_->write(format_event(stated, &grid, text_));
      implied.advance();
    }
  }

  /// A board is given just before its first use.
  void write_boards_through(Node node) {
    for (; puzzle_ != nullptr && node != no_node && boards_ <= node; ++boards_) {
      lines_->write(Object()
                        .add("board", board_json(*puzzle_, run_->boards.at(boards_)))
                        .add("node", boards_)
                        .json());
    }
  }

  void write_sample(const Sample& sample) {
    Object object;
    object.add("step", sample.step)
        .add("generated", sample.generated)
        .add("frontier", sample.frontier)
        .add("iteration", sample.iteration)
        .add_cost("bound", sample.bound);
    if (sample.node != no_node) {
      object.add("node",
                 grid_ != nullptr ? cell_json(*grid_, sample.node) : std::to_string(sample.node));
    }
    object.add_cost("g", sample.g).add_cost("h", sample.h);
    if (!sample.tallies.empty()) {
      object.add("tallies", list_json(sample.tallies, [](const Tally& tally) {
                   return fmt::format("[{},{},{}]", tally.depth, tally.f, tally.count);
                 }));
    }
    lines_->write(object.record("sample"));
  }

  void write_path() {
    for (std::span<const Node> rest = run_->result.path; !rest.empty();) {
      const auto part = rest.first(std::min(rest.size(), cells_a_line));
      const auto tile = [](Node number) { return std::to_string(number); };
      lines_->write(
          Object()
              .add("path", grid_ != nullptr ? cells_json(*grid_, part) : list_json(part, tile))
              .json());
      rest = rest.subspan(part.size());
    }
  }

  const worlds::Grid* grid_;
  const worlds::Puzzle* puzzle_;
  const Run* run_;
  LineWriter* lines_;
  Node boards_ = 0;
  EventText text_{};
};

void check_trace_size(const Trace& trace, const OutputFile& file) {
  std::int64_t events = 0;
  for (const Problem& problem : trace.problems) {
    for (const Run& run : problem.runs) {
      events += std::ssize(run.events);
    }
  }
  if (events > max_trace_lines) {
    throw WorkError(
        fmt::format("cannot write {}: it would hold over {}; lower `record`, or leave the trace "
                    "out of `outputs`",
                    in_quotes(file.destination().string()), counted(max_trace_lines, "event")));
  }
}

}  // namespace
}  // namespace file

void write_trace(const Trace& trace, OutputFile& file, int threads) {
  file::check_trace_size(trace, file);
  const std::launch launch = threads > 1 ? std::launch::async : std::launch::deferred;
  std::future<std::string> digested = std::async(launch, [&trace] { return digest(trace); });
  file::LineWriter lines(file, launch);
  file::Object header;
  header.add("pathreel", format_version).add_flag("sealed", true);
  if (!trace.scenario.is_null()) {
    header.add("scenario", to_json(trace.scenario));
  }
  lines.write(header.json());
  for (const Problem& problem : trace.problems) {
    file::write_world(*problem.world, lines);
    for (const Run& run : problem.runs) {
      file::RunWriter(*problem.world, run, lines).write();
    }
  }
  lines.write(file::Object().add_text("digest", digested.get()).json());
  lines.finish();
}

}  // namespace pathreel::trace
