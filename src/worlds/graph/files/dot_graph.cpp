#include <fmt/format.h>
#include <graphviz/cgraph.h>

#include <algorithm>
#include <cstdio>
#include <mutex>
#include <new>
#include <utility>

#include "base/lazy_library.hpp"
#include "base/text.hpp"
#include "worlds/graph/files/graph_file.hpp"

// Graphviz's DOT language, read by its own parser.
namespace pathreel::worlds {
namespace {

const LazyLibrary& cgraph_library() {
  static const LazyLibrary library(PATHREEL_LIB_cgraph);
  return library;
}

#define CGRAPH(function) PATHREEL_LAZY(cgraph_library(), function)

using DotGraph = std::unique_ptr<Agraph_t, int (*)(Agraph_t*)>;

/// The parser is slow and cannot be interrupted, and `{a b c} -> {d e f}` makes many edges of few
/// words.
constexpr std::int64_t max_dot_objects = 500'000;

/// The file that is being parsed. The parser's callbacks take no pointer of ours.
struct DotParsing {
  std::FILE* stream = nullptr;
  std::string complaints;
  std::int64_t objects = 0;
};

DotParsing& dot_parsing() {
  static DotParsing parsing;
  return parsing;
}

/// Numbers nodes and edges as the parser's own function does. Past the limit it ends the input and
/// refuses further edges, which the parser then leaves out.
long number_dot_object(void* state, int kind, char* name, IDTYPE* id, int is_new) {
  static const auto number = CGRAPH(AgIdDisc)->map;
  DotParsing& parsing = dot_parsing();
  if (is_new != 0 && kind != AGRAPH && ++parsing.objects == max_dot_objects + 1) {
    std::fseek(parsing.stream, 0, SEEK_END);
  }
  return kind == AGEDGE && parsing.objects > max_dot_objects
             ? 0
             : number(state, kind, name, id, is_new);
}

/// Graphviz 13 forgets what it has read beyond a graph, so no read goes past a closing brace.
int read_to_brace(void* stream, char* buffer, int size) {
  int count = 0;
  for (int byte = 0; count < size && byte != '}';) {
    byte = std::getc(static_cast<std::FILE*>(stream));
    if (byte == EOF) {
      break;
    }
    buffer[count++] = static_cast<char>(byte);
  }
  return count;
}

Agdisc_t* dot_discipline() {
  static Agiddisc_t numbering = *CGRAPH(AgIdDisc);
  static Agiodisc_t reading = *CGRAPH(AgIoDisc);
  static Agdisc_t discipline = *CGRAPH(AgDefaultDisc);
  numbering.map = number_dot_object;
  reading.afread = read_to_brace;
  discipline.id = &numbering;
  discipline.io = &reading;
  return &discipline;
}

/// The complaint reads "Error: syntax error in line 3 near '}'", perhaps with more lines.
[[noreturn]] void refuse_dot(const std::shared_ptr<const Source>& source, std::string_view said) {
  said = said.substr(0, said.find('\n'));
  const std::size_t line_at = std::min(said.find(" in line "), said.size());
  const std::vector<std::string_view> after = split_words(said.substr(line_at));
  const int last_line = place_of_byte(source, source->text.find_last_not_of(" \t\n")).line;
  const auto line = after.size() > 2 ? parse_integer(after[2]) : std::nullopt;
  const Location where{source,
                       static_cast<int>(std::min<std::int64_t>(line.value_or(0), last_line))};
  if (const std::size_t near = said.find(" near "); near != std::string_view::npos) {
    const std::string_view word = said.substr(near + 6);
    const bool wrong_arrow = word == "'->'" || word == "'--'";
    throw InputError(where,
                     fmt::format("DOT cannot have {} here; {}", word,
                                 wrong_arrow ? "a digraph joins nodes with ->, a graph with --"
                                             : "check the line up to there"));
  }
  if (said.find("badly delimited number") != std::string_view::npos) {
    throw InputError(where, "DOT splits a name that begins with a digit; put it in double quotes");
  }
  throw InputError(where,
                   "the file ends inside its graph; it may be cut off, or lack a closing "
                   "quote or brace");
}

/// Before Graphviz 13 one scanner reads every file. It would go on counting lines, and a comment or
/// a quote that is still open would swallow the next file.
void reset_dot_scanner() {
#if PATHREEL_DOT_SCANNER_IS_SHARED
  CGRAPH(agreadline)(1);
  // No header declares this function.
  reinterpret_cast<int (*)()>(cgraph_library().symbol("aaglex_destroy"))();
#endif
}

DotGraph parse_dot(const std::shared_ptr<const Source>& source) {
  std::string text = source->text + '\n';
  const auto close = [](std::FILE* stream) { std::fclose(stream); };
  const std::unique_ptr<std::FILE, decltype(close)> stream(fmemopen(text.data(), text.size(), "r"));
  if (!stream) {
    throw std::bad_alloc();
  }
  const DotParsing& parsing = dot_parsing() = {stream.get()};
  const auto former_listener = CGRAPH(agseterrf)([](char* said) {
    dot_parsing().complaints += said;
    return 0;
  });
  const agerrlevel_t former_level = CGRAPH(agseterr)(AGWARN);
  std::vector<DotGraph> graphs;
  while (Agraph_t* graph = CGRAPH(agread)(stream.get(), dot_discipline())) {
    graphs.emplace_back(graph, CGRAPH(agclose));
  }
  reset_dot_scanner();
  CGRAPH(agseterr)(former_level);
  CGRAPH(agseterrf)(former_listener);
  if (parsing.objects > max_dot_objects) {
    throw InputError({source}, fmt::format("a DOT file holds at most {} nodes and edges together; "
                                           "give a larger graph as an edge list",
                                           with_commas(max_dot_objects)));
  }
  if (!parsing.complaints.empty()) {
    refuse_dot(source, parsing.complaints);
  }
  if (graphs.size() != 1) {
    throw InputError({source}, fmt::format("the file holds {}; give it one",
                                           counted(std::ssize(graphs), "graph")));
  }
  return std::move(graphs[0]);
}

std::vector<std::string> dot_attribute_names(Agraph_t* graph, int kind) {
  std::vector<std::string> names;
  for (Agsym_t* symbol = CGRAPH(agnxtattr)(graph, kind, nullptr); symbol != nullptr;
       symbol = CGRAPH(agnxtattr)(graph, kind, symbol)) {
    names.emplace_back(symbol->name);
  }
  return names;
}

GraphAttributes dot_attributes(void* object, std::vector<std::string>& names) {
  static const auto value_of = CGRAPH(agget);
  GraphAttributes attributes;
  for (std::string& name : names) {
    if (const char* text = value_of(object, name.data()); text != nullptr && *text != '\0') {
      attributes.push_back({name, text});
    }
  }
  return attributes;
}

/// The parser keeps no lines, so a faulty value is looked for in the text.
Location place_of_dot_value(const std::shared_ptr<const Source>& source, std::string_view name,
                            const GraphAttributes& attributes) {
  const auto value = std::ranges::find(attributes, name, &GraphAttribute::name);
  const std::size_t at =
      value == attributes.end()
          ? std::string::npos
          : source->text.find(value->text, source->text.find(name) + name.size());
  return at == std::string::npos ? Location{source} : place_of_byte(source, at);
}

/// An edge runs as Graphviz would draw its arrows.
GraphEdge dot_edge(Agedge_t* edge, const GraphAttributes& attributes, bool in_digraph,
                   const GraphDraft& draft) {
  static const auto name_of = CGRAPH(agnameof);
  GraphEdge read{draft.known_node(name_of(AGTAIL(edge)), "the end"),
                 draft.known_node(name_of(AGHEAD(edge)), "the end")};
  const std::string* dir = find_attribute(attributes, "dir");
  read.both_ways = dir == nullptr ? !in_digraph : *dir == "both" || *dir == "none";
  if (dir != nullptr && *dir == "back") {
    std::swap(read.from, read.to);
  }
  return read;
}

GraphDraft read_dot(const GraphFile& file, Notices& notices) {
  const auto source = file.text();
  const std::scoped_lock lock(graphviz_mutex());
  const DotGraph parsed = parse_dot(source);
  Agraph_t* graph = parsed.get();
  const auto next_node = CGRAPH(agnxtnode);
  const auto next_edge = CGRAPH(agnxtout);

  GraphDraft draft;
  std::vector<Agedge_t*> edges;
  std::vector<std::string> names = dot_attribute_names(graph, AGNODE);
  for (Agnode_t* node = CGRAPH(agfstnode)(graph); node != nullptr; node = next_node(graph, node)) {
    const GraphAttributes attributes = dot_attributes(node, names);
    placing_faults([&] { return place_of_dot_value(source, "pos", attributes); },
                   [&] { draft.describe_node(CGRAPH(agnameof)(node), attributes); });
    for (Agedge_t* edge = CGRAPH(agfstout)(graph, node); edge != nullptr;
         edge = next_edge(graph, edge)) {
      edges.push_back(edge);
    }
  }
  std::ranges::sort(edges, {}, [](Agedge_t* edge) -> std::uint64_t { return AGSEQ(edge); });

  names = dot_attribute_names(graph, AGEDGE);
  EdgeCosts costs(file, names, notices);
  const bool in_digraph = CGRAPH(agisdirected)(graph) != 0;
  for (Agedge_t* edge : edges) {
    const GraphAttributes attributes = dot_attributes(edge, names);
    GraphEdge read = dot_edge(edge, attributes, in_digraph, draft);
    read.both_ways = file.both_ways(read.both_ways);
    read.cost = placing_faults([&] { return place_of_dot_value(source, costs.name(), attributes); },
                               [&] { return costs.read(attributes); });
    draft.builder.add(read);
  }
  costs.report(notices);
  return draft;
}

#undef CGRAPH

}  // namespace

extern const GraphFormat dot_format{.recognises =
                                        [](const FileHead& head) {
                                          return head.extension == ".dot" ||
                                                 head.extension == ".gv" ||
                                                 trim(head.text).starts_with("digraph ") ||
                                                 trim(head.text).starts_with("graph {");
                                        },
                                    .read = read_dot};

}  // namespace pathreel::worlds
