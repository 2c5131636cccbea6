#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "support/layout_check.hpp"
#include "support/matchers.hpp"
#include "support/painted_scenario.hpp"

namespace pathreel::test {
namespace {

constexpr std::array every_kind{
    "grid: {generator: city, size: 8}\n",
    "puzzle: {size: 3, shuffle: 9}\n",
    "graph: {edges: [S -- A: 1, S -- B: 4, A -- B: 2, A -- C: 5, B -- C: 1, C -- G: 3], start: S, "
    "goal: G}\n",
};

/// A race of two entries, or an explanation of one.
std::string looking(std::string_view world, std::string_view layout, std::string_view look,
                    std::string_view video = "") {
  return fmt::format(
      "title: Heading\nsubtitle: Second line\n{}algorithms: [{}]\nlook: {{layout: {}, {}}}\n"
      "video: {{{}}}\n",
      world, layout == "explain" ? "dijkstra" : "bfs, dijkstra", layout, look, video);
}

std::vector<const canvas::Text*> words_in(const canvas::Picture& picture) {
  std::vector<const canvas::Text*> words;
  for (const canvas::Item& item : picture.items) {
    if (const auto* text = std::get_if<canvas::Text>(&item.shape); text && !text->text.empty()) {
      words.push_back(text);
    }
  }
  return words;
}

int map_pixels(const canvas::Picture& picture) {
  int pixels = 0;
  for (const canvas::Tiles* map : maps_of(picture)) {
    pixels += area_of(*map).width * area_of(*map).height;
  }
  return pixels;
}

TEST(Hide, LeavesOutThePartThatIsNamedAndNoOther) {
  struct Sign {
    std::string part;
    std::string words;
  };
  const std::vector<Sign> shared{
      {"title", "Heading"}, {"subtitle", "Second line"}, {"step", "step"}, {"legend", "Start"}};
  for (const std::string layout : {"race", "explain"}) {
    std::vector<Sign> signs = shared;
    if (layout == "race") {
      signs.insert(signs.end(), {{"counters", "Frontier"},
                                 {"verdicts", "optimal"},
                                 {"chart", "Frontier by step"},
                                 {"comparison", "Cheapest"}});
    } else {
      signs.insert(signs.end(),
                   {{"pseudocode", "Pseudocode"}, {"frontier", "joined"}, {"rulers", "0"}});
    }
    for (const Sign& hidden : signs) {
      // The legend names the frontier too.
      const std::string also = hidden.part == "counters" ? ", legend" : "";
      PaintedScenario painted(looking("grid: {map: \"S..\\n...\\n..G\"}\n", layout,
                                      "hide: [" + hidden.part + also + "]"));
      std::vector<std::string> texts = texts_of(painted.at_step(2));
      std::ranges::copy(texts_of(painted.at_end()), std::back_inserter(texts));
      for (const Sign& sign : signs) {
        const auto count = std::ranges::count_if(texts, [&](const std::string& text) {
          return sign.words.size() > 8 || sign.part == "comparison" ? text.starts_with(sign.words)
                                                                    : text == sign.words;
        });
        // The start's own figure is a nought too, in each of the two pictures.
        const bool shown = count > (sign.part == "rulers" ? 4 : 0);
        EXPECT_EQ(shown, sign.part != hidden.part && !also.ends_with(sign.part))
            << layout << ": " << sign.part << " under hide: " << hidden.part;
      }
    }
  }
}

TEST(Hide, TakesTheCaptionAwayButNotACuesWords) {
  PaintedScenario painted(looking(every_kind[0], "explain", "hide: caption") +
                          "cues: [{at: 3, say: Look here}]");
  const timeline::Moment moment = painted.timeline->still({story::At::Kind::step, 2});
  ASSERT_NE(moment.panels[0].caption, "");
  EXPECT_THAT(texts_of(painted.at_step(2)),
              Not(Contains(testing::StartsWith(moment.panels[0].caption.substr(0, 10)))));
  EXPECT_THAT(texts_of(painted.at_step(3)), Contains("Look here"));
}

constexpr const char* hide_all =
    "hide: [title, subtitle, step, legend, counters, verdicts, chart, comparison, pseudocode, "
    "frontier, caption, rulers]";

TEST(Hide, GivesTheRoomToTheWorlds) {
  for (const char* layout : {"race", "explain"}) {
    const int usual = map_pixels(PaintedScenario(looking(every_kind[0], layout, "")).at_step(2));
    const int alone =
        map_pixels(PaintedScenario(looking(every_kind[0], layout, hide_all)).at_step(2));
    EXPECT_GT(alone, usual * 5 / 4) << layout;
  }
}

TEST(Hide, RefusesAnUnknownPart) {
  EXPECT_THAT([] { PaintedScenario(looking(every_kind[0], "race", "hide: [legnd]")); },
              testing::Throws<InputError>(testing::Property(
                  &InputError::diagnostics,
                  ElementsAre(testing::Field(&Diagnostic::message,
                                             "hide cannot be 'legnd'; did you mean 'legend'?")))));
}

TEST(TextScale, ScalesTheType) {
  const auto title_size = [](const std::string& layout, const std::string& look) {
    const canvas::Picture picture =
        PaintedScenario(looking(every_kind[0], layout, look)).at_step(2);
    return words_in(picture).front()->font.size;
  };
  for (const char* layout : {"race", "explain"}) {
    EXPECT_EQ(title_size(layout, ""), 44);
    EXPECT_EQ(title_size(layout, "text_scale: 0.75"), 33);
    EXPECT_EQ(title_size(layout, "text_scale: 2"), 88);
  }
}

TEST(LookKeys, KeepEveryLayoutSoundOnEveryKindOfWorld) {
  struct Case {
    const char* look;
    int least;
  };
  for (const char* world : every_kind) {
    for (const char* layout : {"race", "explain"}) {
      for (const auto& [look, least] :
           {Case{hide_all, 14}, Case{"hide: [title, legend, chart, frontier]", 14},
            Case{"hide: [counters, pseudocode], text_scale: 1.5", 21}, Case{"text_scale: 0.75", 12},
            Case{"text_scale: 2", 28},
            Case{"contours: true, cell_names: letters, scale: own", 14}}) {
        const std::string yaml = looking(world, layout, look, "size: 1280x720");
        PaintedScenario painted(yaml);
        EXPECT_THAT(layout_faults(painted.at_step(3), typesetter(), least), IsEmpty()) << yaml;
        EXPECT_THAT(layout_faults(painted.at_end(), typesetter(), least), IsEmpty()) << yaml;
      }
    }
  }
}

TEST(OwnScale, CallsTheEndsOfACarvingFirstAndLast) {
  PaintedScenario painted(
      "grid: {generator: [prim, wilson], size: 9}\nlook: {carving: only, scale: own}");
  EXPECT_THAT(texts_of(painted.at_end()), Contains("last of each run"));
}

TEST(BackRow, NothingExplainedIsUnder24Pixels) {
  for (const char* world : every_kind) {
    for (const char* lineup : {"astar", "bfs, dijkstra"}) {
      const std::string yaml = fmt::format(
          "{}algorithms: [{}]\nlook: {{layout: explain, footer: CS 101}}\n", world, lineup);
      PaintedScenario painted(yaml);
      EXPECT_THAT(layout_faults(painted.at_step(3), typesetter(), 24), IsEmpty()) << yaml;
    }
  }
}

TEST(BackRow, ARacesLegendIs24Pixels) {
  const canvas::Picture picture = PaintedScenario(looking(every_kind[0], "race", "")).at_step(2);
  const std::vector<const canvas::Text*> words = words_in(picture);
  const auto start = std::ranges::find(words, "Start", &canvas::Text::text);
  ASSERT_NE(start, words.end());
  EXPECT_EQ((*start)->font.size, 24);
}

TEST(BackRow, ARacesCountersAre24PixelsBesideItsChart) {
  for (const int count : {2, 3, 4}) {
    const canvas::Picture picture =
        PaintedScenario("grid: {generator: city, size: 20}\n" + lineup_of(count)).at_step(2);
    const std::vector<const canvas::Text*> words = words_in(picture);
    const auto expanded = std::ranges::find(words, "Expanded", &canvas::Text::text);
    ASSERT_NE(expanded, words.end());
    EXPECT_EQ((*expanded)->font.size, 24) << count;
    EXPECT_THAT(texts_of(picture), Contains("Frontier by step")) << count;
  }
}

TEST(Footer, SharesItsLineWithALegendThatFits) {
  const auto drop_below_legend = [](const std::string& footer) {
    PaintedScenario scene(looking(every_kind[2], "explain", "footer: " + footer));
    const canvas::Picture picture = scene.at_step(2);
    EXPECT_THAT(layout_faults(picture, typesetter(), 24), IsEmpty());
    const std::vector<const canvas::Text*> words = words_in(picture);
    const auto top = [&](const std::string& text) {
      return words.at(std::ranges::find(words, text, &canvas::Text::text) - words.begin())->at.y;
    };
    return top(footer) - top("Current");
  };
  EXPECT_NEAR(drop_below_legend("Week 2"), 0, 2);
  EXPECT_GT(drop_below_legend(std::string(60, 'm')), 24);
}

TEST(Heading, OfAnExplanationNamesItsSearchOnce) {
  for (const std::string title : {"", "title: A*\n", "title: A lesson\n"}) {
    PaintedScenario painted(title + every_kind[0] + "algorithms: [astar]\nlook: {layout: explain}");
    EXPECT_THAT(texts_of(painted.at_step(2)), Contains(testing::StartsWith("A*")).Times(1))
        << title;
  }
}

TEST(Manhattan, IsShownTileByTileFromTheStart) {
  PaintedScenario painted(std::string(every_kind[1]) +
                          "algorithms: [astar]\nlook: {layout: explain}");
  int sum = 0;
  for (const std::string& text : texts_of(painted.at_step(0))) {
    sum += text.size() == 2 && text[0] == '+' ? text[1] - '0' : 0;
  }
  EXPECT_EQ(sum, trace::to_number(painted.run(0).events.front().h));
}

TEST(BackRow, AShortFrontierHasLargerType) {
  const auto row_size = [](const std::string& grid) {
    const canvas::Picture picture =
        PaintedScenario(looking(grid, "explain", "hide: [pseudocode]", "size: 1920x1080"))
            .at_step(1);
    int size = 0;
    for (const canvas::Text* text : words_in(picture)) {
      size = text->font.mono ? std::max(size, text->font.size) : size;
    }
    return size;
  };
  EXPECT_GE(row_size("grid: {map: \"S..\\n...\\n..G\"}\n"), 32);
}

TEST(Shorts, KeepClearOfTheBandsThatAppsCover) {
  const Rect clear{0, 220, 965, 1280};
  for (const char* world : every_kind) {
    for (const char* layout : {"race", "explain"}) {
      const std::string yaml = looking(world, layout, "footer: CS 101", "preset: shorts");
      PaintedScenario painted(yaml);
      for (const canvas::Picture& picture : {painted.at_step(3), painted.at_end()}) {
        EXPECT_THAT(layout_faults(picture, typesetter(), 30), IsEmpty()) << yaml;
        const Bitmap bitmap = rasterise(picture, typesetter());
        Rect drawn;
        for (int y = 0; y < bitmap.size.height; y += 4) {
          for (int x = 0; x < bitmap.size.width; x += 4) {
            drawn = bitmap.at(x, y) == picture.background ? drawn : hull(drawn, {x, y, 1, 1});
          }
        }
        EXPECT_TRUE(clear.contains(drawn)) << yaml;
      }
    }
  }
}

TEST(Shorts, CountWhatEverySearchHas) {
  const auto texts = [](const std::string& lineup) {
    return texts_of(PaintedScenario(every_kind[0] + lineup + "\nvideo: {preset: shorts}").at_end());
  };
  EXPECT_THAT(texts("algorithms: [bfs, iddfs]"),
              testing::AllOf(Contains("Cost"), Not(Contains("Bound"))));
  EXPECT_THAT(texts("algorithms: [idastar, iddfs]"), Contains("Bound"));
}

TEST(Shorts, GiveAGraphTheSearchTreesRoom) {
  const auto texts = [](const std::string& look) {
    return texts_of(
        PaintedScenario(looking(every_kind[2], "explain", look, "preset: shorts")).at_step(2));
  };
  EXPECT_THAT(texts(""), Not(Contains("Search tree")));
  EXPECT_THAT(texts("search_tree: true"), Contains("Search tree"));
}

TEST(Shorts, HaveFewWordsUnlessTheLookSaysWhatToHide) {
  const auto texts = [](const std::string& look) {
    return texts_of(
        PaintedScenario(looking(every_kind[0], "race", look, "preset: shorts")).at_step(2));
  };
  EXPECT_THAT(texts(""), Not(Contains(testing::AnyOf("Start", "step", "Frontier"))));
  EXPECT_THAT(texts("hide: []"), IsSupersetOf({"Path", "step"}));
}

}  // namespace
}  // namespace pathreel::test
