#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "trace/world_records.hpp"
#include "worlds/graph/graph_builder.hpp"

namespace pathreel::worlds {

/// The node that a field names. Any other name is a Fault.
trace::Node read_node_field(const trace::file::Field& field, const Graph& graph);

/// Reads a `graph` record, and the records of nodes, edges and water after it.
class GraphReader final : public trace::WorldReader {
 public:
  explicit GraphReader(const trace::file::Field& head);

  void add_part(std::string_view key, const trace::file::Field& record) override;
  trace::SharedWorld finish() override;

 private:
  trace::Node add_name(const trace::file::Field& name);
  void add_node(const trace::file::Field& node);
  void add_edge(const trace::file::Field& edge);
  void add_exported_tables(const trace::file::Field& head);
  void read_ends(Graph& graph) const;

  Value head_;
  GraphBuilder builder_;
  Geography geography_;
  std::vector<std::pair<std::string, trace::Cost>> estimates_;
};

}  // namespace pathreel::worlds
