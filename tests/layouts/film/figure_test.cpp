#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>

#include "support/files.hpp"
#include "support/layout_check.hpp"
#include "support/painted_scenario.hpp"
#include "support/process.hpp"

namespace pathreel::test {
namespace {

/// At 240 pixels an inch, 7 pt is a little over 23.
constexpr int seven_points = 24;

TEST(OnPaper, EveryLayoutIsSoundOnEveryKindOfWorld) {
  for (const char* world : {"grid: {generator: city, size: 8}", "puzzle: {size: 3, shuffle: 9}",
                            "graph: {example: romania}", "graph: {generator: planar, size: 8}"}) {
    for (const char* look : {"layout: race, transparent: true", "layout: explain, theme: print",
                             "layout: bare, crop: true", "text_scale: 0.75, hide: [title, step]"}) {
      for (const char* size : {"[3.3in, 2.2in]", "[170mm, 9cm]"}) {
        const std::string yaml = fmt::format(
            "{}\nalgorithms: [astar]\nlook: {{{}}}\nvideo: {{size: {}}}\noutputs: [a.pdf]", world,
            look, size);
        PaintedScenario painted(yaml);
        for (const canvas::Picture& picture : {painted.at_step(3), painted.at_end()}) {
          EXPECT_THAT(layout_faults(picture, typesetter(), seven_points), testing::IsEmpty())
              << yaml;
        }
      }
    }
  }
}

TEST(Cards, WordsAndFormulasKeepClearOfThePicture) {
  const TempDir folder;
  for (const Size shape : {Size{40, 40}, Size{200, 20}, Size{20, 200}}) {
    const std::string source = fmt::format("color=blue:{}x{}", shape.width, shape.height);
    execute({"ffmpeg", "-y", "-f", "lavfi", "-i", source, "-frames:v", "1", "a.png"},
            folder.path());
    for (const char* size : {"1920x1080", "1080x1920", "640x360"}) {
      for (const char* text :
           {"", R"(It takes $O(b^{1 + \lfloor C^*/\epsilon \rfloor})$ steps.)"}) {
        const std::string yaml = fmt::format(
            "look: {{math: true, footer: CS 101}}\nvideo: {{size: {}}}\n"
            "scenes: [{{show: card, title: 'The cost of $h_1$', text: '{}', picture: '{}'}}]",
            size, text, (folder / "a.png").string());
        const canvas::Picture card = PaintedScenario(yaml).at_end();
        EXPECT_THAT(layout_faults(card, typesetter(), 12), testing::IsEmpty()) << yaml;
        const Rect image = std::get<canvas::Image>(card.items.front().shape).rect;
        EXPECT_TRUE((Rect{0, 0, card.size.width, card.size.height}.contains(image))) << yaml;
        for (const canvas::Item& item : card.items) {
          if (const auto* words = std::get_if<canvas::Text>(&item.shape)) {
            EXPECT_TRUE(intersection(typesetter().bounds(*words), image).empty()) << yaml;
          }
        }
      }
    }
  }
}

}  // namespace
}  // namespace pathreel::test
