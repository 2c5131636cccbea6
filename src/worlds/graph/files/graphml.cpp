#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <pugixml.hpp>
#include <utility>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "worlds/graph/files/graph_file.hpp"

// GraphML, and what OSMnx keeps in it: http://graphml.graphdrawing.org/specification.html
namespace pathreel::worlds {
namespace {

/// The attributes that the file declares for one kind of element.
class GraphmlKeys {
 public:
  GraphmlKeys(const pugi::xml_node& root, std::string_view element) {
    for (const pugi::xml_node key : root.children("key")) {
      const std::string_view owner = key.attribute("for").as_string("all");
      const std::string name = key.attribute("attr.name").as_string(key.attribute("id").value());
      if (owner != element && owner != "all") {
        continue;
      }
      name_of_id_[key.attribute("id").value()] = name;
      if (std::ranges::count(names_, name) == 0) {
        names_.push_back(name);
      }
      if (!key.child("default").empty()) {
        defaults_.push_back({name, std::string(trim(key.child_value("default")))});
      }
    }
  }

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

  /// The element's own values come before the defaults, and so are found first.
  [[nodiscard]] GraphAttributes of(const pugi::xml_node& element) const {
    GraphAttributes attributes;
    for (const pugi::xml_node data : element.children("data")) {
      const auto name = name_of_id_.find(data.attribute("key").value());
      if (name == name_of_id_.end()) {
        throw InputError(fmt::format("the key {} is not declared for this {}; add its <key>",
                                     in_quotes(data.attribute("key").value()), element.name()));
      }
      attributes.push_back({name->second, std::string(trim(data.child_value()))});
    }
    attributes.insert(attributes.end(), defaults_.begin(), defaults_.end());
    return attributes;
  }

 private:
  std::map<std::string, std::string> name_of_id_;
  std::vector<std::string> names_;
  GraphAttributes defaults_;
};

/// OSMnx writes the values of ways that it has joined as a Python list. This is the first.
std::string first_osmnx_value(const std::string* text) {
  if (text == nullptr || !(text->starts_with("['") || text->starts_with("[\""))) {
    return text == nullptr ? "" : *text;
  }
  return text->substr(2, text->find((*text)[1], 2) - 2);
}

/// The inner points of "LINESTRING (x y, x y)", in order from the end that is at `from`.
std::vector<GraphPoint> read_bends(std::string_view line, const GraphPoint& from) {
  const std::size_t open = line.find('(');
  std::vector<GraphPoint> points;
  for (const std::string_view pair : split(line.substr(open + 1, line.find(')') - open - 1), ',')) {
    const std::vector<std::string_view> numbers = split_words(pair);
    if (numbers.size() < 2 || !line.starts_with("LINESTRING")) {
      throw InputError("this edge's geometry is no line; write it as LINESTRING (x y, x y)");
    }
    points.push_back(read_graph_place(numbers[0], numbers[1]));
  }
  const auto gap = [&](const GraphPoint& end) {
    return std::abs(end.x - from.x) + std::abs(end.y - from.y);
  };
  if (gap(points.back()) < gap(points.front())) {
    std::ranges::reverse(points);
  }
  return points.size() > 2 ? std::vector(points.begin() + 1, points.end() - 1)
                           : std::vector<GraphPoint>();
}

class GraphmlReader {
 public:
  GraphmlReader(const GraphFile& file, const pugi::xml_node& root, Notices& notices)
      : file_(&file),
        node_keys_(root, "node"),
        edge_keys_(root, "edge"),
        costs_(file, edge_keys_.names(), notices) {
    const GraphAttributes facts = GraphmlKeys(root, "graph").of(root.child("graph"));
    const std::string* crs = find_attribute(facts, "crs");
    in_degrees_ = crs != nullptr && (lower(*crs).find("epsg:4326") != std::string::npos ||
                                     crs->find("proj=longlat") != std::string::npos);
    draft_.geographic = in_degrees_;
    is_streets_ = crs != nullptr && std::ranges::count(edge_keys_.names(), "osmid") > 0;
    if (is_streets_) {
      draft_.geography.credit = openstreetmap_credit;
      draft_.geography.unit = costs_.name() == "length"        ? CostUnit::metres
                              : costs_.name() == "travel_time" ? CostUnit::seconds
                                                               : CostUnit::none;
    }
  }

