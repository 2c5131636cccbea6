#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "trace/file/event_line.hpp"
#include "trace/file/fault.hpp"
#include "trace/file/hashes.hpp"
#include "trace/names.hpp"
#include "trace/world_records.hpp"
#include "worlds/graph/records/graph_reader.hpp"
#include "worlds/graph/records/graph_writer.hpp"

namespace pathreel::worlds {
namespace {

// Plain `nodes` would catch a key that other programs put beside their own records.
constexpr std::array<std::string_view, 3> graph_part_keys{"graph_nodes", "graph_edges",
                                                          "graph_water"};

class NodeNameReader final : public trace::NodeReader {
 public:
  explicit NodeNameReader(const Graph& graph) : graph_(&graph) {}

  const char* scan(const char* at, const char* end, trace::Node& node) const override {
    if (at == end || *at != '"') {
      return nullptr;
    }
    const char* close = std::find_if(at + 1, end, [](char c) { return c == '"' || c == '\\'; });
    if (close == end || *close != '"') {
      return nullptr;
    }
    const std::optional<trace::Node> found = graph_->find(std::string_view(at + 1, close));
    node = found.value_or(node);
    return found ? close + 1 : nullptr;
  }

  trace::Node read(const trace::file::Field& field) override {
    return read_node_field(field, *graph_);
  }

  void accept(trace::file::StatedEvent& stated) override {
    using enum trace::EventKind;
    constexpr std::array of_grids{scan, sight, blocked, repair, move, wait, wall, clear, guard};
    if (std::ranges::find(of_grids, stated.event.kind) != of_grids.end()) {
      throw trace::file::Fault(fmt::format("'{}' is an event of a grid; leave it out of a graph",
                                           trace::name_in(trace::event_names, stated.event.kind)));
    }
  }

 private:
  const Graph* graph_;
};

void digest_graph(const trace::World& world, trace::file::Digester& digester) {
  const Graph& graph = graph_of(world);
  digester.add(2, graph.names.size());
  for (const std::string& name : graph.names) {
    digester.add_list(std::vector<unsigned char>(name.begin(), name.end()));
  }
  digester.add(graph.edges.size());
  for (const GraphEdge& edge : graph.edges) {
    digester.add(edge.from, edge.to, edge.cost, edge.both_ways);
  }
  digester.add(graph.start);
  digester.add_list(graph.goals);
  digester.add(graph.goal_order);
}

}  // namespace

extern const trace::WorldRecords graph_records{
    .key = "graph",
    .example = R"({"graph": {"edges": [["S", "G", 1]], "start": "S", "goal": "G"}})",
    .part_keys = graph_part_keys,
    .run_keys = {},
    .world_reader = [](const trace::file::Field& field) -> std::unique_ptr<trace::WorldReader> {
      return std::make_unique<GraphReader>(field);
    },
    .node_reader = [](const trace::World& world,
                      trace::Run& /*run*/) -> std::unique_ptr<trace::NodeReader> {
      return std::make_unique<NodeNameReader>(graph_of(world));
    },
    .write_world =
        [](const trace::World& world, trace::file::LineWriter& lines) {
          GraphWriter(graph_of(world)).write_world(lines);
        },
    .node_writer = [](const trace::World& world) -> std::unique_ptr<trace::NodeWriter> {
      return std::make_unique<GraphWriter>(graph_of(world));
    },
    .digest = digest_graph};

const trace::WorldRecords& Graph::records() const { return graph_records; }

}  // namespace pathreel::worlds
