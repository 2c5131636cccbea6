#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/table_rows.hpp"
#include "worlds/graph/graph_builder.hpp"

// What stands above the edges of an edge list.
namespace pathreel::worlds {

bool is_number_field(const std::string& field);

/// Whether the table is a matrix, with the same names along its top and down its side.
bool is_named_matrix(TableReader table);

class EdgeHeader {
 public:
  /// Takes the header off the table, with any title or comment. There may be none.
  explicit EdgeHeader(TableReader& table);

  /// The file's own header, or else the one that its first row suggests.
  [[nodiscard]] const std::vector<std::string>& columns() const { return columns_.fields; }
  [[nodiscard]] std::size_t from() const { return from_; }
  [[nodiscard]] std::size_t to() const { return to_; }
  [[nodiscard]] bool is_assumed() const { return taken_.empty(); }
  /// Whether it calls the ends by usual names, such as `source` and `target`.
  [[nodiscard]] bool names_ends() const { return names_ends_; }

  /// An InputError if a row that was taken off names a node, since it may then be an edge.
  void check_against(const GraphBuilder& graph, const std::shared_ptr<const Source>& source) const;

 private:
  FieldRow columns_;
  std::vector<FieldRow> taken_;  ///< Any titles, and then the header.
  bool names_ends_ = false;
  std::size_t from_ = 0;
  std::size_t to_ = 1;
};

}  // namespace pathreel::worlds
