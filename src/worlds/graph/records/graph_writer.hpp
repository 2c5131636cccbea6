#pragma once

#include <cstddef>

#include "trace/world_records.hpp"
#include "worlds/graph/graph.hpp"

namespace pathreel::worlds {

/// Writes a graph, and its nodes by their names. The graph must outlive it.
class GraphWriter final : public trace::NodeWriter {
 public:
  explicit GraphWriter(const Graph& graph) : graph_(&graph) {}

  void write_world(trace::file::LineWriter& lines) const;

  [[nodiscard]] std::size_t room() const override;
  char* put(char* out, trace::Node node) const override;
  void write_events(const trace::Run& run, trace::file::EventWriter& events,
                    trace::file::LineWriter& lines) const override;

 private:
  const Graph* graph_;
};

}  // namespace pathreel::worlds
