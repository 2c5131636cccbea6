#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "worlds/graph/files/graph_file.hpp"

// Two formats that count their nodes and edges, and then give each edge a line: that of the 9th
// DIMACS Challenge, and that of Sedgewick and Wayne's "Algorithms".
namespace pathreel::worlds {
namespace {

using LineWords = std::vector<std::string_view>;

/// Calls `visit` with the words of each line that has any, and gives its faults that line.
/// Returns the place of the last such line.
template <class Visit>
Location each_line_of_words(const std::shared_ptr<const Source>& source, const Visit& visit) {
  // No sound line is this long, and the words of an endless one would fill the memory.
  constexpr std::size_t longest_line = 1000;
  Location where{source};
  std::string_view rest = source->text;
  for (int line = 1; !rest.empty(); ++line) {
    const std::string_view text = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(text.size() + 1, rest.size()));
    if (const LineWords words = split_words(text.substr(0, longest_line)); !words.empty()) {
      check_interrupt();
      where.line = line;
      placing_faults([&] { return where; }, [&] { visit(words); });
    }
  }
  return where;
}

std::int64_t read_stated_count(std::string_view word, std::string_view what, std::size_t most) {
  const std::int64_t count = parse_integer(word).value_or(-1);
  if (count < 0 || count > static_cast<std::int64_t>(most)) {
    throw InputError(fmt::format("the number of {} cannot be {}; give a whole number up to {}",
                                 what, in_quotes(word),
                                 with_commas(static_cast<std::int64_t>(most))));
  }
  return count;
}

/// Nodes that are named by their numbers, and as many edges as the file says.
struct NumberedGraph {
  std::int64_t first;
  GraphDraft draft{};
  std::optional<std::int64_t> stated_edges{};

  [[nodiscard]] bool has_nodes() const { return !draft.builder.names().empty(); }

  void add_nodes(std::string_view count) {
    const std::int64_t nodes = read_stated_count(count, "nodes", max_graph_nodes);
    for (std::int64_t node = 0; node < nodes; ++node) {
      draft.builder.node(std::to_string(first + node));
    }
  }

  [[nodiscard]] trace::Node node(std::string_view word) const {
    const std::int64_t last = first + std::ssize(draft.builder.names()) - 1;
    const std::int64_t number = parse_integer(word).value_or(-1);
    if (number < first || number > last) {
      throw InputError(fmt::format("{} is not a node of the graph; use a number from {} to {}",
                                   in_quotes(word), first, last));
    }
    return static_cast<trace::Node>(number - first);
  }

