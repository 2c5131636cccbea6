#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

#include "support/lesson.hpp"

namespace pathreel::test {
namespace {

using testing::ElementsAre;
using trace::Node;

/// Three towns in a row, which have names but no columns or rows.
class Towns final : public trace::World {
 public:
  std::string_view kind() const override { return "towns"; }
  trace::WorldTraits traits() const override { return {.is_map = true, .has_costs = true}; }
  std::optional<Size> size() const override { return {}; }
  std::string_view node_noun() const override { return "town"; }
  std::size_t node_count(const trace::Run& /*run*/) const override { return 3; }
  std::string node_name(Node node) const override {
    return std::array{"Ash", "Bay", "Cove"}.at(node);
  }
  PlaceName resolve_highlight(const PlaceName& typed, const Location& /*where*/) const override {
    return std::get<std::string>(typed) == "cove" ? "Cove" : "nowhere";
  }
  Node start_node() const override { return 1; }
  std::vector<Node> goal_nodes() const override { return {2}; }
  bool is_goal(const trace::Run& /*run*/, Node node) const override { return node == 2; }

  // A timeline has no need of these.
  bool equals(const World& /*other*/) const override { unused(); }
  std::optional<std::string> difference(const World& /*other*/) const override { unused(); }
  trace::SharedWorld copy() const override { unused(); }
  std::string summary() const override { unused(); }
  std::string node_text(const trace::Run& /*run*/, Node /*node*/) const override { unused(); }
  std::optional<std::vector<trace::NextNode>> next_nodes(const trace::Run& /*run*/,
                                                         Node /*node*/) const override {
    return {};
  }
  const trace::WorldRecords& records() const override { unused(); }
  void price_path(trace::Result& /*result*/, bool /*any_angle*/) const override { unused(); }

 private:
  [[noreturn]] static void unused() { throw std::logic_error("not asked by a timeline"); }
};

TEST(NamedNodes, AreCaptionedQuotedAskedForAndHighlighted) {
  // The cells of this corridor have the same numbers as the towns.
  Lesson lesson(R"(grid: {generator: empty, size: 3x1, start: [1, 0], goal: [2, 0]}
algorithms: [bfs]
look: {layout: explain}
cues:
  - {at: 0, say: "{start} to {goal}, {width} wide", highlight: [0, 0]}
  - {at: 1, quiz: next}
)");
  lesson.trace.problems.front().world = std::make_shared<const Towns>();
  lesson.output.storyboard.scenes.front().cues.front().highlight = {"cove"};

  const timeline::Moment opening = lesson.at_step(0);
  EXPECT_EQ(opening.say, "Bay to Cove, none wide");
  EXPECT_THAT(opening.highlights, ElementsAre(PlaceName("Cove")));
  EXPECT_EQ(lesson.at_step(1).panels.front().caption,
            "Expand Bay: nothing else is waiting. Add Ash and Cove to the queue.");

  const std::vector<timeline::Moment> frames = lesson.frames();
  const auto asking = std::ranges::find_if(
      frames, [](const timeline::Moment& moment) { return moment.question.has_value(); });
  ASSERT_NE(asking, frames.end());
  EXPECT_THAT(asking->question->ask, testing::StartsWith("Which node comes next?"));
  EXPECT_THAT(asking->highlights, ElementsAre(PlaceName("Ash"), PlaceName("Cove")));
}

}  // namespace
}  // namespace pathreel::test
