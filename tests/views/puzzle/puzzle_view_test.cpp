#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <set>

#include "puzzle_scene.hpp"
#include "support/layout_check.hpp"
#include "support/matchers.hpp"
#include "views/puzzle/shape/depth_histogram.hpp"
#include "views/puzzle/shape/tree_plan.hpp"

namespace pathreel::test {
namespace {

const std::string hard_board = "puzzle: {tiles: 7 2 4 / 5 0 6 / 8 3 1}\n";
const std::string easy_board = "puzzle: {tiles: 4 1 2 / 8 6 3 / 0 7 5}\n";

struct SeenTile {
  Rect rect;
  Color fill;
};

/// The large board's tiles: it is drawn first, as a tray and then a box and a number for each tile.
std::map<int, SeenTile> seen_tiles(const canvas::Picture& picture, int count = 8) {
  std::map<int, SeenTile> tiles;
  for (int i = 0; i < count; ++i) {
    const auto& box = std::get<canvas::Box>(picture.items.at(1 + 2 * i).shape);
    tiles[std::stoi(std::get<canvas::Text>(picture.items.at(2 + 2 * i).shape).text)] = {box.rect,
                                                                                        box.fill};
  }
  return tiles;
}

trace::Board seen_board(const canvas::Picture& picture) {
  const Rect tray = std::get<canvas::Box>(picture.items.at(0).shape).rect;
  trace::Board board(9);
  for (const auto& [number, tile] : seen_tiles(picture)) {
    const int column = (tile.rect.x + tile.rect.width / 2 - tray.x) * 3 / tray.width;
    const int row = (tile.rect.y + tile.rect.height / 2 - tray.y) * 3 / tray.height;
    board.at(row * 3 + column) = static_cast<std::uint8_t>(number);
  }
  return board;
}

/// The text that follows the figure's name.
std::string figure(const canvas::Picture& picture, const std::string& name) {
  const std::vector<std::string> texts = texts_of(picture);
  const auto found = std::find(texts.begin(), texts.end(), name);
  return found == texts.end() ? "" : *(found + 1);
}

int manhattan_distance(const trace::Board& board) {
  int sum = 0;
  for (int square = 0; square < 9; ++square) {
    const int home = board[square] - 1;
    sum += home < 0 ? 0 : std::abs(square % 3 - home % 3) + std::abs(square / 3 - home / 3);
  }
  return sum;
}

TEST(PuzzleView, ShowsTheBoardBeingExpandedWithItsFigures) {
  const PuzzleScene scene(hard_board + "algorithms: [astar]");
  EXPECT_EQ(seen_board(scene.draw(scene.at_step(0))), scene.puzzle().start);
  int step = 0;
  for (const trace::Event& event : scene.run().events) {
    if (event.kind != trace::EventKind::expand || ++step % 13 != 1) {
      continue;
    }
    const canvas::Picture picture = scene.draw(scene.at_step(step));
    const trace::Board board = seen_board(picture);
    const int g = static_cast<int>(event.g / trace::unit_cost);
    EXPECT_EQ(board, scene.run().boards[event.node]);
    EXPECT_EQ(figure(picture, "g"), std::to_string(g));
    EXPECT_EQ(figure(picture, "h"), std::to_string(manhattan_distance(board)));
    EXPECT_EQ(figure(picture, "f"), std::to_string(g + manhattan_distance(board)));
  }
  EXPECT_GT(step, 75);
}

TEST(PuzzleView, AtSpeedTheBoardChangesAtMostThreeTimesASecond) {
  const PuzzleScene scene(hard_board + "algorithms: [{use: astar, heuristic: misplaced}]");
  const auto view = paint::make_world_view(scene.context(), 0, {0, 0, 1600, 700});
  std::set<trace::Board> boards;
  for (int frame = 0; frame < 60; ++frame) {
    timeline::Moment moment = scene.at_step(1024 + frame * 10);
    moment.pace = 300;
    boards.insert(seen_board(scene.draw(*view, moment)));
  }
  EXPECT_THAT(boards.size(), testing::AllOf(testing::Ge(3U), testing::Le(6U)));
}

TEST(PuzzleView, TilesSlideHomeOneAtATime) {
  const PuzzleScene scene(easy_board + "algorithms: [astar]");
  const std::vector<trace::Node>& moves = scene.run().result.path;
  for (int move = 0; move < std::ssize(moves); ++move) {
    const auto before = seen_tiles(scene.draw(scene.solving(move)));
    const auto after = seen_tiles(scene.draw(scene.solving(move + 1)));
    const canvas::Picture sliding = scene.draw(scene.solving(move + 0.25));
    EXPECT_EQ(figure(sliding, "Move"), fmt::format("{} of {}", move + 1, moves.size()));
    for (const auto& [number, tile] : seen_tiles(sliding)) {
      const Rect from = before.at(number).rect;
      const Rect to = after.at(number).rect;
      EXPECT_EQ(from != to, number == static_cast<int>(moves[move]));
      EXPECT_NEAR(tile.rect.x, 0.75 * from.x + 0.25 * to.x, 0.5);
      EXPECT_NEAR(tile.rect.y, 0.75 * from.y + 0.25 * to.y, 0.5);
    }
  }
  const canvas::Picture solved = scene.draw(scene.solving(static_cast<double>(moves.size())));
  EXPECT_EQ(seen_board(solved), scene.puzzle().goal);
  EXPECT_EQ(figure(solved, "Home"), "8 of 8");
}

TEST(PuzzleView, TilesAtHomeDifferInBrightnessInEveryTheme) {
  for (const style::ThemeInfo& theme : style::themes()) {
    const PuzzleScene scene(
        fmt::format("puzzle: {{tiles: 1 2 3 / 4 5 6 / 0 7 8}}\nlook: {{theme: {}}}", theme.name));
    const auto tiles = seen_tiles(scene.draw(scene.at_step(0)));
    EXPECT_EQ(tiles.at(1).fill, tiles.at(6).fill);
    EXPECT_EQ(tiles.at(7).fill, tiles.at(8).fill);
    EXPECT_GE(wcag_contrast(tiles.at(6).fill, tiles.at(7).fill), 3) << theme.name;
  }
}

TEST(PuzzleView, ASmallSearchIsATreeWithAMarkForEachArrival) {
  const PuzzleScene scene(hard_board + "algorithms: [astar]");
  const canvas::Picture picture = scene.draw(scene.solving(0));
  const auto marks = std::count_if(
      picture.items.begin(), picture.items.end(),
      [](const canvas::Item& item) { return std::holds_alternative<canvas::Circle>(item.shape); });
  EXPECT_THAT(texts_of(picture), Contains("Search tree"));
  const std::vector<trace::Event>& events = scene.run().events;
  const auto improvements = std::count_if(
      events.begin(), events.end(),
      [](const trace::Event& event) { return event.kind == trace::EventKind::improve; });
  EXPECT_EQ(marks, scene.run().result.generated + improvements);
}

TEST(PuzzleView, TheSolutionIsOneUnbrokenLineInTheTree) {
  for (const char* algorithm :
       {"astar", "idastar", "greedy", "bidirectional-bfs", "bidirectional-astar"}) {
    const PuzzleScene scene(easy_board + fmt::format("algorithms: [{}]", algorithm));
    std::size_t edges = 0;
    for (const canvas::Item& item : scene.draw(scene.solving(0)).items) {
      const auto* lines = std::get_if<canvas::Lines>(&item.shape);
      edges += lines != nullptr && lines->color == scene.context().theme.path
                   ? lines->strokes.size()
                   : 0;
    }
    EXPECT_EQ(edges, scene.run().result.path.size()) << algorithm;
  }
}

TEST(PuzzleView, MarksOfATreeStayInsideAndApart) {
  const Rect box{10, 20, 900, 500};
  for (const char* algorithm : {"astar", "bfs", "dfs", "idastar", "bidirectional-bfs"}) {
    const PuzzleScene scene(hard_board +
                            fmt::format("algorithms: [{{use: {}, budget: 2000}}]", algorithm));
    for (const auto& phase :
         paint::puzzles::plan_phases(scene.context(), scene.puzzle(), scene.run(), box, true)) {
      const std::vector<canvas::Vec>& centres = phase.places.centres;
      for (std::size_t i = 0; i < centres.size(); ++i) {
        ASSERT_TRUE(
            box.inset(phase.mark.width / 2 - 1, phase.mark.height / 2 - 1)
                .contains({static_cast<int>(centres[i].x), static_cast<int>(centres[i].y), 0, 0}));
        ASSERT_TRUE(std::none_of(centres.data(), &centres[i], [&](canvas::Vec other) {
          return std::abs(other.x - centres[i].x) < phase.mark.width &&
                 std::abs(other.y - centres[i].y) < phase.mark.height;
        })) << algorithm;
      }
    }
  }
}

TEST(PuzzleView, ExplainNumbersTheBoardsAsCaptionsDo) {
  const PuzzleScene scene(hard_board + "algorithms: [astar]");
  const std::vector<std::string> texts = texts_of(scene.draw(scene.at_step(1), true));
  EXPECT_THAT(texts, IsSupersetOf({"Board 1, at step 1", "Search tree, with numbers and g + h"}));
  // The start and its four children each show eight tiles, a number and g + h.
  EXPECT_EQ(
      texts.end() - std::find(texts.begin(), texts.end(), "Search tree, with numbers and g + h"),
      1 + 5 * 10);
  // The start is the current board, which is drawn last.
  EXPECT_EQ(texts[texts.size() - 12], "5");
  EXPECT_EQ(texts[texts.size() - 2], "1");
  EXPECT_EQ(texts.back(), "0+14");
}

TEST(PuzzleView, SamplesCountTheSameAsEventsDo) {
  for (const char* algorithm : {"astar", "idastar", "dfs", "greedy"}) {
    const PuzzleScene scene(
        hard_board +
        fmt::format("algorithms: [{{use: {0}, record: 30}}, {0}]\nsearch: {{budget: 3000}}",
                    algorithm));
    paint::puzzles::DepthHistogram sampled(scene.run(0));
    paint::puzzles::DepthHistogram whole(scene.run(1));
    ASSERT_EQ(sampled.depths().count, whole.depths().count);
    ASSERT_EQ(sampled.estimates().count, whole.estimates().count);
    const trace::Sample& sample = scene.run(0).samples.at(scene.run(0).samples.size() / 2);
    sampled.seek(0, &sample);
    whole.seek(scene.at_step(sample.step).panels[1].events, nullptr);
    std::int64_t total = 0;
    for (int depth = 0; depth < whole.depths().count; ++depth) {
      for (int estimate = 0; estimate < whole.estimates().count; ++estimate) {
        ASSERT_EQ(sampled.count(depth, estimate), whole.count(depth, estimate)) << algorithm;
        total += whole.count(depth, estimate);
      }
    }
    EXPECT_EQ(total, sample.step);
  }
}

TEST(PuzzleView, SaysWhenItIsPastTheRecord) {
  const PuzzleScene scene(hard_board + "algorithms: [{use: idastar, record: 50}]");
  const std::string notice = "Recorded in full to step 50, then exact totals at intervals";
  const trace::Sample& sample = scene.run().samples.at(3);
  const canvas::Picture beyond = scene.draw(scene.at_step(sample.step));
  EXPECT_THAT(texts_of(scene.draw(scene.at_step(50))), Not(Contains(notice)));
  EXPECT_THAT(texts_of(beyond),
              IsSupersetOf<std::string>({notice, fmt::format("Sampled at step {}", sample.step)}));
  EXPECT_EQ(seen_board(beyond), scene.run().boards[sample.node]);
}

TEST(PuzzleView, SaysWhenItIsPastTheRecordWithNoRoomForAChart) {
  const PuzzleScene scene(hard_board + "algorithms: [{use: idastar, record: 50}]");
  const auto view = paint::make_world_view(scene.context(), 0, {0, 0, 280, 220});
  const auto notice = Contains("Exact totals, at intervals");
  EXPECT_THAT(texts_of(scene.draw(*view, scene.at_step(50))), Not(notice));
  EXPECT_THAT(texts_of(scene.draw(*view, scene.at_step(scene.run().samples.at(3).step))), notice);
  EXPECT_THAT(texts_of(scene.draw(*view, scene.solving(2))), notice);
}

TEST(PuzzleView, SaysWhyABoardIsUnsolvable) {
  const auto words = [](const std::string& puzzle) {
    const PuzzleScene scene("algorithms: [astar]\npuzzle: " + puzzle);
    return texts_of(scene.draw(scene.solving(0)));
  };
  EXPECT_THAT(
      words("{tiles: 1 3 4 / 8 0 2 / 7 6 5}"),
      Contains(HasSubstr(
          "9 pairs of tiles are out of order. No move turns that number from odd to even")));
  EXPECT_THAT(
      words("{tiles: 1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 15 14 0}"),
      Contains(HasSubstr(
          "1 pair of tiles is out of order, and the blank is 0 rows from home: 1 in all.")));
  EXPECT_THAT(
      words("{tiles: 1 2 / 3 0, goal: blank-first}"),
      Contains(HasSubstr(
          "0 pairs of tiles are out of order, and the blank is 1 row from home: 1 in all.")));
}

TEST(PuzzleView, TheBareLayoutIsTheBoardAlone) {
  const PuzzleScene scene(easy_board + "look: {layout: bare}");
  EXPECT_THAT(texts_of(scene.draw(scene.at_step(1))),
              ElementsAre("4", "1", "2", "8", "6", "3", "7", "5"));
}

TEST(PuzzleView, APictureDependsOnTheMomentAlone) {
  const PuzzleScene scene(hard_board +
                          "algorithms: [{use: idastar, heuristic: misplaced, record: 6000}]");
  const auto view = paint::make_world_view(scene.context(), 0, {0, 0, 1600, 700});
  for (const std::int64_t step :
       {std::int64_t{5000}, scene.run().samples.at(5).step, std::int64_t{5500}, std::int64_t{4500},
        std::int64_t{3}, std::int64_t{6000}}) {
    const canvas::Picture seeking = scene.draw(*view, scene.at_step(step));
    const canvas::Picture fresh = scene.draw(scene.at_step(step));
    EXPECT_TRUE(std::equal(
        seeking.items.begin(), seeking.items.end(), fresh.items.begin(), fresh.items.end(),
        [](const canvas::Item& a, const canvas::Item& b) { return a.shape == b.shape; }))
        << step;
  }
}

void expect_tidy(const PuzzleScene& scene, std::size_t panel, Rect area, bool explain) {
  const paint::SceneContext& context = scene.context();
  const auto view = paint::make_world_view(context, panel, area, {explain});
  EXPECT_TRUE(area.contains(view->bounds()));
  for (const timeline::Moment& moment :
       {scene.at_step(0), scene.at_step(2), scene.at_step(900), scene.solving(1.5)}) {
    const canvas::Picture picture = scene.draw(*view, moment);
    EXPECT_THAT(layout_faults(picture, context.type, context.metrics.small), IsEmpty());
    for (const canvas::Item& item : picture.items) {
      if (const auto* text = std::get_if<canvas::Text>(&item.shape)) {
        EXPECT_TRUE(area.inset(-1, -1).contains(context.type.bounds(*text))) << text->text;
      }
    }
  }
}

TEST(PuzzleView, TextIsWholeApartAndLegibleInAnyArea) {
  const std::vector<std::string> scenarios{
      hard_board +
          "algorithms: [{use: astar, weight: 1.5}, dfs, bidirectional-bfs]\nsearch: {budget: 4000}",
      "puzzle: {size: 5x3, shuffle: 40}\nalgorithms: [{use: idastar, record: 900, budget: "
      "20000}]\nlook: {theme: light}",
      "puzzle: {size: 11, shuffle: 6}\nalgorithms: [astar]\nlook: {theme: print}",
      "puzzle: {tiles: 2 1 / 3 0}\nalgorithms: [astar]\nlook: {theme: parchment}"};
  const std::vector<std::pair<Size, std::vector<Size>>> frames{
      {{1920, 1080}, {{1800, 700}, {560, 560}, {420, 900}, {880, 240}, {230, 150}}},
      {{480, 270}, {{440, 150}, {130, 140}, {90, 40}}}};
  for (const std::string& yaml : scenarios) {
    for (const auto& [frame, areas] : frames) {
      const PuzzleScene scene(yaml, frame);
      for (std::size_t panel = 0; panel < scene.context().scene.panels.size(); ++panel) {
        for (const Size area : areas) {
          SCOPED_TRACE(fmt::format("{}\npanel {} in {}x{}", yaml, panel, area.width, area.height));
          expect_tidy(scene, panel, {10, 10, area.width, area.height}, area.width > 800);
        }
      }
    }
  }
}

}  // namespace
}  // namespace pathreel::test
