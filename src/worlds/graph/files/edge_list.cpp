
#include <algorithm>
#include <set>
#include <utility>

#include "base/table_rows.hpp"
#include "base/text.hpp"
#include "worlds/graph/files/edge_header.hpp"
#include "worlds/graph/files/graph_file.hpp"

// A table with a row for each edge: its two ends, and perhaps its cost.
namespace pathreel::worlds {
namespace {

/// Whether the row could give the numbers of nodes and of edges, as in a programming contest.
bool could_be_counts(const FieldRow& row, TableReader below) {
  const std::int64_t nodes = parse_integer(row.fields.front()).value_or(0);
  const std::int64_t edges = parse_integer(row.fields.back()).value_or(0);
  if (row.fields.size() != 2 || edges < 2 || std::cmp_not_equal(edges, below.lines_left())) {
    return false;
  }
  while (const std::optional<FieldRow> edge = below.next()) {
    const auto is_beyond = [nodes](const std::string& end) {
      return parse_integer(end).value_or(1) > nodes;
    };
    if (edge->fields.size() < 2 || is_beyond(edge->fields[0]) || is_beyond(edge->fields[1])) {
      return false;
    }
  }
  return true;
}

/// What is wrong if the first row shows a table of another form, whose rows would pass for edges.
std::string_view other_form_of(const FieldRow& first, const TableReader& below) {
  const std::vector<std::string>& fields = first.fields;
  const auto opens_attributes = [](const std::string& field) {
    return field.find("{'") != std::string::npos;
  };
  if (std::ranges::any_of(fields, opens_attributes) || (fields.size() == 3 && fields[2] == "{}")) {
    return "these are NetworkX's attributes; save the graph with write_weighted_edgelist";
  }
  if (fields.size() != 2) {
    return {};
  }
  if (find_column(first, "source target from to") && find_column(first, usual_cost_names)) {
    return "the header names only one end of an edge; write it as source,target,weight";
  }
  if (const std::vector<std::string_view> words = split_words(fields[0]);
      words.size() == 3 && parse_integer(words[2]) && parse_integer(fields[1])) {
    return "spaces or the comma could part this row; write a cost as 1.5, or add a header";
  }
  if (could_be_counts(first, below)) {
    return "this row could count the nodes and edges; remove it, or put a header such as "
           "'source target' above it if it is an edge";
  }
  return {};
}

void refuse_other_forms(const std::shared_ptr<const Source>& source) {
  TableReader table(source);
  const bool is_matrix = is_named_matrix(table);
  if (const std::optional<FieldRow> first = table.next()) {
    const std::string_view fault =
        is_matrix ? "a matrix is not read; give a row for each edge, as from,to,cost"
                  : other_form_of(*first, table);
    if (!fault.empty()) {
      throw InputError({source, first->line}, std::string(fault));
    }
  }
}

GraphDraft read_edge_list(const GraphFile& file, Notices& notices) {
  const auto source = file.text();
  refuse_other_forms(source);
  TableReader table(source);
  const EdgeHeader header(table);
  refuse_too_many(table.lines_left(), max_graph_edges, "edge", source);
  const std::vector<std::string>& columns = header.columns();
  const std::size_t from = header.from();
  const std::size_t to = header.to();
  std::vector<std::string> others;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (column != from && column != to && !columns[column].empty()) {
      others.push_back(columns[column]);
    }
  }
  const std::string cost_name = EdgeCosts(file, others, notices).name();
  const auto cost_column = std::ranges::find(columns, cost_name) - columns.begin();

  GraphDraft draft;
  while (const std::optional<FieldRow> row = table.next()) {
    table.check_width(*row, columns.size());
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
  header.check_against(draft.builder, source);
  if (header.is_assumed() && cost_name.empty() && !draft.builder.edges().empty()) {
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
    return is_named_matrix(table) || EdgeHeader(table).names_ends() || looks_like_edges(table);
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

extern const GraphFormat edge_list_format{
    .recognises = is_edge_list, .read = read_edge_list, .extensions = ".csv .tsv"};

}  // namespace pathreel::worlds
