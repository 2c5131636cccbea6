// A kind of world whose nodes are strings needs nothing of the trace module but a row.
#include "trace/world_records.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>

#include "base/json.hpp"
#include "support/files.hpp"
#include "trace/file/event_line.hpp"
#include "trace/file/field.hpp"
#include "trace/file/hashes.hpp"
#include "trace/file/line_writer.hpp"
#include "trace/made_traces.hpp"

namespace pathreel::trace {
namespace {

struct Towns final : World {
  std::vector<std::string> names;

  [[nodiscard]] std::string_view kind() const override { return "towns"; }
  [[nodiscard]] bool equals(const World& other) const override {
    return names == dynamic_cast<const Towns&>(other).names;
  }
  [[nodiscard]] std::optional<std::string> difference(const World& /*other*/) const override {
    return {};
  }
  [[nodiscard]] SharedWorld copy() const override { return share(*this); }
  [[nodiscard]] WorldTraits traits() const override { return {.is_map = true}; }
  [[nodiscard]] std::string summary() const override { return "towns"; }
  [[nodiscard]] std::optional<Size> size() const override { return {}; }
  [[nodiscard]] std::string_view node_noun() const override { return "town"; }
  [[nodiscard]] std::size_t node_count(const Run& /*run*/) const override { return names.size(); }
  [[nodiscard]] std::string node_name(Node node) const override { return names[node]; }
  [[nodiscard]] std::string node_text(const Run& /*run*/, Node node) const override {
    return names[node];
  }
  [[nodiscard]] Node start_node() const override { return 0; }
  [[nodiscard]] std::vector<Node> goal_nodes() const override { return {1}; }
  [[nodiscard]] bool is_goal(const Run& /*run*/, Node node) const override { return node == 1; }
  [[nodiscard]] std::optional<std::vector<NextNode>> next_nodes(const Run& /*run*/,
                                                                Node /*node*/) const override {
    return {};
  }
  [[nodiscard]] const WorldRecords& records() const override;
  void price_path(Result& result, bool /*any_angle*/) const override {
    result.moves = std::ssize(result.path) - 1;
  }
};

const std::vector<std::string>& town_names(const World& world) {
  return dynamic_cast<const Towns&>(world).names;
}

struct TownsReader final : WorldReader {
  explicit TownsReader(const file::Field& field) {
    for (const file::Field& name : field.items()) {
      towns.names.push_back(name.text());
    }
  }
  SharedWorld finish() override { return share(towns); }
  Towns towns;
};

struct TownNodes final : NodeReader, NodeWriter {
  explicit TownNodes(const World& world) : names(town_names(world)) {}

  const char* scan(const char* /*at*/, const char* /*end*/, Node& /*node*/) const override {
    return nullptr;
  }
  Node read(const file::Field& field) override {
    const auto town = std::ranges::find(names, field.text());
    if (town == names.end()) {
      field.refuse("a town");
    }
    return static_cast<Node>(town - names.begin());
  }
  [[nodiscard]] std::size_t room() const override { return 1000; }
  char* put(char* out, Node node) const override {
    return std::ranges::copy(json_string(names[node]), out).out;
  }
  void write_events(const Run& run, file::EventWriter& events,
                    file::LineWriter& /*lines*/) const override {
    for (const Event& event : run.events) {
      events.write_in_full(event);
    }
  }
  std::vector<std::string> names;
};

const WorldRecords towns_records{
    .key = "towns",
    .example = R"({"towns": ["A", "B"]})",
    .part_keys = {},
    .run_keys = {},
    .world_reader = [](const file::Field& field) -> std::unique_ptr<WorldReader> {
      return std::make_unique<TownsReader>(field);
    },
    .node_reader = [](const World& world, Run& /*run*/) -> std::unique_ptr<NodeReader> {
      return std::make_unique<TownNodes>(world);
    },
    .write_world =
        [](const World& world, file::LineWriter& lines) {
          lines.write_record("towns", file::compact_list(town_names(world), json_string));
        },
    .node_writer = [](const World& world) -> std::unique_ptr<NodeWriter> {
      return std::make_unique<TownNodes>(world);
    },
    .digest = [](const World& world,
                 file::Digester& digester) { digester.add(town_names(world).size()); }};

const WorldRecords& Towns::records() const { return towns_records; }

Trace read_towns(const std::string& text) {
  test::TempDir folder;
  return read_trace(folder.write("a.jsonl", text), std::array{&towns_records}, nullptr, {});
}

TEST(WorldRecords, ANewKindMayNameItsNodesWithLongStrings) {
  const std::string far = json_string(std::string(400, 'x') + " \"Vâlcea\"");
  const Trace typed =
      read_towns("{\"towns\": [\"010\", " + far + "]}\n{\"expand\": \"010\"}\n{\"push\": " + far +
                 ", \"g\": 2.5}\n{\"path\": [\"010\", " + far + "]}");
  EXPECT_THAT(typed.problems.at(0).runs.at(0).result.path, testing::ElementsAre(0, 1));
  const std::string written = bytes_of(typed);
  EXPECT_THAT(written, testing::HasSubstr("\n{\"push\":" + far + ",\"from\":\"010\",\"g\":2.5}\n"));
  EXPECT_TRUE(same_traces(read_towns(written), typed));
}

}  // namespace
}  // namespace pathreel::trace
