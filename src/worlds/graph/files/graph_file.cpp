#include "worlds/graph/files/graph_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/table_rows.hpp"
#include "base/text.hpp"

namespace pathreel::worlds {

extern const GraphFormat osm_format;
extern const GraphFormat dot_format;
extern const GraphFormat graphml_format;
extern const GraphFormat node_link_format;
extern const GraphFormat dimacs_format;
extern const GraphFormat sedgewick_format;
extern const GraphFormat edge_list_format;

namespace {

constexpr std::array graph_formats{&osm_format,       &dot_format,    &graphml_format,
                                   &node_link_format, &dimacs_format, &sedgewick_format,
                                   &edge_list_format};

const GraphFormat* recognised_graph_format(const FileHead& head) {
  const auto found = std::ranges::find_if(
      graph_formats, [&](const GraphFormat* format) { return format->recognises(head); });
  return found == graph_formats.end() ? nullptr : *found;
}

const GraphFormat& graph_format_of(const GraphFile& graph) {
  const FileHead head = head_of(graph.file.path);
  for (const GraphFormat* format : graph_formats) {
    if (std::ranges::count(split_words(format->extensions), head.extension) > 0) {
      return *format;
    }
  }
  const GraphFormat* format = recognised_graph_format(head);
  return format != nullptr ? *format : edge_list_format;
}

}  // namespace

GraphFile::GraphFile(const Options& options, const std::filesystem::path& folder, Errors& errors)
    : file{folder / options.text("file"), options.where("file")},
      cost(options.text("cost")),
      cost_where(options.where("cost")),
      roads(options, errors) {
  if (options.given("directed")) {
    directed = options.flag("directed");
  }
}

std::shared_ptr<const Source> GraphFile::text() const {
  return read_text(file.path, max_graph_file_bytes, file.where);
}

FileMatch match_graph_file(const FileHead& head) {
  const bool scenario = head.extension == ".yaml" || head.extension == ".yml";
  return !scenario && recognised_graph_format(head) != nullptr ? FileMatch::certain : FileMatch::no;
}

GraphDraft read_graph_file(const GraphFile& file, Notices& notices) {
  const GraphFormat& format = graph_format_of(file);
  if (!format.has_attributes && !file.cost.empty()) {
    throw InputError(file.cost_where, "this file has one cost for each edge; remove 'cost'");
  }
  if (&format != &osm_format && !file.roads.given.empty()) {
    throw InputError(
        file.roads.given_where,
        fmt::format("'{}' goes only with an OpenStreetMap file; remove it", file.roads.given));
  }
  return format.read(file, notices);
}

std::vector<std::filesystem::path> files_of(const GraphFile& file) {
  std::vector<std::filesystem::path> paths{file.file.path};
  std::error_code ignored;
  if (const auto companion = graph_format_of(file).companion;
      companion != nullptr && exists(companion(paths[0]), ignored)) {
    paths.push_back(companion(paths[0]));
  }
  return paths;
}

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string_view::npos;
       at = text.find(part, at + 1)) {
    ++count;
  }
  return count;
}

EdgeCosts::EdgeCosts(const GraphFile& file, std::span<const std::string> names, Notices& notices) {
  const FieldRow header{{names.begin(), names.end()}};
  if (!file.cost.empty()) {
    auto found = std::ranges::find(names, file.cost);
    if (found == names.end()) {
      found = std::ranges::find(names, column_name(file.cost), column_name);
    }
    if (found == names.end()) {
      throw InputError(file.cost_where,
                       fmt::format("the file's edges have no {}; {}", in_quotes(file.cost),
                                   suggest(file.cost, names)));
    }
    name_ = *found;
  } else if (const auto usual = find_column(header, usual_cost_names)) {
    name_ = names[*usual];
  } else if (!names.empty()) {
    notices.warn(
        fmt::format("the edges have no weight, cost, length, dist or distance, so each "
                    "costs 1; set graph.cost to take {}",
                    listing(names)));
  }
}

trace::Cost EdgeCosts::read(const GraphAttributes& edge) {
  const auto found = std::ranges::find(edge, name_, &GraphAttribute::name);
  if (name_.empty() || found == edge.end()) {
    ++lacking_;
    return trace::unit_cost;
  }
  return read_graph_cost(found->text);
}

void EdgeCosts::report(Notices& notices) const {
  if (!name_.empty() && lacking_ > 0) {
    notices.warn(fmt::format("{} is missing on {}, where the cost is taken to be 1",
                             in_quotes(name_), counted(lacking_, "edge")));
  }
}

}  // namespace pathreel::worlds
