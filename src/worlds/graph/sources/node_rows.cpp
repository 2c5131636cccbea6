#include "worlds/graph/sources/node_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <unordered_map>
#include <utility>

#include "base/table_rows.hpp"
#include "base/text.hpp"
#include "worlds/graph/files/graph_file.hpp"
#include "worlds/graph/node_names.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::array<OptionSpec, 5> node_fact_keys{{{"x"}, {"y"}, {"lat"}, {"lon"}, {"h"}}};
constexpr std::string_view name_columns = "id name node label";

NodeRow read_typed_node(const Member& member, Errors& errors) {
  NodeRow row{member.key, {}, member.where};
  const Value& facts = member.value;
  if (facts.items.size() == 2) {
    row.attributes = {{"x", facts.items[0].text}, {"y", facts.items[1].text}};
  } else if (facts.is_map()) {
    const Value given = Options(facts, node_fact_keys, "a node", errors).resolved();
    for (const Member& fact : given.members) {
      row.attributes.push_back({fact.key, fact.value.text});
    }
  }
  const auto has = [&](std::string_view key) {
    return find_attribute(row.attributes, key) != nullptr;
  };
  if (!has("x lat h") || has("x") != has("y") || has("lat") != has("lon")) {
    errors.add(member.where,
               fmt::format("the node {} needs a place or an estimate; write it as [x, y], "
                           "{{lat: 43.7, lon: 7.4}} or {{x: 0, y: 1, h: 5}}",
                           in_quotes(member.key)));
  }
  return row;
}

bool is_node_header(const FieldRow& row) {
  const auto has = [&](std::string_view names) { return find_column(row, names).has_value(); };
  return (has("x") && has("y")) || (has("lat latitude") && has("lon lng long longitude")) ||
         (has(name_columns) && has("h heuristic pos"));
}

/// Refuses a row that would add a node, if a node without a row has nearly its name.
void refuse_misspelt_nodes(const std::vector<NodeRow>& rows, const GraphDraft& draft) {
  constexpr std::size_t most_checked = 20;
  std::unordered_map<std::string_view, int> lines;
  std::vector<const NodeRow*> strangers;
  for (const NodeRow& row : rows) {
    if (const auto [first, is_new] = lines.try_emplace(row.name, row.where.line); !is_new) {
      throw InputError(row.where, fmt::format("the node {} is repeated from line {}; keep one",
                                              in_quotes(row.name), first->second));
    }
    if (strangers.size() < most_checked && !row.attributes.empty() &&
        !draft.builder.find(row.name)) {
      strangers.push_back(&row);
    }
  }
  std::vector<std::string> rowless;
  std::ranges::copy_if(draft.builder.names(), std::back_inserter(rowless),
                       [&](const std::string& name) { return !lines.contains(name); });
  for (const NodeRow* row : strangers) {
    if (nearest_word(row->name, rowless) != nullptr) {
      throw InputError(row->where, unknown_node_message("the name", row->name, rowless));
    }
  }
}

}  // namespace

std::vector<NodeRow> read_typed_nodes(const Value& nodes, Errors& errors) {
  std::vector<NodeRow> rows;
  for (const Value& item : nodes.is_list() ? std::span(nodes.items) : std::span(&nodes, 1)) {
    if (!item.is_map()) {
      rows.push_back({item.text, {}, item.where});
    }
    for (const Member& member : item.members) {
      rows.push_back(read_typed_node(member, errors));
    }
  }
  return rows;
}

std::vector<NodeRow> read_node_file(const NamedFile& file) {
  const auto source = read_text(file.path, max_graph_file_bytes, file.where);
  TableReader table(source);
  FieldRow header{{"id", "x", "y"}};
  if (std::optional<FieldRow> own = table.skip_to_header(is_node_header)) {
    header = std::move(*own);
  }
  refuse_too_many(table.lines_left(), max_graph_nodes, "node", source);
  const std::size_t name_column = find_column(header, name_columns).value_or(0);
  std::vector<NodeRow> rows;
  while (std::optional<FieldRow> row = table.next()) {
    table.check_width(*row, header.fields.size());
    NodeRow& node = rows.emplace_back(NodeRow{row->fields[name_column], {}, {source, row->line}});
    for (std::size_t column = 0; column < header.fields.size(); ++column) {
      // The comma of a `pos` parts its two numbers.
      const std::string name = column_name(header.fields[column]);
      const std::string& field = row->fields[column];
      node.attributes.push_back({name, name == "pos" ? field : with_decimal_point(field)});
    }
  }
  if (rows.empty()) {
    throw InputError({source}, "the file has no nodes; give a row such as Arad,91,492 for each");
  }
  return rows;
}

void add_node_rows(const std::vector<NodeRow>& rows, GraphDraft& draft, Notices& notices) {
  refuse_misspelt_nodes(rows, draft);
  const std::size_t known = draft.builder.names().size();
  for (const NodeRow& row : rows) {
    placing_faults([&] { return row.where; },
                   [&] { draft.describe_node(row.name, row.attributes); });
  }
  const auto added = std::span(draft.builder.names()).subspan(known);
  if (!added.empty()) {
    notices.note(added.size() == 1
                     ? fmt::format("no edge touches the node {}", in_quotes(added[0]))
                     : fmt::format("no edge touches {}, such as {}",
                                   counted(std::ssize(added), "node"), in_quotes(added[0])));
  }
}

}  // namespace pathreel::worlds
