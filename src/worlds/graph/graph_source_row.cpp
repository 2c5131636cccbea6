#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/hashing.hpp"
#include "base/text.hpp"
#include "worlds/graph/files/graph_file.hpp"
#include "worlds/graph/sources/graph_ends.hpp"
#include "worlds/graph/sources/graph_generators.hpp"
#include "worlds/graph/sources/node_rows.hpp"
#include "worlds/graph/sources/romania.hpp"
#include "worlds/graph/sources/typed_graph.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::string_view graph_origin_keys = "edges file generator example";

constexpr auto graph_key_table = std::to_array<OptionSpec>({
    {"edges", OptionType::any, "", "a list, each as A -> B: 3, or A -- B: 3 for both ways"},
    {"file", OptionType::text, "",
     "a CSV, TSV, DOT, GraphML, JSON, DIMACS, Sedgewick or OpenStreetMap file"},
    {"generator", OptionType::choice, "", "what makes the graph from the seed", "planar tree"},
    {"example", OptionType::choice, "", "a graph that is built in", "romania"},
    {"nodes", OptionType::any, "", "places, as {S: [0, 0]} with y upward, or a CSV file of them"},
    {"start", OptionType::any, "", "the name of a node, or on a map {lat: 43.73, lon: 7.42}"},
    {"goal", OptionType::any, "", "a node as for start, or none"},
    {"goals", OptionType::any, "", "several nodes, in place of goal"},
    {"goal_order", OptionType::choice, "given", "the order of several goals",
     "given nearest best any"},
    {"cost", OptionType::text, "",
     "the attribute or column that holds the costs; for roads, distance or time"},
    {"directed", OptionType::flag, "", "whether the edges of a file run one way"},
    {"travel", OptionType::choice, "", "which roads are open; drive unless it is given",
     "drive walk"},
    {"bbox", OptionType::any, "", "the part of the roads to use, as [west, south, east, north]"},
    {"checksum", OptionType::text, "", "what xxh128sum must print for the file; a recipe sets it"},
});

constexpr auto graph_rival_keys = std::to_array<RivalKeys>({
    {"edges", "file generator example cost directed travel bbox checksum"},
    {"file", "edges generator example checksum"},
    {"generator", "edges file example cost directed travel bbox checksum"},
    {"example", "edges file generator cost directed travel bbox checksum"},
    {"goal", "goals"},
    {"goals", "goal"},
});

const GraphGenerator* generator_in(const Value& mapping) {
  const Value* name = mapping.find("generator");
  const auto table = graph_generator_table();
  const auto found =
      std::ranges::find(table, name != nullptr ? lower(name->text) : "", &GraphGenerator::name);
  return found == table.end() ? nullptr : &*found;
}

Options read_graph_keys(Value mapping, Errors& errors) {
  const auto refuse = [&](std::string_view key, std::string_view owner) {
    if (const Value* value = mapping.find(key)) {
      errors.add(value->where, fmt::format("'{}' goes only with {}; remove it", key, owner));
      mapping.erase(key);
    }
  };
  if (mapping.find("file") == nullptr) {
    for (const std::string_view key : {"cost", "directed", "travel", "bbox", "checksum"}) {
      refuse(key, "a file");
    }
  }
  const GraphGenerator* chosen = generator_in(mapping);
  const bool misspelt = chosen == nullptr && mapping.find("generator") != nullptr;
  std::vector<OptionSpec> keys(graph_key_table.begin(), graph_key_table.end());
  for (const GraphGenerator& generator : graph_generator_table()) {
    for (const OptionSpec& option : generator.options) {
      if (&generator == chosen || misspelt) {
        keys.push_back(option);
      } else {
        refuse(option.name, fmt::format("the generator {}", generator.name));
      }
    }
  }
  return {mapping, keys, "graph", errors};
}

class GraphSpec final : public WorldSpec {
 public:
  GraphSpec(const Value& mapping, const std::filesystem::path& folder, Errors& errors)
      : where_(mapping.where),
        options_(read_graph_keys(mapping, errors)),
        ends_(options_, errors),
        generator_(generator_in(mapping)) {
    if (options_.given("edges")) {
      typed_ = read_typed_edges(options_.value("edges"), errors);
    } else if (options_.given("file")) {
      file_.emplace(options_, folder, errors);
    }
    const Value& nodes = options_.value("nodes");
    if (nodes.is_scalar()) {
      node_file_ = {folder / nodes.text, nodes.where};
    } else if (!nodes.is_null()) {
      node_rows_ = read_typed_nodes(nodes, errors);
    }
  }

