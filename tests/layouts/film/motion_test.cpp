#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "canvas/rasteriser.hpp"
#include "style/theme.hpp"
#include "support/layout_check.hpp"
#include "support/matchers.hpp"
#include "support/painted_scenario.hpp"

namespace pathreel::test {
namespace {

/// In its third step, Dijkstra's algorithm finds a cheaper way to C, which climbs past B.
const std::string climbing =
    "graph: {edges: [S -- A: 1, S -- B: 4, S -- C: 9, A -- C: 1, B -- G: 9, C -- G: 3], start: S, "
    "goal: G}\n"
    "algorithms: [dijkstra]\nlook: {layout: explain, search_tree: false, hide: [pseudocode]}\n"
    "video: {size: 960x540}\n";

const std::string on_a_grid =
    "grid: {generator: city, size: 8}\nalgorithms: [astar]\nlook: {layout: explain}\n"
    "video: {size: 640x360, fps: 15}\n";

/// The frames in which an event is taking effect.
std::vector<std::int64_t> frames_moved_by(const PaintedScenario& painted, std::size_t event) {
  std::vector<std::int64_t> frames;
  for (std::int64_t index = 0; index < painted.timeline->frame_count(); ++index) {
    const timeline::Position position = painted.timeline->frame(index).panels[0];
    if (position.events == event + 1 && position.settled < 1) {
      frames.push_back(index);
    }
  }
  return frames;
}

std::size_t nth_event(const trace::Run& run, trace::EventKind kind, int nth) {
  std::size_t index = 0;
  while (run.events.at(index).kind != kind || --nth > 0) {
    ++index;
  }
  return index;
}

/// The names in the frontier's table, or on their way from it, and where each is.
std::map<std::string, Point> row_names(const canvas::Picture& picture) {
  std::map<std::string, Point> names;
  for (const canvas::Item& item : picture.items) {
    const auto* text = std::get_if<canvas::Text>(&item.shape);
    if (text != nullptr && text->font.mono && text->align == canvas::Align::left) {
      names[text->text] = text->at;
    }
  }
  return names;
}

bool same_shapes(const canvas::Picture& a, const canvas::Picture& b) {
  return std::ranges::equal(a.items, b.items, [](const canvas::Item& x, const canvas::Item& y) {
    return x.shape == y.shape && x.clip == y.clip;
  });
}

TEST(Motion, AnImprovedRowClimbsPastTheOthers) {
  PaintedScenario painted(climbing);
  std::vector<int> climber;
  std::vector<int> passed;
  for (const std::int64_t index :
       frames_moved_by(painted, nth_event(painted.run(0), trace::EventKind::improve, 1))) {
    const std::map<std::string, Point> names = row_names(painted.frame(index));
    climber.push_back(names.at("C").y);
    passed.push_back(names.at("B").y);
  }
  ASSERT_GE(std::set(climber.begin(), climber.end()).size(), 6U);
  EXPECT_TRUE(std::ranges::is_sorted(climber, std::greater()));
  EXPECT_TRUE(std::ranges::is_sorted(passed));
  EXPECT_GT(climber.front(), passed.front());
  EXPECT_LT(climber.back(), passed.back());
}

TEST(Motion, ANewRowSlidesIntoItsPlace) {
  PaintedScenario painted(climbing);
  const std::vector<std::int64_t> frames =
      frames_moved_by(painted, nth_event(painted.run(0), trace::EventKind::push, 3));
  ASSERT_GE(frames.size(), 6U);
  const Point midway = row_names(painted.frame(frames[frames.size() * 2 / 3])).at("B");
  const Point end = row_names(painted.at_step(1)).at("B");
  EXPECT_EQ(midway.y, end.y);
  EXPECT_GT(midway.x, end.x);
}

TEST(Motion, TheChosenRowGoesToItsCell) {
  PaintedScenario painted(
      "grid: {map: \"S..\\n...\\n..G\"}\nalgorithms: [bfs]\nlook: {layout: explain}\n"
      "video: {size: 960x540}\n");
  const std::size_t event = nth_event(painted.run(0), trace::EventKind::expand, 2);
  const Point cell = painted.grid().point(painted.run(0).events[event].node);
  const std::string name = painted.grid().node_name(painted.run(0).events[event].node);
  const std::vector<std::int64_t> frames = frames_moved_by(painted, event);
  ASSERT_GE(frames.size(), 10U);
  EXPECT_EQ(row_names(painted.frame(frames.front())).at(name),
            row_names(painted.at_step(1)).at(name));

  const canvas::Picture last = painted.frame(frames.back());
  const canvas::Tiles& map = *maps_of(last).at(0);
  const Point at = row_names(last).at(name);
  EXPECT_EQ((Point{(at.x - map.origin.x) / map.pitch, (at.y - map.origin.y) / map.pitch}), cell);
  EXPECT_FALSE(row_names(painted.at_step(2)).contains(name));
}

TEST(Motion, ACellTurnsRedOnlyWhenItsRowArrives) {
  PaintedScenario painted(on_a_grid);
  const std::size_t event = nth_event(painted.run(0), trace::EventKind::expand, 2);
  const Point cell = painted.grid().point(painted.run(0).events[event].node);
  const auto is_red = [&](const canvas::Picture& picture) {
    const canvas::Tiles& map = *maps_of(picture).at(0);
    return map.tiles.at(cell.y * map.columns + cell.x).fill == style::make_theme({}).current;
  };
  const std::vector<std::int64_t> frames = frames_moved_by(painted, event);
  EXPECT_FALSE(is_red(painted.frame(frames.at(frames.size() / 2))));
  EXPECT_TRUE(is_red(painted.frame(frames.back() + 1)));
}

TEST(Motion, ACaptionHoldsBackWhatHasNotHappenedYet) {
  PaintedScenario painted(climbing);
  const auto is_hidden = [&](trace::EventKind kind, int nth) {
    const canvas::Picture picture =
        painted.frame(frames_moved_by(painted, nth_event(painted.run(0), kind, nth)).at(1));
    for (const canvas::Item& item : picture.items) {
      const auto* text = std::get_if<canvas::Text>(&item.shape);
      if (const std::size_t at = text != nullptr ? text->text.find("cheaper") : std::string::npos;
          at != std::string::npos) {
        return std::ranges::any_of(text->tints, [&](const auto& tint) {
          return tint.begin <= at && at < tint.end && tint.color == style::make_theme({}).panel;
        });
      }
    }
    ADD_FAILURE() << "no caption";
    return false;
  };
  EXPECT_TRUE(is_hidden(trace::EventKind::expand, 2));
  EXPECT_FALSE(is_hidden(trace::EventKind::improve, 1));
}

TEST(Motion, StopsAndEndsOnTheStillOfItsStep) {
  for (const std::string& yaml : {on_a_grid, climbing}) {
    PaintedScenario painted(yaml);
    int repeats = 0;
    int steps = 0;
    std::int64_t index = 0;
    for (; steps < 4; ++index) {
      const timeline::Moment moment = painted.timeline->frame(index);
      const timeline::Moment next = painted.timeline->frame(index + 1);
      repeats += moment == next ? 1 : 0;
      if (next.step > moment.step) {
        ++steps;
        EXPECT_TRUE(same_shapes(painted.frame(index), painted.at_step(moment.step)))
            << yaml << moment.step;
      }
    }
    EXPECT_GT(repeats, index / 2) << yaml;
  }
}

TEST(Motion, IsRedrawnInPartAsItIsInFullAndInAnyOrder) {
  for (const std::string& yaml : {on_a_grid, climbing}) {
    PaintedScenario in_order(yaml);
    PaintedScenario jumping(yaml);
    canvas::Rasteriser rasteriser(typesetter());
    for (std::int64_t index = 0, compared = 0; compared < 40; index += 3) {
      const timeline::Moment moment = in_order.timeline->frame(index);
      if (moment.panels[0].settled < 1) {
        ++compared;
        jumping.at_step(compared % 5);
        ASSERT_TRUE(copy_of(rasteriser.draw(in_order.frame(index))) ==
                    rasterise(jumping.frame(index), typesetter()))
            << yaml << index;
      }
    }
  }
}

TEST(Quiz, ItsChoicesCanBeClickedInTheFrontiersTable) {
  PaintedScenario painted(climbing + "cues: [{at: 1, quiz: next}]");
  std::int64_t index = 0;
  while (!painted.timeline->frame(index).question) {
    ++index;
  }
  const std::vector<std::string> choices = painted.timeline->frame(index).question->choices;
  const canvas::Picture picture = painted.frame(index);
  ASSERT_EQ(choices.size(), 3U);
  for (std::size_t choice = 0; choice < choices.size(); ++choice) {
    const Point at = row_names(picture).at(choices[choice]);
    std::vector<std::size_t> hit;
    for (const canvas::ChoiceArea& area : picture.choice_areas) {
      if (area.rect.contains({at.x, at.y + 8, 1, 1})) {
        hit.push_back(area.choice);
      }
    }
    EXPECT_THAT(hit, ElementsAre(choice));
  }
}

std::vector<std::string> texts_of_quiz(const std::string& yaml) {
  PaintedScenario painted(yaml + "cues: [{at: 1, quiz: next}]");
  std::int64_t index = 0;
  while (!painted.timeline->frame(index).question) {
    ++index;
  }
  return texts_of(painted.frame(index));
}

TEST(Quiz, GivesNoLetterToChoicesThatAreLetters) {
  const std::string lesson = "algorithms: [dijkstra]\nlook: {layout: explain}\n";
  EXPECT_THAT(texts_of_quiz(lesson + "graph: {edges: [S -- P: 1, S -- Q: 2, P -- G]}\n"),
              Not(Contains("A")));
  EXPECT_THAT(texts_of_quiz(lesson + "graph: {edges: [S -- Pa: 1, S -- Qu: 2, Pa -- G]}\n"),
              Contains("A").Times(2));
}

TEST(Quiz, LeavesTheLoopsHeadWhereOneLineOfCodeIsShown) {
  EXPECT_THAT(
      texts_of_quiz("graph: {example: romania}\nalgorithms: [astar]\nlook: {layout: explain}\n"),
      testing::AllOf(Contains("while frontier is not empty:"), Not(Contains("Pseudocode"))));
}

/// Where the first map is in each frame round the change to the second scene, and whether
/// anything is drawn over all of it.
struct SceneChange {
  std::vector<Rect> maps;
  bool veiled = false;
};

SceneChange scene_change(const std::string& scenes) {
  PaintedScenario painted(
      "grid: {generator: city, size: 6}\nsteps: 0..2\nvideo: {size: 1280x720}\nscenes: " + scenes);
  SceneChange change;
  for (std::int64_t index = 0; index < painted.timeline->frame_count(); ++index) {
    if (painted.timeline->frame(index).fade == 0) {
      continue;
    }
    Rect map;
    bool veiled = false;
    for (const canvas::Item& item : painted.frame(index).items) {
      if (const auto* tiles = std::get_if<canvas::Tiles>(&item.shape)) {
        map = area_of(*tiles);
        veiled = false;
      } else if (const auto* box = std::get_if<canvas::Box>(&item.shape)) {
        veiled = veiled || box->rect == Rect{0, 0, 1280, 720};
      }
    }
    change.maps.push_back(map);
    change.veiled = change.veiled || veiled;
  }
  return change;
}

TEST(Scenes, ThatExplainOneWorldKeepItInPlace) {
  const SceneChange change = scene_change(
      "[{algorithms: [bfs], look: {layout: explain}}, {algorithms: [astar], look: {layout: "
      "explain}}]");
  ASSERT_GE(change.maps.size(), 10U);
  EXPECT_THAT(change.maps, testing::Each(change.maps.front()));
  EXPECT_FALSE(change.veiled);
}

TEST(Scenes, FadeASearchFromTheWorldThatTheyKeep) {
  PaintedScenario painted(
      "grid: {map: S../.../..G}\nlook: {layout: explain}\nvideo: {size: 640x360}\nsteps: 0..3\n"
      "scenes: [{algorithms: [bfs]}, {algorithms: [astar]}]");
  std::vector<int> greens;
  for (std::int64_t index = 0; index < painted.timeline->frame_count(); ++index) {
    if (const timeline::Moment moment = painted.timeline->frame(index);
        moment.fade > 0 && moment.scene == 0) {
      const canvas::Picture picture = painted.frame(index);
      greens.push_back(maps_of(picture).back()->tiles.at(0).fill.green);
    }
  }
  EXPECT_GE(std::set(greens.begin(), greens.end()).size(), 5U);
  EXPECT_TRUE(std::ranges::is_sorted(greens, std::greater()));
}

TEST(Scenes, OfDifferentLayoutsLetTheWorldGlide) {
  const SceneChange change = scene_change(
      "[{algorithms: [bfs], look: {layout: explain}}, {algorithms: [bfs], look: {layout: bare}}]");
  const int whole = std::abs(change.maps.back().x - change.maps.front().x);
  ASSERT_GT(whole, 100);
  for (std::size_t i = 1; i < change.maps.size(); ++i) {
    EXPECT_LT(std::abs(change.maps[i].x - change.maps[i - 1].x), whole / 4) << i;
  }
  EXPECT_FALSE(change.veiled);
}

TEST(Scenes, OnDifferentWorldsFade) {
  EXPECT_TRUE(scene_change("[{algorithms: [bfs]}, {algorithms: [bfs], seed: 9}]").veiled);
}

}  // namespace
}  // namespace pathreel::test