  void check_edge_count(const Location& last_line) const {
    const std::int64_t found = std::ssize(draft.builder.edges());
    if (stated_edges && found != *stated_edges) {
      throw InputError(last_line,
                       fmt::format("the file promises {} and has {}; {}",
                                   counted(*stated_edges, "edge"), with_commas(found),
                                   found < *stated_edges ? "it may be cut off" : "mend its count"));
    }
  }
};

std::filesystem::path dimacs_places_file(const std::filesystem::path& file) {
  return std::filesystem::path(file).replace_extension(".co");
}

void read_dimacs_places(const std::shared_ptr<const Source>& source, NumberedGraph& graph) {
  // The Challenge's road maps come from the TIGER/Line files, in millionths of a degree.
  graph.draft.geographic = source->text.substr(0, 1000).find("TIGER") != std::string::npos;
  const double divisor = graph.draft.geographic ? 1e6 : 1;
  const Location last = each_line_of_words(source, [&](const LineWords& words) {
    if (words[0] == "v" && words.size() == 4) {
      const GraphPoint place = read_graph_place(words[2], words[3]);
      graph.draft.builder.place(graph.node(words[1]), {place.x / divisor, place.y / divisor});
    } else if (!words[0].starts_with('c') && words[0] != "p") {
      throw InputError("this is not a place; write it as v NODE X Y");
    }
  });
  if (const std::optional<trace::Node> node = graph.draft.builder.unplaced()) {
    throw InputError(
        last, fmt::format("the file gives no place for node {}; it may be cut off", *node + 1));
  }
}

GraphDraft read_dimacs(const GraphFile& file, Notices& /*notices*/) {
  NumberedGraph graph{.first = 1};
  graph.check_edge_count(each_line_of_words(file.text(), [&](const LineWords& words) {
    if (words[0].starts_with('c')) {
      return;
    }
    if (!graph.stated_edges) {
      if (words[0] != "p" || words.size() != 4) {
        throw InputError("a DIMACS graph begins with its counts; write them as p sp NODES EDGES");
      }
      graph.add_nodes(words[2]);
      graph.stated_edges = read_stated_count(words[3], "edges", max_graph_edges);
    } else if (words[0] == "a" && words.size() == 4) {
      graph.draft.builder.add({graph.node(words[1]), graph.node(words[2]),
                               read_graph_cost(words[3]), file.both_ways(false)});
    } else {
      throw InputError("this is not a whole edge; write it as a FROM TO COST");
    }
  }));
  std::error_code ignored;
  if (const auto places = dimacs_places_file(file.file.path); exists(places, ignored)) {
    read_dimacs_places(read_text(places, max_graph_file_bytes, file.file.where), graph);
  }
  return std::move(graph.draft);
}

bool is_dimacs(const FileHead& head) {
  return head.extension == ".gr" || ("\n" + head.text).find("\np sp ") != std::string::npos;
}

GraphDraft read_sedgewick(const GraphFile& file, Notices& notices) {
  // Only its name tells whether such a file is directed: tinyEWG and tinyG, but tinyEWD and tinyDG.
  const std::string stem = file.file.path.stem().string();
  const bool undirected = stem.ends_with('G') && !stem.ends_with("DG") && !stem.ends_with("DAG");
  if (!file.directed) {
    notices.note(undirected ? "each edge runs both ways; set graph.directed to true for one way"
                            : "each edge runs one way; set graph.directed to false for both ways");
  }
  NumberedGraph graph{.first = 0};
  std::size_t width = 0;
  graph.check_edge_count(each_line_of_words(file.text(), [&](const LineWords& words) {
    if (!graph.has_nodes()) {
      graph.add_nodes(words[0]);
      return;
    }
    if (words.size() == 1 && width == 0 && !graph.stated_edges) {
      graph.stated_edges = read_stated_count(words[0], "edges", max_graph_edges);
      return;
    }
    width = width == 0 ? std::clamp<std::size_t>(words.size(), 2, 3) : width;
    if (words.size() != width) {
      throw InputError(fmt::format("this is not a whole edge; write it as FROM TO{}",
                                   width == 3 ? " COST" : ""));
    }
    graph.draft.builder.add({graph.node(words[0]), graph.node(words[1]),
                             width == 3 ? read_graph_cost(words[2]) : trace::unit_cost,
                             file.both_ways(undirected)});
  }));
  return std::move(graph.draft);
}

/// A puzzle's file also begins with one number, but its tiles are higher than that. A table of
/// cells under its size has just 0 and 1.
bool is_sedgewick(const FileHead& head) {
  std::vector<LineWords> lines;
  for (const std::string_view line : split(head.text, '\n')) {
    if (!trim(line).empty()) {
      lines.push_back(split_words(line));
    }
  }
  if (lines.size() < 2 || lines[0].size() != 1 || !parse_integer(lines[0][0])) {
    return false;
  }
  const bool counts_edges = lines[1].size() == 1 && parse_integer(lines[1][0]);
  const auto edges = std::span(lines).subspan(counts_edges ? 2 : 1);
  if (edges.empty() || edges[0].size() < 2 || edges[0].size() > 3) {
    return false;
  }
  double highest_end = 0;
  bool has_fraction = false;
  for (const LineWords& edge : edges) {
    for (const std::string_view end :
         std::span(edge).first(std::min<std::size_t>(edge.size(), 2))) {
      highest_end = std::max(highest_end, parse_number(end).value_or(0));
    }
    has_fraction = has_fraction || (parse_number(edge.back()) && !parse_integer(edge.back()));
  }
  return has_fraction ||
         (highest_end > 1 && (counts_edges || highest_end < parse_number(lines[0][0])));
}

}  // namespace

extern const GraphFormat dimacs_format{.recognises = is_dimacs,
                                       .read = read_dimacs,
                                       .has_attributes = false,
                                       .companion = dimacs_places_file};

extern const GraphFormat sedgewick_format{
    .recognises = is_sedgewick, .read = read_sedgewick, .has_attributes = false};

}  // namespace pathreel::worlds
