#include "analysis/exports/posthoc.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/interrupt.hpp"
#include "trace/names.hpp"
#include "trace/replay.hpp"
#include "worlds/kinds.hpp"
#include "worlds/world_exports.hpp"

// The format: https://posthoc.pathfinding.ai/docs/search-trace
namespace pathreel::exports {
namespace {

using trace::Event;
using trace::EventKind;
using trace::Node;

constexpr std::string_view end_fill = "#7e57c2";
constexpr std::string_view frontier_fill = "#4fc3f7";
constexpr std::string_view current_fill = "#e53935";
constexpr std::string_view closed_fill = "#81c784";
constexpr std::string_view path_fill = "#fdd835";

class PosthocWriter {
 public:
  explicit PosthocWriter(const compare::RunView& view)
      : view_(&view), world_(view.world), kind_(&worlds::kind_of(*world_).exports.posthoc) {}

  std::string write() {
    // The outer object is laid out by hand, so that each event has a line of its own.
    text_ = fmt::format("{{\"version\": \"1.4.0\",\n{}\"events\": [", kind_->views);
    write_ends();
    for (const Event& event : view_->run->events) {
      check_interrupt();
      write_event(event);
    }
    close_current();
    write_path();
    return std::move(text_.append("\n]}\n"));
  }

 private:
  void write_ends() {
    if (!world_->traits().is_map) {
      return;
    }
    JsonObject source = record("source", {.node = world_->start_node()}, end_fill);
    kind_->add_scenery(*world_, source);
    append(source);
    for (const Node goal : world_->goal_nodes()) {
      append(record("destination", {.node = goal}, end_fill));
    }
  }

  void write_event(const Event& event) {
    if (event.kind <= EventKind::reopen) {
      append(record(event.kind == EventKind::push ? "generate" : "update", event, frontier_fill));
    } else if (event.kind == EventKind::expand) {
      close_current();
      current_ = &event;
      append(record("expand", event, current_fill));
    } else {
      append(record(name_in(trace::event_names, event.kind), event, ""));
    }
  }

  void close_current() {
    if (current_ != nullptr) {
      append(record("close", *current_, closed_fill));
    }
  }

  void write_path() {
    if (!world_->traits().is_map) {
      return;
    }
    Node parent = trace::no_node;
    for (const Node node : view_->run->result.path) {
      append(record("solution", {.node = node, .parent = parent}, path_fill));
      parent = node;
    }
  }

  [[nodiscard]] std::string id_json(Node node) const {
    return node == trace::no_node ? "null" : kind_->node_id(*world_, *view_->run, node);
  }

  [[nodiscard]] JsonObject record(std::string_view type, const Event& event,
                                  std::string_view fill) const {
    // Posthoc wants an id on every event, so one without a node takes the start's.
    const Node node = event.node != trace::no_node ? event.node : world_->start_node();
    JsonObject json;
    json.text("type", type).raw("id", id_json(node)).raw("pId", id_json(event.parent));
    if (const std::optional<Point> place = world_->coordinates(node)) {
      json.integer("x", place->x).integer("y", place->y);
      if (!fill.empty()) {
        // Posthoc gives every event a grey `fill` of its own, which would hide one of ours.
        json.text("paint", fill);
      }
    }
    const trace::Cost f = key_value(event, trace::SortKey::f, view_->run->method);
    for (const auto& [name, cost] : {std::pair{"g", event.g}, {"h", event.h}, {"f", f}}) {
      if (cost != trace::unknown_cost && cost != trace::infinite_cost) {
        json.raw(name, trace::exact_text(cost));
      }
    }
    return json;
  }

  void append(const JsonObject& event) {
    text_.append(begun_ ? ",\n  " : "\n  ").append(event.str());
    begun_ = true;
  }

  const compare::RunView* view_;
  const trace::World* world_;
  const worlds::PosthocExports* kind_;
  std::string text_;
  const Event* current_ = nullptr;
  bool begun_ = false;
};

}  // namespace

std::string to_posthoc(const compare::RunView& view) { return PosthocWriter(view).write(); }

}  // namespace pathreel::exports
