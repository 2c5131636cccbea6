#include <fmt/core.h>

#include <utility>

#include "analysis/compare/exports.hpp"
#include "base/interrupt.hpp"
#include "trace/names.hpp"
#include "trace/replay.hpp"
#include "worlds/grid/grid.hpp"

// The format: https://posthoc.pathfinding.ai/docs/search-trace
namespace pathreel::audit {
namespace {

using trace::Event;
using trace::EventKind;
using trace::Node;

constexpr std::string_view grid_views =
    R"json("pivot": {"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1},
"views": {"main": [
  {"$": "rect", "$for": {"$let": "i", "$to": "${{ $.walls ? $.walls.length : 0 }}"},
   "x": "${{ $.walls[$.i][0] }}", "y": "${{ $.walls[$.i][1] }}",
   "width": "${{ $.walls[$.i][2] }}", "height": 1, "fill": "${{ theme.foreground }}"},
  {"$": "rect", "$if": "${{ !!$.fill }}",
   "x": "${{ $.x }}", "y": "${{ $.y }}", "width": 1, "height": 1, "fill": "${{ $.fill }}"}
]},
)json";

constexpr std::string_view end_fill = "#7e57c2";
constexpr std::string_view frontier_fill = "#4fc3f7";
constexpr std::string_view current_fill = "#e53935";
constexpr std::string_view closed_fill = "#81c784";
constexpr std::string_view path_fill = "#fdd835";

class PosthocWriter {
 public:
  explicit PosthocWriter(const RunView& view) : view_(&view), grid_(worlds::as_grid(*view.world)) {}

  std::string write() {
    text_.append(fmt::format("{{\"version\": \"1.4.0\",\n{}\"events\": [",
                             grid_ != nullptr ? grid_views : ""));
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
    if (grid_ == nullptr) {
      return;
    }
    write_record("source", {.node = grid_->start}, end_fill, walls_json());
    for (const Node goal : grid_->goals) {
      write_record("destination", {.node = goal}, end_fill);
    }
  }

  /// Each stretch of wall along a row, as x, y and length.
  [[nodiscard]] std::string walls_json() const {
    std::string walls;
    for (int y = 0; y < grid_->height; ++y) {
      for (int x = 0; x < grid_->width; ++x) {
        const int first = x;
        while (x < grid_->width && grid_->is_wall(grid_->node({x, y}))) {
          ++x;
        }
        if (x > first) {
          walls += fmt::format("{}[{}, {}, {}]", walls.empty() ? "" : ", ", first, y, x - first);
        }
      }
    }
    return R"(, "walls": [)" + walls + "]";
  }

  void write_event(const Event& event) {
    if (event.kind <= EventKind::reopen) {
      write_record(event.kind == EventKind::push ? "generate" : "update", event, frontier_fill);
    } else if (event.kind == EventKind::expand) {
      close_current();
      current_ = &event;
      write_record("expand", event, current_fill);
    } else {
      write_record(name_in(trace::event_names, event.kind), event, "");
    }
  }

  void close_current() {
    if (current_ != nullptr) {
      write_record("close", *current_, closed_fill);
    }
  }

  void write_path() {
    Node parent = trace::no_node;
    for (const Node cell : grid_ != nullptr ? view_->run->result.path : std::vector<Node>()) {
      write_record("solution", {.node = cell, .parent = parent}, path_fill);
      parent = cell;
    }
  }

  [[nodiscard]] std::string id_json(Node node) const {
    if (node == trace::no_node) {
      return "null";
    }
    return grid_ != nullptr ? std::to_string(node) : '"' + view_->text(node) + '"';
  }

  void write_record(std::string_view type, const Event& event, std::string_view fill,
                    std::string_view more = "") {
    // Posthoc wants an id on every event, so one without a node takes the start's.
    const Node start = grid_ != nullptr ? grid_->start : 0;
    const Node node = event.node != trace::no_node ? event.node : start;
    const bool known = grid_ != nullptr || node < view_->run->boards.size();
    std::string json =
        fmt::format(R"({}  {{"type": "{}", "id": {}, "pId": {})", begun_ ? ",\n" : "\n", type,
                    known ? id_json(node) : "0", id_json(event.parent));
    if (grid_ != nullptr) {
      json += fmt::format(R"(, "x": {}, "y": {})", grid_->point(node).x, grid_->point(node).y);
      json += fill.empty() ? "" : fmt::format(R"(, "fill": "{}")", fill);
    }
    const trace::Cost f = key_value(event, trace::SortKey::f, view_->run->method);
    for (const auto& [name, cost] : {std::pair{'g', event.g}, {'h', event.h}, {'f', f}}) {
      if (cost != trace::unknown_cost && cost != trace::infinite_cost) {
        json += fmt::format(R"(, "{}": {})", name, trace::exact_text(cost));
      }
    }
    text_.append(json.append(more).append("}"));
    begun_ = true;
  }

  const RunView* view_;
  const worlds::Grid* grid_;
  std::string text_;
  const Event* current_ = nullptr;
  bool begun_ = false;
};

}  // namespace

std::string to_posthoc(const RunView& view) { return PosthocWriter(view).write(); }

}  // namespace pathreel::audit
