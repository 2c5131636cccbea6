#include "trace/file/run_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "trace/file/completion.hpp"
#include "trace/file/decimal.hpp"
#include "trace/file/fault.hpp"
#include "trace/file/run_fields.hpp"
#include "trace/names.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::trace::file {
namespace {

constexpr Cost max_puzzle_estimate = 100'000 * unit_cost;

bool needs_parent(EventKind kind) {
  using enum EventKind;
  return kind == scan || kind == sight || kind == blocked || kind == plan || kind == repair ||
         kind == move || kind == guard;
}

bool is_ray(Point from, Point to) {
  return from.x == to.x || from.y == to.y || std::abs(from.x - to.x) == std::abs(from.y - to.y);
}

bool is_in_range(Cost cost) { return cost <= max_cost || cost == infinite_cost; }

}  // namespace

RunReader::RunReader(const World& world, Run head, bool sealed)
    : world_(&world),
      grid_(worlds::as_grid(world)),
      puzzle_(worlds::as_puzzle(world)),
      run_(std::move(head)),
      sealed_(sealed) {
  if (puzzle_ != nullptr) {
    slid_ = puzzle_->start;
  }
}

void RunReader::reach(Stage stage) {
  if (stage < stage_ || stage_ == Stage::result) {
    throw Fault(
        R"(this comes after the end of its run; give events, then the path, and begin another run with {"run": "NAME"})");
  }
  stage_ = stage;
}

void RunReader::add_event(StatedEvent stated) {
  reach(Stage::events);
  Event& event = stated.event;
  if (implied_) {
    event.parent = stated.has_parent ? event.parent : implied_->parent(event);
    event.g = stated.has_g ? event.g : implied_->g(event);
    event.h = stated.has_h ? event.h : implied_->h(event);
    event.line = stated.has_line ? event.line : implied_->line(event);
  }
  check_event(event);
  steps_ += event.kind == EventKind::expand ? 1 : 0;
  if (event.side == Side::backward && !sealed_) {
    run_.method.two_sided = true;
  }
  run_.events.push_back(event);
  if (implied_) {
    implied_->advance();
  }
}

void RunReader::add_event(EventKind kind, const Field& record) {
  Event event{.kind = kind, .side = record["side"].choice<Side>(side_names)};
  event.line = static_cast<std::uint8_t>(record["line"].count(255));
  event.parent = read_node(record["from"]);
  event.node = read_node(record[name_in(event_names, kind)]);
  event.g = record["g"].cost();
  event.h = record["h"].cost();
  add_event({event, record["from"].present(), record["g"].present(), record["h"].present(),
             record["line"].present()});
}

Node RunReader::read_node(const Field& field) {
  if (!field) {
    return no_node;
  }
  if (grid_ != nullptr) {
    return field.cell(*grid_);
  }
  if (!field.is_list()) {
    if (run_.boards.empty()) {
      field.refuse("a board");
    }
    return static_cast<Node>(field.integer(0, std::ssize(run_.boards) - 1));
  }
  Board board = field.board(*puzzle_);
  const auto [place, first] = node_of_board_.try_emplace(std::string(board.begin(), board.end()),
                                                         static_cast<Node>(run_.boards.size()));
  if (first) {
    run_.boards.push_back(std::move(board));
  }
  return place->second;
}

void RunReader::check_event(const Event& event) const {
  const std::string_view name = name_in(event_names, event.kind);
  if (event.node == no_node && event.kind != EventKind::iteration) {
    throw Fault(
        fmt::format("'{}' cannot be null; give a {}", name, grid_ != nullptr ? "cell" : "board"));
  }
  if (event.parent == no_node && needs_parent(event.kind)) {
    throw Fault(fmt::format("'from' is missing; give the cell that this '{}' starts on", name));
  }
  if (event.line > run_.method.pseudocode.size()) {
    throw Fault(
        fmt::format("the run's pseudocode has no line {}; leave 'line' out, or give 'pseudocode' "
                    "in the 'run' record",
                    event.line));
  }
  if (event.kind == EventKind::scan && grid_ != nullptr &&
      !is_ray(grid_->point(event.parent), grid_->point(event.node))) {
    throw Fault("a scan runs straight or on a diagonal; use 'sight' for any other line");
  }
  if (!is_in_range(event.g)) {
    throw Fault("this event's g is over the limit; give smaller costs");
  }
  if (puzzle_ != nullptr) {
    check_puzzle_event(event);
  }
}

