#include "worlds/graph/files/edge_header.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::string_view from_columns = "source from src origin start node1 tail u";
constexpr std::string_view to_columns = "target to dst dest destination end node2 head v";

bool is_edge_header(const FieldRow& row) {
  return find_column(row, from_columns) && find_column(row, to_columns) &&
         std::ranges::none_of(row.fields, is_number_field);
}

/// `#roads` is a comment, but `#1` is a name.
bool is_glued_comment(const FieldRow& row) {
  const std::string& first = row.fields.front();
  return first.size() > 1 && first[0] == '#' && (first[1] < '0' || first[1] > '9');
}

/// A header whose names are not the usual ones is known by the words above its numbers.
bool begins_with_words_above_numbers(TableReader table) {
  const std::optional<FieldRow> first = table.next();
  const std::optional<FieldRow> second = table.next();
  return first && second && first->fields.size() >= 2 &&
         std::ranges::none_of(first->fields, is_number_field) &&
         is_number_field(second->fields.back()) &&
         (first->fields.size() > 2 || is_number_field(second->fields[0]));
}

}  // namespace

bool is_number_field(const std::string& field) {
  return parse_number(with_decimal_point(field)).has_value();
}

bool is_named_matrix(TableReader table) {
  const std::optional<FieldRow> top = table.next();
  if (!top || top->fields.size() < 3 || top->fields[1] == top->fields[2] ||
      std::ranges::any_of(top->fields, is_number_field)) {
    return false;
  }
  return std::all_of(
      top->fields.begin() + 1, top->fields.begin() + 3, [&](const std::string& name) {
        const std::optional<FieldRow> row = table.next();
        return row && row->fields[0] == name && std::ranges::any_of(row->fields, is_number_field);
      });
}

EdgeHeader::EdgeHeader(TableReader& table) {
  TableReader top = table;
  if (std::optional<FieldRow> usual = table.skip_to_header(is_edge_header)) {
    columns_ = std::move(*usual);
    names_ends_ = true;
    from_ = find_column(columns_, from_columns).value_or(0);
    to_ = find_column(columns_, to_columns).value_or(1);
    while (taken_.empty() || taken_.back().line < columns_.line) {
      taken_.push_back(top.next().value_or(columns_));
    }
    return;
  }
  std::optional<FieldRow> first = top.next();
  for (; first && is_glued_comment(*first); first = top.next()) {
    table = top;
  }
  if (first && begins_with_words_above_numbers(table)) {
    table = top;
    columns_ = taken_.emplace_back(std::move(*first));
    return;
  }
  columns_.fields = {"source", "target"};
  if (first && first->fields.size() > 2 && !first->fields[2].empty()) {
    columns_.fields.emplace_back("weight");
  }
}

void EdgeHeader::check_against(const GraphBuilder& graph,
                               const std::shared_ptr<const Source>& source) const {
  // A flow network may well have a node called `source`, so the plainest header is believed.
  if (taken_.size() == 1 && find_column(columns_, "source from") == from_ &&
      find_column(columns_, "target to") == to_) {
    return;
  }
  for (const FieldRow& row : taken_) {
    if (row.fields.size() <= std::max(from_, to_) || row.fields[to_].empty()) {
      continue;
    }
    for (const std::string& end : {row.fields[from_], row.fields[to_]}) {
      if (graph.find(end)) {
        throw InputError({source, row.line},
                         fmt::format("{} is a node, so this row could be an edge or a heading; "
                                     "begin the file with a header such as source,target",
                                     in_quotes(end)));
      }
    }
  }
}

}  // namespace pathreel::worlds