  [[nodiscard]] trace::SharedWorld build(std::uint64_t seed, bool /*keep_carving*/,
                                         Notices& notices) const override {
    GraphDraft draft = draft_of_source(seed, notices);
    const std::string own_start = draft.start;
    const std::string own_goal = draft.goal;
    const auto own_estimates = own_goal.empty() ? decltype(draft.estimates)() : draft.estimates;
    add_node_rows(node_file_ ? read_node_file(*node_file_) : node_rows_, draft, notices);
    const bool keeps_own_estimates = !own_goal.empty() && draft.estimates == own_estimates;

    Graph graph = placing_faults([&] { return file_ ? file_->file.where : where_; },
                                 [&] { return std::move(draft).finish(notices); });
    warn_of_costs_in_names(options_.value("edges"), graph, notices);
    ends_.apply(graph, own_start, own_goal, notices);
    if (keeps_own_estimates && graph.goals != std::vector{graph.node(own_goal)}) {
      graph.heuristic.clear();
    }
    if (generator_ != nullptr && generator_->add_heuristic != nullptr && graph.heuristic.empty() &&
        !graph.goals.empty()) {
      generator_->add_heuristic(graph);
    }
    return trace::share(std::move(graph));
  }

  [[nodiscard]] Value resolved(const trace::World& built, bool standalone) const override {
    const Graph& graph = graph_of(built);
    Value mapping = Value::map();
    if (!standalone || files().empty() || generator_ != nullptr ||
        !write_typed_graph(graph, mapping)) {
      mapping = options_.resolved();
      if (standalone && file_) {
        mapping.set("checksum", Value::string(hash_file(file_->file.path)));
      }
    }
    if (graph.goals.size() < 2) {
      mapping.erase("goal_order");
    }
    // A generator's own ends follow its size and seed, and must still do so after a `--set`.
    if (generator_ == nullptr) {
      mapping.erase("goal");
      mapping.erase("goals");
      write_graph_ends(graph, mapping);
    }
    return mapping;
  }

  [[nodiscard]] std::vector<std::filesystem::path> files() const override {
    std::vector<std::filesystem::path> paths;
    if (file_) {
      paths = files_of(*file_);
    }
    if (node_file_) {
      paths.push_back(node_file_->path);
    }
    return paths;
  }

 private:
  void check_checksum(const NamedFile& file) const {
    if (!options_.given("checksum") || hash_file(file.path) == lower(options_.text("checksum"))) {
      return;
    }
    std::error_code ignored;
    throw InputError(
        options_.where("checksum"),
        fmt::format(
            exists(file.path, ignored)
                ? fmt::runtime("'{}' is not the file with this checksum; put that one there, or "
                               "set graph.file to use another")
                : fmt::runtime(
                      "the graph is not carried here, and its file '{}' is missing; put it there"),
            file.path.string()));
  }

  [[nodiscard]] GraphDraft draft_of_source(std::uint64_t seed, Notices& notices) const {
    if (generator_ != nullptr) {
      Random random(seed);
      GraphDraft draft = generator_->generate(options_, random);
      draft.generator = generator_->name;
      return draft;
    }
    if (file_) {
      check_checksum(file_->file);
      return read_graph_file(*file_, notices);
    }
    return typed_ ? *typed_ : romania();
  }

  Location where_;
  Options options_;
  GraphEnds ends_;
  const GraphGenerator* generator_;
  std::optional<GraphDraft> typed_;
  std::optional<GraphFile> file_;
  std::optional<NamedFile> node_file_;
  std::vector<NodeRow> node_rows_;
};

std::shared_ptr<const WorldSpec> read_graph_spec(const Value& graph,
                                                 const std::filesystem::path& folder,
                                                 Errors& errors) {
  const Value mapping = with_lower_keys(graph);
  if (has_one_origin(mapping, "graph", graph_origin_keys, "{example: romania}", errors)) {
    return std::make_shared<GraphSpec>(mapping, folder, errors);
  }
  // A misspelt source is the likely cause, and this names it.
  if (mapping.is_map()) {
    read_graph_keys(mapping, errors);
  }
  return nullptr;
}

/// Searches that count moves say little about roads, and a map wants room.
std::string_view lineup_for_roads(const Value& mapping) {
  const Value* file = mapping.find("file");
  return file != nullptr && is_osm_file_name(file->text) ? "dijkstra astar" : "";
}

std::vector<GeneratorInfo> graph_generator_infos() {
  std::vector<GeneratorInfo> infos;
  for (const GraphGenerator& generator : graph_generator_table()) {
    infos.push_back({generator.name, generator.summary, generator.options});
  }
  return infos;
}

}  // namespace

extern const WorldSource graph_source{
    .help = "named nodes and edges, in place of grid",
    .keys = [] { return std::span<const OptionSpec>(graph_key_table); },
    .generators = graph_generator_infos,
    .read = read_graph_spec,
    .origin_keys = graph_origin_keys,
    .replacing_keys = graph_origin_keys,
    .node_keys = "start goal goals nodes",
    .rival_keys = graph_rival_keys,
    .block_keys = "",
    .name_keys = "edges nodes heuristic",
    .schema_shapes =
        "{edges: {type: array, items: {type: [string, object], additionalProperties: {type: "
        "[number, string]}}}, nodes: {type: [object, array, string]}, goals: {type: array}, "
        "bbox: {type: array, items: {type: number}, minItems: 4, maxItems: 4}}",
    .match_file = match_graph_file,
    .is_export = [](const Value& document) { return document.find("neighbours") != nullptr; },
    .names_nodes = true,
    .own_lineup = lineup_for_roads,
};

}  // namespace pathreel::worlds
