#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "worlds/graph/files/graph_file.hpp"

// The JSON of NetworkX's node_link_data, which D3 reads too.
namespace pathreel::worlds {
namespace {

struct NodeLinkItem {
  std::size_t offset;
  GraphAttributes attributes;
};

/// Keeps the members of each node and edge as text, and where each begins, which a parsed tree
/// would lose. A list becomes its items, parted by commas.
class NodeLinkEvents final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit NodeLinkEvents(std::shared_ptr<const Source> source)
      : source_(std::move(source)), stream_(source_->text) {}

  void parse() { nlohmann::json::sax_parse(stream_, this); }

  std::vector<NodeLinkItem> nodes;
  std::vector<NodeLinkItem> edges;
  bool directed = false;
  bool has_edges = false;

  bool null() override { return scalar(""); }
  bool boolean(bool flag) override {
    directed = directed || (flag && depth_ == 1 && section_ == "directed");
    return scalar(flag ? "true" : "false");
  }
  bool number_integer(number_integer_t number) override { return scalar(std::to_string(number)); }
  bool number_unsigned(number_unsigned_t number) override { return scalar(std::to_string(number)); }
  bool number_float(number_float_t /*number*/, const string_t& text) override {
    return scalar(text);
  }
  bool string(string_t& text) override { return scalar(text); }
  bool binary(binary_t& /*bytes*/) override { return true; }

  bool start_object(std::size_t /*members*/) override {
    check_interrupt();
    if (++depth_ == item_depth && items_ != nullptr) {
      items_->push_back({offset(), {}});
      refuse_too_many(nodes.size(), max_graph_nodes, "node", source_);
    }
    return true;
  }
  bool key(string_t& name) override {
    if (depth_ == 1) {
      section_ = name;
      items_ = nullptr;
    } else if (depth_ == item_depth && items_ != nullptr) {
      items_->back().attributes.push_back({name, ""});
    }
    return true;
  }
  bool end_object() override { return end_array(); }

  bool start_array(std::size_t /*items*/) override {
    refuse_if_item();
    if (++depth_ == 2 && (section_ == "nodes" || section_ == "edges" || section_ == "links")) {
      items_ = section_ == "nodes" ? &nodes : &edges;
      has_edges = has_edges || items_ == &edges;
    }
    return true;
  }
  bool end_array() override {
    --depth_;
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    const std::size_t last = source_->text.find_last_not_of(" \t\n");
    throw InputError(place_of_byte(source_, std::min(position - 1, last)),
                     position > source_->text.size()
                         ? "the file ends inside its JSON; it may be cut off"
                         : "this is not sound JSON; check the quotes, commas and brackets");
  }

 private:
  static constexpr int item_depth = 3;

  std::size_t offset() { return static_cast<std::size_t>(stream_.tellg()) - 1; }

  void refuse_if_item() {
    if (depth_ == item_depth - 1 && items_ != nullptr) {
      throw InputError(place_of_byte(source_, offset()),
                       R"(a node is written as {"id": "A"}, and an edge as {"source": "A", )"
                       R"("target": "B"}; write this one so)");
    }
  }

  bool scalar(const std::string& text) {
    refuse_if_item();
    if (depth_ >= item_depth && items_ != nullptr) {
      std::string& value = items_->back().attributes.back().text;
      value += value.empty() ? text : ", " + text;
    }
    return true;
  }

  std::shared_ptr<const Source> source_;
  std::istringstream stream_;
  int depth_ = 0;
  std::string section_;
  std::vector<NodeLinkItem>* items_ = nullptr;
};

std::vector<std::string> link_attribute_names(const std::vector<NodeLinkItem>& edges) {
  constexpr std::size_t most_names = 100;
  std::vector<std::string> names;
  for (const NodeLinkItem& edge : edges) {
    for (const GraphAttribute& attribute : edge.attributes) {
      const std::string& name = attribute.name;
      if (name != "source" && name != "target" && name != "key" && names.size() < most_names &&
          std::ranges::count(names, name) == 0) {
        names.push_back(name);
      }
    }
  }
  return names;
}

/// Where nodes have no `id`, an edge gives their places in the list.
trace::Node link_end(const GraphAttributes& edge, std::string_view key, bool by_place,
                     const GraphDraft& draft) {
  const std::string* name = find_attribute(edge, key);
  if (name == nullptr) {
    throw InputError(fmt::format("this edge has no '{}'; give it one", key));
  }
  const std::int64_t place = by_place ? parse_integer(*name).value_or(-1) : -1;
  return place >= 0 && place < std::ssize(draft.builder.names())
             ? static_cast<trace::Node>(place)
             : draft.known_node(*name, fmt::format("the {}", key));
}

GraphDraft read_node_link(const GraphFile& file, Notices& notices) {
  const auto source = file.text();
  refuse_too_many(occurrences(source->text, R"("source":)"), max_graph_edges, "edge", source);
  NodeLinkEvents json(source);
  json.parse();
  if (json.nodes.empty() || !json.has_edges) {
    throw InputError({source},
                     "this JSON lacks the list 'nodes', or 'edges' or 'links'; write it "
                     "with NetworkX's node_link_data");
  }
  GraphDraft draft;
  EdgeCosts costs(file, link_attribute_names(json.edges), notices);
  const bool by_place = find_attribute(json.nodes[0].attributes, "id") == nullptr;
  std::size_t offset = 0;
  const auto read = [&] {
    for (const NodeLinkItem& node : json.nodes) {
      offset = node.offset;
      const std::string* name = find_attribute(node.attributes, "id name");
      if (name != nullptr && draft.builder.find(*name)) {
        throw InputError(fmt::format("the node {} is repeated; keep one", in_quotes(*name)));
      }
      draft.describe_node(name != nullptr ? *name : "", node.attributes);
    }
    for (const NodeLinkItem& edge : json.edges) {
      offset = edge.offset;
      draft.builder.add({link_end(edge.attributes, "source", by_place, draft),
                         link_end(edge.attributes, "target", by_place, draft),
                         costs.read(edge.attributes), file.both_ways(!json.directed)});
    }
  };
  placing_faults([&] { return place_of_byte(source, offset); }, read);
  costs.report(notices);
  return draft;
}

/// A scenario may be JSON too, and have `nodes` and `edges` of its own.
bool is_node_link(const FileHead& head) {
  const auto has = [&](std::string_view key) {
    return head.text.find(fmt::format("\"{}\":", key)) != std::string::npos;
  };
  return head.extension == ".json" && !has("algorithms") && !has("neighbours") &&
         (has("multigraph") || has("links") || (has("source") && has("target")) ||
          (has("nodes") && has("id")));
}

}  // namespace

extern const GraphFormat node_link_format{
    .recognises = is_node_link, .read = read_node_link, .extensions = ".json"};

}  // namespace pathreel::worlds