void RunReader::check_puzzle_event(const Event& event) const {
  if (event.kind > EventKind::cut && event.kind != EventKind::meet &&
      event.kind != EventKind::iteration) {
    throw Fault(fmt::format("'{}' is an event of a grid; leave it out of a puzzle",
                            name_in(event_names, event.kind)));
  }
  for (const Node node : {event.node, event.parent}) {
    if (node != no_node && node >= run_.boards.size()) {
      throw Fault(
          fmt::format("there is no board {} yet; give its tiles, or a 'board' record first", node));
    }
  }
  // No board lies deeper than the number of events that led to it.
  const Cost deepest = std::ssize(run_.events) * unit_cost + max_puzzle_estimate;
  if ((event.g > deepest && event.kind != EventKind::iteration) || event.h > max_puzzle_estimate) {
    throw Fault("this event's g or h is beyond any board's; give them in moves");
  }
}

void RunReader::add_board(const Field& record) {
  if (puzzle_ == nullptr) {
    throw Fault("'board' is a record of a puzzle; leave it out of a grid");
  }
  if (record["node"] && record["node"].count() != std::ssize(run_.boards)) {
    record["node"].refuse(fmt::format("the next number, {}", run_.boards.size()));
  }
  run_.boards.push_back(record["board"].board(*puzzle_));
}

void RunReader::begin_brief() {
  if (grid_ == nullptr || implied_) {
    throw Fault("'brief' may come once in a run, and only on a grid; remove this one");
  }
  implied_.emplace(*grid_, run_, run_.events.size());
}

void RunReader::add_sample(const Field& sample) {
  reach(Stage::samples);
  Sample read = read_sample(sample, run_.samples.empty() ? steps_ - 1 : run_.samples.back().step);
  read.node = read_node(sample["node"]);
  run_.samples.push_back(std::move(read));
}

void RunReader::add_path(const Field& record) {
  reach(Stage::path);
  for (const Field& item : record["path"].items()) {
    if (grid_ != nullptr) {
      run_.result.path.push_back(item.cell(*grid_));
    } else {
      slide(item);
    }
  }
  if (record["cost"]) {
    path_cost_ = record["cost"].number();
  }
}

void RunReader::slide(const Field& tile) {
  if (tile.is_list()) {
    tile.refuse("the tiles moved, in order");
  }
  const auto number = static_cast<std::uint8_t>(tile.integer(1, std::ssize(slid_) - 1));
  const auto square = std::find(slid_.begin(), slid_.end(), number) - slid_.begin();
  const auto blank = std::find(slid_.begin(), slid_.end(), 0) - slid_.begin();
  const int width = puzzle_->width;
  if (std::abs(square % width - blank % width) + std::abs(square / width - blank / width) != 1) {
    throw Fault(
        fmt::format("move {} of the path slides tile {}, which is not beside the blank; list the "
                    "tiles moved, in order",
                    run_.result.path.size() + 1, number));
  }
  std::swap(slid_[square], slid_[blank]);
  run_.result.path.push_back(number);
}

void RunReader::derive_result() {
  if (sealed_) {
    return;
  }
  complete_events(run_);
  run_.result = derived_result(*world_, run_);
  if (run_.result.found()) {
    run_.result.cost = path_cost_.value_or(run_.result.cost);
  }
}

void RunReader::add_result(const Field& result) {
  reach(Stage::result);
  derive_result();
  read_totals(result, run_.result);
  const std::int64_t steps = run_.samples.empty() ? steps_ : run_.samples.back().step;
  if (run_.result.expanded != steps) {
    throw Fault(fmt::format(
        "'expanded' is {} but the run has {}; count each 'expand', or leave the total out",
        with_commas(run_.result.expanded), counted(steps, "step")));
  }
  if (run_.result.found() && grid_ != nullptr && run_.result.path.empty()) {
    throw Fault("the outcome is 'found' but there is no path; give the 'path' before the result");
  }
}

Run RunReader::finish() {
  if (!ended()) {
    throw Fault(
        R"(the run stops without a path; end it with {"path": [...]}, or {"path": null} if there is none)");
  }
  if (stage_ == Stage::path) {
    const Value none = Value::map();
    add_result({&none, "result"});
  }
  return std::move(run_);
}

}  // namespace pathreel::trace::file