  void add_node(const pugi::xml_node& node) {
    const std::string_view id = node.attribute("id").value();
    if (draft_.builder.find(id)) {
      throw InputError(fmt::format("the node {} is repeated; keep one", in_quotes(id)));
    }
    draft_.describe_node(id, node_keys_.of(node));
  }

  void add_edge(const pugi::xml_node& edge) {
    const GraphAttributes attributes = edge_keys_.of(edge);
    const bool by_default = lower(edge.parent().attribute("edgedefault").value()) != "undirected";
    const trace::Node from = draft_.known_node(edge.attribute("source").value(), "the source");
    draft_.builder.add({from, draft_.known_node(edge.attribute("target").value(), "the target"),
                        costs_.read(attributes),
                        file_->both_ways(!edge.attribute("directed").as_bool(by_default))});
    if (is_streets_) {
      add_road(attributes, from);
    }
  }

  GraphDraft finish(Notices& notices) && {
    costs_.report(notices);
    return std::move(draft_);
  }

 private:
  void add_road(const GraphAttributes& edge, trace::Node from) {
    Road& road = draft_.geography.roads.emplace_back();
    road.name = first_osmnx_value(find_attribute(edge, "name"));
    road.kind = road_kind_of(first_osmnx_value(find_attribute(edge, "highway")));
    // The nodes of a projected graph may have degrees too, but its shapes do not.
    const std::string* line = find_attribute(edge, "geometry");
    const std::optional<GraphPoint>& place = draft_.builder.place_of(from);
    if (line != nullptr && place && in_degrees_ == draft_.geographic) {
      road.bends = read_bends(*line, *place);
    }
  }

  const GraphFile* file_;
  GraphmlKeys node_keys_;
  GraphmlKeys edge_keys_;
  EdgeCosts costs_;
  GraphDraft draft_;
  bool in_degrees_ = false;
  bool is_streets_ = false;
};

void parse_graphml(const std::shared_ptr<const Source>& source, pugi::xml_document& document) {
  const std::string& text = source->text;
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!result) {
    const bool closed = text.find("</graphml>") != std::string::npos;
    throw InputError(
        place_of_byte(source, std::min(static_cast<std::size_t>(result.offset),
                                       text.find_last_not_of(" \t\n"))),
        closed ? fmt::format("this is not sound XML: {}; mend it", lower(result.description()))
               : "the file ends before </graphml>; it may be cut off");
  }
  const auto graphs = document.child("graphml").children("graph");
  if (const auto count = std::distance(graphs.begin(), graphs.end()); count != 1) {
    throw InputError({source}, fmt::format("the file holds {} within <graphml>; give it one",
                                           counted(count, "graph")));
  }
}

GraphDraft read_graphml(const GraphFile& file, Notices& notices) {
  const auto source = file.text();
  refuse_too_many(occurrences(source->text, "<node "), max_graph_nodes, "node", source);
  refuse_too_many(occurrences(source->text, "<edge "), max_graph_edges, "edge", source);
  pugi::xml_document document;
  parse_graphml(source, document);
  pugi::xml_node element = document.child("graphml");
  const auto read = [&] {
    GraphmlReader reader(file, element, notices);
    // A node may hold a graph of its own, and an edge may come before its ends.
    std::vector<pugi::xml_node> graphs{element.child("graph")};
    for (std::size_t index = 0; index < graphs.size(); ++index) {
      for (const pugi::xml_node node : graphs[index].children("node")) {
        check_interrupt();
        reader.add_node(element = node);
        if (!node.child("graph").empty()) {
          graphs.push_back(node.child("graph"));
        }
      }
    }
    for (const pugi::xml_node& graph : graphs) {
      if (element = graph.child("hyperedge"); !element.empty()) {
        throw InputError("a hyperedge cannot be searched; give edges with two ends");
      }
      for (const pugi::xml_node edge : graph.children("edge")) {
        check_interrupt();
        reader.add_edge(element = edge);
      }
    }
    return std::move(reader).finish(notices);
  };
  return placing_faults(
      [&] { return place_of_byte(source, static_cast<std::size_t>(element.offset_debug())); },
      read);
}

}  // namespace

extern const GraphFormat graphml_format{
    .recognises =
        [](const FileHead& head) {
          return head.extension == ".graphml" || head.text.find("<graphml") != std::string::npos;
        },
    .read = read_graphml};

}  // namespace pathreel::worlds
