#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/table_rows.hpp"
#include "base/text.hpp"
#include "worlds/graph/files/graph_file.hpp"

// A table with a row for each edge: its two ends, and perhaps its cost.
namespace pathreel::worlds {
namespace {

constexpr std::string_view from_columns = "source from src origin start node1 tail u";
constexpr std::string_view to_columns = "target to dst dest destination end node2 head v";

bool is_number_field(const std::string& field) {
  return parse_number(with_decimal_point(field)).has_value();
}

bool is_edge_header(const FieldRow& row) {
  return find_column(row, from_columns) && find_column(row, to_columns) &&
         std::ranges::none_of(row.fields, is_number_field);
}

/// The table's header, which is then skipped. One whose names are not the usual ones is known by
/// the words above its numbers.
std::optional<FieldRow> take_edge_header(TableReader& table) {
  if (std::optional<FieldRow> header = table.skip_to_header(is_edge_header)) {
    return header;
  }
  TableReader ahead = table;
  const std::optional<FieldRow> first = ahead.next();
  const std::optional<FieldRow> second = ahead.next();
  const bool words_above_numbers = first && second && first->fields.size() >= 2 &&
                                   std::ranges::none_of(first->fields, is_number_field) &&
                                   is_number_field(second->fields.back()) &&
                                   (first->fields.size() > 2 || is_number_field(second->fields[0]));
  return words_above_numbers ? table.next() : std::nullopt;
}

/// For a table without one: the ends, and a cost if the first row has a third field.
FieldRow assumed_edge_header(TableReader table) {
  const std::optional<FieldRow> first = table.next();
  const bool has_cost = first && first->fields.size() > 2 && !first->fields[2].empty();
  return has_cost ? FieldRow{{"source", "target", "weight"}} : FieldRow{{"source", "target"}};
}

GraphDraft read_edge_list(const GraphFile& file, Notices& notices) {
  const auto source = file.text();
  TableReader table(source);
  const std::optional<FieldRow> own = take_edge_header(table);
  const FieldRow header = own ? *own : assumed_edge_header(table);
  const std::optional<FieldRow> first = own ? own : TableReader(table).next();
  if (first && !is_edge_header(*first) && find_column(*first, "source target from to") &&
      find_column(*first, usual_cost_names) && first->fields.size() == 2) {
    throw InputError({source, first->line},
                     "the header names only one end of an edge; write it as source,target,weight");
  }
  const bool named = is_edge_header(header);
  const std::size_t from = named ? find_column(header, from_columns).value_or(0) : 0;
  const std::size_t to = named ? find_column(header, to_columns).value_or(1) : 1;
  std::vector<std::string> others;
  for (std::size_t column = 0; column < header.fields.size(); ++column) {
    if (column != from && column != to && !header.fields[column].empty()) {
      others.push_back(header.fields[column]);
    }
  }
  const std::string cost_name = EdgeCosts(file, others, notices).name();
  const auto cost_column = std::ranges::find(header.fields, cost_name) - header.fields.begin();

  GraphDraft draft;
  while (const std::optional<FieldRow> row = table.next()) {
    table.check_width(*row, header.fields.size());
    const std::vector<std::string>& fields = row->fields;
    const auto add_edge = [&] {
      draft.builder.add({draft.builder.node(fields[from]), draft.builder.node(fields[to]),
                         cost_name.empty()
                             ? trace::unit_cost
                             : read_graph_cost(with_decimal_point(fields[cost_column])),
                         file.both_ways(true)});
    };
    placing_faults([&] { return Location{source, row->line}; }, add_edge);
  }
  if (!own && cost_name.empty() && !draft.builder.edges().empty()) {
    notices.note("the first row of the edge list is read as an edge; a header is source,target");
  }
  if (!file.directed) {
    notices.note("each edge of the list runs both ways; set graph.directed to true for one way");
  }
  return draft;
}

/// Without a header, a table of cells or a puzzle's tiles could pass for edges. But cells repeat
/// side by side, and tiles never repeat at all.
bool looks_like_edges(TableReader& table) {
  std::set<std::string> seen;
  std::size_t fields = 0;
  bool all_numbers = true;
  while (const std::optional<FieldRow> row = table.next()) {
    const std::vector<std::string>& edge = row->fields;
    const auto is_symbol = [](const std::string& name) {
      return name.find_first_not_of(".#_*%@+-|") == std::string::npos;
    };
    if (edge.size() < 2 || edge.size() > 3 || edge[0] == edge[1] || is_symbol(edge[0]) ||
        is_symbol(edge[1]) || (edge.size() == 3 && !is_number_field(edge[2]))) {
      return false;
    }
    seen.insert(edge.begin(), edge.end());
    fields += edge.size();
    all_numbers = all_numbers && std::ranges::all_of(edge, is_number_field);
  }
  return seen.size() > 2 && (!all_numbers || seen.size() < fields);
}

bool is_edge_list(const FileHead& head) {
  if (head.extension == ".edges" || head.extension == ".edgelist") {
    return true;
  }
  if (head.extension != ".csv" && head.extension != ".tsv" && head.extension != ".txt") {
    return false;
  }
  // The last line of a head may be cut short.
  TableReader table(
      std::make_shared<Source>(Source{"", head.text.substr(0, head.text.rfind('\n'))}));
  try {
    const std::optional<FieldRow> header = take_edge_header(table);
    return (header && is_edge_header(*header)) || looks_like_edges(table);
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

extern const GraphFormat edge_list_format{
    .recognises = is_edge_list, .read = read_edge_list, .extensions = ".csv .tsv"};

}  // namespace pathreel::worlds
