#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/error.hpp"
#include "style/theme.hpp"
#include "support/files.hpp"
#include "support/layout_check.hpp"
#include "support/matchers.hpp"
#include "support/painted_scenario.hpp"
#include "support/sample_scenarios.hpp"

namespace pathreel::test {
namespace {

/// Each text whose middle lies on a card, with that card.
std::vector<std::pair<Rect, const canvas::Text*>> words_on_cards(const canvas::Picture& picture) {
  std::vector<Rect> cards;
  std::vector<std::pair<Rect, const canvas::Text*>> words;
  for (const canvas::Item& item : picture.items) {
    const auto* box = std::get_if<canvas::Box>(&item.shape);
    if (box != nullptr && box->fill == style::make_theme({}).panel && box->radius > 0) {
      cards.push_back(box->rect);
    } else if (const auto* text = std::get_if<canvas::Text>(&item.shape)) {
      const Rect ink = typesetter().bounds(*text);
      for (const Rect card : cards) {
        if (card.contains({ink.x + ink.width / 2, ink.y + ink.height / 2, 1, 1})) {
          words.emplace_back(card, text);
        }
      }
    }
  }
  return words;
}

void expect_sound(const canvas::Picture& picture) {
  const int least = std::min(picture.size.width, picture.size.height) >= 1080 ? 18 : 12;
  EXPECT_THAT(layout_faults(picture, typesetter(), least), IsEmpty());
  for (const auto& [card, text] : words_on_cards(picture)) {
    // A line's box has leading above and below that holds no ink.
    const Rect ink = typesetter().bounds(*text).inset(0, text->font.size / 5);
    EXPECT_TRUE(card.inset(least / 3, least / 4).contains(ink)) << text->text << " is at an edge";
  }
  const std::vector<const canvas::Tiles*> maps = maps_of(picture);
  for (std::size_t i = 0; i < maps.size(); ++i) {
    EXPECT_TRUE((Rect{0, 0, picture.size.width, picture.size.height}.contains(area_of(*maps[i]))));
    for (std::size_t j = 0; j < i; ++j) {
      EXPECT_TRUE(intersection(area_of(*maps[i]), area_of(*maps[j])).empty());
    }
  }
}

void expect_sound_scenario(const std::string& yaml) {
  SCOPED_TRACE(yaml);
  PaintedScenario painted(yaml);
  expect_sound(painted.frame(painted.timeline->frame_count() * 2 / 5));
  expect_sound(painted.at_end());
}

TEST(LayoutCheck, FindsEachKindOfFault) {
  canvas::Picture picture{{200, 200}, rgb(0xffffff)};
  picture.add(canvas::Text{"out", {190, 0}, {}, rgb(0)});
  picture.add(canvas::Text{"cut", {0, 0}, {}, rgb(0)}, Rect{0, 0, 10, 30});
  picture.add(canvas::Text{"tiny", {0, 40}, {10}, rgb(0)});
  picture.add(canvas::Text{"faint", {0, 80}, {}, rgb(0x999999)});
  picture.add(canvas::Text{"one", {0, 120}, {}, rgb(0)});
  picture.add(canvas::Text{"two", {10, 125}, {}, rgb(0)});
  picture.add(canvas::Text{"sound", {0, 160}, {}, rgb(0)});
  EXPECT_THAT(layout_faults(picture, typesetter(), 12),
              ElementsAre("'out' at 190,3 is outside the frame", "'cut' at 0,3 is clipped",
                          "'tiny' at 0,42 is only 10 px", "'faint' at 0,83 is under 4.5:1",
                          "'two' at 10,128 overlaps 'one'"));
}

TEST(RaceLayout, HoldsOneToSixteenPanelsInAnyShapeOfFrame) {
  for (const char* size : {"1920x1080", "1080x1080", "720x1280", "960x540", "480x270"}) {
    for (const int count : {1, 2, 4, 7, 16}) {
      expect_sound_scenario(fmt::format(
          "grid: {{generator: city, size: 20}}\nvideo: {{size: {}}}\n{}", size, lineup_of(count)));
    }
  }
}

TEST(RaceLayout, HoldsGridsOfAnyShape) {
  for (const char* cells : {"5", "200x40", "10x90", "300"}) {
    for (const char* size : {"1280x720", "480x270"}) {
      expect_sound_scenario(
          fmt::format("grid: {{generator: city, size: {}}}\nvideo: {{size: {}}}\n{}", cells, size,
                      lineup_of(2)));
    }
  }
}

TEST(RaceLayout, IsSoundForEveryKindOfMapAndTheme) {
  constexpr std::array themes{"dark", "light", "parchment", "colorblind", "print"};
  std::size_t turn = 0;
  for (const std::string scenario : sample_scenarios) {
    for (const char* size : {"1280x720", "480x270", "540x960"}) {
      SCOPED_TRACE(scenario + size);
      PaintedScenario painted(scenario + fmt::format("video: {{size: {}}}\n", size));
      painted.storyboard.scenes[0].look.theme = themes.at(turn++ % themes.size());
      paint::Painter painter(painted.trace, painted.storyboard, *painted.timeline, typesetter());
      expect_sound(painter.paint(painted.timeline->frame(painted.timeline->frame_count() * 2 / 5)));
      expect_sound(painter.paint(painted.timeline->still({})));
    }
  }
}

TEST(RaceLayout, MakesRoomForLongAndOddWords) {
  const std::string words =
      "A very long name with accents, Zoë, and <b>&amp; marks that goes on and on and on";
  for (const char* size : {"1920x1080", "540x960", "480x270"}) {
    for (const char* view : {"cells", "paths"}) {
      expect_sound_scenario(fmt::format(
          "title: '{0} {0}'\ngrid: {{generator: city}}\nvideo: {{size: {1}}}\n"
          "look: {{footer: '{0} {0}', view: {2}}}\n"
          "algorithms: [{{use: bfs, label: '{0}'}}, {{use: dfs, label: 'بحث في العمق'}},\n"
          "             {{use: astar, label: \"two\\nlines\"}}, {{use: greedy, label: {3}}}]\n",
          words, size, view, std::string(60, 'W')));
    }
  }
}

TEST(RaceLayout, CostsKeepClearOfArrowsInTheSmallestNumberedCells) {
  for (const int side : {288, 304, 336, 400}) {
    PaintedScenario painted(
        fmt::format("grid: {{generator: city, size: 8}}\nalgorithms: [astar]\nlook: {{layout: "
                    "bare}}\nvideo: {{size: {0}x{0}}}\n",
                    side));
    for (const int step : {2, 9, 20}) {
      SCOPED_TRACE(side);
      EXPECT_THAT(texts_of(painted.at_step(step)), Contains("+4"));
      expect_sound(painted.at_step(step));
    }
  }
}

TEST(RaceLayout, HoldsPuzzles) {
  for (const char* size : {"1920x1080", "720x1280", "480x270"}) {
    expect_sound_scenario(
        fmt::format("puzzle: {{size: 3, shuffle: 14}}\nvideo: {{size: {}}}\n", size));
  }
}

TEST(RaceLayout, MapsFillMuchOfTheFrame) {
  for (const int count : {1, 2, 4}) {
    PaintedScenario painted("grid: {generator: city, size: 20}\n" + lineup_of(count));
    const canvas::Picture picture = painted.at_end();
    ASSERT_EQ(maps_of(picture).size(), count);
    const Rect map = area_of(*maps_of(picture)[0]);
    EXPECT_GT(count * map.width * map.height, 0.35 * 1920 * 1080) << count;
  }
}

TEST(RaceLayout, MapsFill38PercentOfTheReferenceRace) {
  PaintedScenario painted(contents(source_dir() / "scenarios/showcase/reference.yaml"));
  const canvas::Picture picture = painted.at_step(10);
  double pixels = 0;
  for (const canvas::Tiles* map : maps_of(picture)) {
    pixels += area_of(*map).width * area_of(*map).height;
  }
  EXPECT_GE(pixels / (1920 * 1080), 0.38);
  EXPECT_THAT(texts_of(picture), IsSupersetOf({"Expanded", "Cost", "Start"}));
}

TEST(RaceLayout, TheChartNeverTakesAThirdOfABanner) {
  int charts = 0;
  for (const char* size : {"1500x500", "1920x480", "1280x320", "2400x600"}) {
    for (const int count : {1, 2, 3, 4}) {
      PaintedScenario painted(fmt::format(
          "grid: {{generator: city, size: 20}}\nvideo: {{size: {}}}\n{}", size, lineup_of(count)));
      const canvas::Picture picture = painted.at_step(10);
      for (const auto& [card, text] : words_on_cards(picture)) {
        if (text->text.starts_with("Frontier by step")) {
          ++charts;
          EXPECT_LT(3 * card.width * card.height, picture.size.width * picture.size.height)
              << count << " at " << size;
        }
      }
    }
  }
  EXPECT_GT(charts, 3);
}

TEST(RaceLayout, SmallFramesHaveNoEmptyBandsAndNoWordsAgainstAMap) {
  for (const char* size : {"640x360", "480x270"}) {
    PaintedScenario painted(
        fmt::format("grid: {{generator: city, size: 20}}\nvideo: {{size: {}}}\n", size));
    const canvas::Picture picture = painted.at_step(150);
    Rect cards;
    for (const auto& [card, text] : words_on_cards(picture)) {
      cards = hull(cards, card);
    }
    for (const canvas::Tiles* map : maps_of(picture)) {
      for (const canvas::Item& item : picture.items) {
        if (const auto* text = std::get_if<canvas::Text>(&item.shape)) {
          EXPECT_TRUE(intersection(typesetter().bounds(*text), area_of(*map).inset(-6, 0)).empty())
              << text->text << " at " << size;
        }
      }
    }
    EXPECT_GT(cards.height, picture.size.height * 2 / 3) << size;
  }
}

TEST(RaceLayout, CellsLieOnEvenPixelsForTheCodec) {
  for (const int cells : {13, 20, 37, 50}) {
    PaintedScenario painted(fmt::format("grid: {{generator: city, size: {}}}\n", cells));
    const canvas::Picture picture = painted.at_step(0);
    for (const canvas::Tiles* map : maps_of(picture)) {
      EXPECT_EQ(map->pitch % 2 + map->origin.x % 2 + map->origin.y % 2, 0) << cells;
    }
  }
}

TEST(RaceLayout, RefusesAFrameThatIsTooSmall) {
  const std::string yaml = "grid: {generator: city}\nvideo: {size: 160x90}\n" + lineup_of(16);
  EXPECT_THAT(
      [&] { const PaintedScenario painted(yaml); },
      testing::Throws<InputError>(testing::Property(
          &InputError::diagnostics,
          ElementsAre(testing::Field(
              &Diagnostic::message,
              "a frame of 160 × 90 is too small for 16 panels; raise video.size or show fewer")))));
}

TEST(RaceLayout, ShowsTheFooterAndTheBareLayoutHasNoWords) {
  PaintedScenario dressed("grid: {generator: city}\nlook: {footer: CS 101}\n");
  EXPECT_THAT(texts_of(dressed.at_end()), Contains("CS 101"));
  PaintedScenario bare(
      "grid: {generator: city}\nalgorithms: [bfs]\nvideo: {size: 400x400}\n"
      "look: {footer: CS 101, layout: bare}\n");
  const canvas::Picture picture = bare.at_end();
  EXPECT_THAT(texts_of(picture), IsEmpty());
  EXPECT_EQ(area_of(*maps_of(picture).at(0)), (Rect{0, 0, 400, 400}));
}

}  // namespace
}  // namespace pathreel::test
