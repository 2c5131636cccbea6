#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "layouts/painter.hpp"
#include "paint/scene_context.hpp"
#include "paint/text_fit.hpp"
#include "search/lineup.hpp"
#include "style/theme.hpp"
#include "support/layout_check.hpp"
#include "support/lesson.hpp"
#include "support/matchers.hpp"

namespace pathreel::test {
namespace {

canvas::Typesetter& screen_type() {
  static canvas::Typesetter type;
  return type;
}

class Screen : public Lesson {
 public:
  explicit Screen(const std::string& yaml)
      : Lesson(yaml), painter_(trace, output.storyboard, timeline(), screen_type()) {}

  std::vector<std::string> texts(const timeline::Moment& moment) {
    return texts_of(painter_.paint(moment));
  }
  std::vector<std::string> faults(const timeline::Moment& moment) {
    const int least = output.storyboard.size == Size{1920, 1080} ? 18 : 12;
    return layout_faults(painter_.paint(moment), screen_type(), least);
  }
  /// Without any row on its way, which would pass over other words.
  timeline::Moment during(std::size_t subtitle) {
    timeline::Moment moment = at_time(timeline().subtitles().at(subtitle).start + 0.5);
    for (timeline::Position& position : moment.panels) {
      position.settled = 1;
    }
    return moment;
  }

  /// The cells that the frontier's card lists, from the top down.
  std::vector<std::string> listed(const timeline::Moment& moment) {
    std::vector<std::string> cells;
    for (const canvas::Item& item : painter_.paint(moment).items) {
      const auto* text = std::get_if<canvas::Text>(&item.shape);
      if (text != nullptr && text->text == "cell") {
        cells.emplace_back("cell");
      } else if (text != nullptr && !cells.empty() && text->font.mono &&
                 text->align == canvas::Align::left) {
        cells.push_back(text->text);
      }
    }
    return cells;
  }

 private:
  paint::Painter painter_;
};

std::string explaining(std::string_view lineup, std::string_view more = "") {
  return fmt::format(
      "title: One step at a time\nseed: 2\ngrid: {{generator: rooms, size: 15x11, diagonal: "
      "no-cut}}\n"
      "search: {{budget: 200}}\nalgorithms: [{}]\nlook: {{layout: explain}}\n{}\n",
      lineup, more);
}

TEST(Words, OnTwoLinesPartBetweenSentences) {
  Screen screen(
      "grid: {map: S..G}\nalgorithms: [bfs]\nvideo: {size: 540x540}\ncues: [{at: 1, say: 'Keep an "
      "eye on the cell beside the start. (1, 0) is the next to go.'}]");
  EXPECT_THAT(screen.texts(screen.during(0)),
              Contains("Keep an eye on the cell beside the start.\n(1, 0) is the next to go."));
}

TEST(Explain, ShowsThePseudocodeAndTheCaptionOfEveryAlgorithm) {
  for (const search::AlgorithmInfo& algorithm : search::algorithms("grid")) {
    Screen screen(explaining(algorithm.name));
    const timeline::Moment moment = screen.at_step(2);
    EXPECT_THAT(screen.texts(moment), IsSupersetOf(screen.run().method.pseudocode));
    EXPECT_THAT(screen.texts(moment),
                Contains(testing::ResultOf(paint::one_line, moment.panels[0].caption)));
    EXPECT_THAT(screen.faults(moment), IsEmpty()) << algorithm.name;
    EXPECT_THAT(screen.faults(screen.timeline().still({})), IsEmpty()) << algorithm.name;
  }
}

/// The oracle is the search itself: nodes that are listed leave in the order of the list, unless
/// they improve first.
TEST(Explain, ListsTheFrontierInTheOrderInWhichItLeaves) {
  for (const std::string entry :
       {"bfs", "dfs", "dijkstra", "greedy", "astar", "{use: astar, ties: lifo}", "dstar-lite"}) {
    Screen screen(
        "seed: 5\ngrid: {generator: city, size: 9}\nlook: {layout: explain}\n"
        "algorithms: [" +
        entry + "]\n");
    const std::vector<trace::Event> all = expansions(screen.run());
    for (std::int64_t step = 1; step < std::ssize(all); step += 3) {
      const timeline::Moment moment = screen.at_step(step);
      std::vector<std::string> listed = screen.listed(moment);
      ASSERT_GE(listed.size(), 2U);
      EXPECT_EQ(listed[1], cell_name(screen.grid(), all[step].node)) << entry << step;
      const std::vector<trace::Event> waiting =
          waiting_before(screen.run(), moment.panels[0].events, trace::Side::forward);
      EXPECT_THAT(screen.texts(moment),
                  Contains(testing::HasSubstr(fmt::format(": {} cell", waiting.size()))));
      std::ptrdiff_t leaves = 0;
      for (const trace::Event& later : std::span(all).subspan(step)) {
        const bool unchanged = std::any_of(waiting.begin(), waiting.end(), [&](const auto& early) {
          return early.node == later.node && early.g == later.g;
        });
        const auto row =
            std::find(listed.begin(), listed.end(), cell_name(screen.grid(), later.node));
        if (unchanged && row != listed.end()) {
          EXPECT_GT(row - listed.begin(), leaves) << entry << step;
          leaves = row - listed.begin();
        }
      }
    }
  }
}

TEST(Explain, HidesTheFrontiersOrderUntilTheQuestionIsAnswered) {
  Screen screen(R"(grid: {map: "...\n.S.\n..G"}
algorithms: [dfs]
look: {layout: explain}
cues: [{at: 1, quiz: next}]
)");
  const std::vector<std::string> by_name{"cell", "(1, 0)", "(0, 1)", "(2, 1)", "(1, 2)"};
  const std::vector<std::string> top_first{"cell", "(2, 1)", "(0, 1)", "(1, 2)", "(1, 0)"};
  EXPECT_EQ(screen.listed(screen.at_time(screen.timeline().subtitles()[1].end - 0.1)), by_name);
  EXPECT_EQ(screen.listed(screen.during(2)), by_name);
  EXPECT_THAT(screen.texts(screen.during(2)),
              Contains(testing::StartsWith("Which cell comes next?")));
  EXPECT_EQ(screen.listed(screen.during(3)), top_first);
  EXPECT_THAT(screen.texts(screen.during(3)),
              Contains("Expand (2, 1): it is on top of the stack."));
}

TEST(Explain, ListsEveryChoiceOfAQuestionHoweverLongTheFrontier) {
  for (const int step : {60, 70, 80}) {
    Screen screen(fmt::format(
        "grid: {{generator: city, size: 14}}\nalgorithms: [astar]\nlook: {{layout: explain}}\n"
        "steps: {0}..{1}\ncues: [{{at: {0}, quiz: next}}]",
        step, step + 1));
    const timeline::Moment moment = screen.during(1);
    ASSERT_TRUE(moment.question);
    EXPECT_THAT(screen.texts(moment), Contains(testing::EndsWith(" more")));
    EXPECT_THAT(screen.listed(moment), IsSupersetOf(moment.question->choices));
  }
}

TEST(Explain, ListsTheLineBeingTriedWithoutTheChildThatIsAskedFor) {
  Screen screen(R"(grid: {map: "...\n.S.\n..G"}
algorithms: [iddfs]
look: {layout: explain}
steps: 2..3
cues: [{at: 2, quiz: next}]
)");
  EXPECT_THAT(screen.listed(screen.during(1)), testing::ElementsAre("cell", "(1, 1)"));
  EXPECT_THAT(screen.listed(screen.during(2)), testing::ElementsAre("cell", "(1, 0)", "(1, 1)"));
}

TEST(Explain, FitsEveryShapeOfFrame) {
  for (const std::string size : {"1920x1080", "1280x720", "1080x1080", "1080x1920", "480x270"}) {
    const std::string more = "video: {size: " + size + "}\ncues: [{at: 3, quiz: next}]";
    for (const std::string& yaml :
         {explaining("astar", more), explaining("bidirectional-astar, bfs", more),
          "puzzle: {size: 3, shuffle: 9}\nalgorithms: [astar]\nlook: {layout: explain}\n" + more}) {
      Screen screen(yaml);
      SCOPED_TRACE(yaml);
      for (const std::size_t subtitle : {0, 3, 4, 5}) {
        EXPECT_THAT(screen.faults(screen.during(subtitle)), IsEmpty());
      }
    }
  }
}

const std::string awkward =
    R"(Très long: f < g & h --> {\b1}<b>not bold</b>, שלום עולם, and then enough further words )"
    "that no frame of any shape could ever hold all of them on a single line of readable type.";

std::string wordy(std::string_view size, std::string_view theme) {
  return fmt::format(R"(title: A course
grid: {{generator: city, size: 8}}
video: {{size: {1}}}
look: {{theme: {2}}}
scenes:
  - {{title: Words, show: card, text: '{0}'}}
  - algorithms: [bfs, astar]
    cues:
      - {{at: 2, say: '{0}'}}
      - {{at: 9, quiz: {{ask: '{0}', choices: ['<a> & b', Neither, Both], answer: Both}}}}
  - {{algorithms: [astar], look: {{layout: explain}}, steps: 2..3, cues: [{{at: 2, say: '{0}'}}]}}
)",
                     awkward, size, theme);
}

void expect_words_as_typed(Screen& screen) {
  for (const timeline::Moment& moment : {screen.timeline().frame(0), screen.during(0),
                                         screen.during(1), screen.during(2), screen.during(4)}) {
    EXPECT_THAT(screen.texts(moment), Contains(awkward));
    EXPECT_THAT(screen.faults(moment), IsEmpty());
  }
  EXPECT_THAT(screen.texts(screen.during(1)), Contains("<a> & b"));
}

TEST(Words, AreWrappedAndShownAsTypedAtAnySize) {
  for (const std::string size : {"1920x1080", "1080x1920", "640x360"}) {
    SCOPED_TRACE(size);
    Screen screen(wordy(size, "dark"));
    expect_words_as_typed(screen);
  }
}

TEST(Words, HaveTheirContrastInEveryTheme) {
  for (const style::ThemeInfo& theme : style::themes()) {
    SCOPED_TRACE(theme.name);
    Screen screen(wordy("1280x720", theme.name));
    expect_words_as_typed(screen);
    EXPECT_THAT(screen.faults(screen.at_time(screen.timeline().subtitles().back().end)), IsEmpty());
  }
}

TEST(Words, LeaveTheBandWhenTheirCueIsOver) {
  Screen screen(wordy("1280x720", "dark"));
  EXPECT_THAT(screen.texts(screen.at_step(5)), Not(Contains(awkward)));
}

TEST(Words, ThatCannotFitAreRefusedAndNeverCut) {
  const std::string many(3000, 'x');
  const std::string small = "grid: {generator: city}\nalgorithms: [bfs]\nvideo: {size: 480x270}\n";
  EXPECT_THAT(
      [&] { Screen(small + "cues: [{at: 1, say: " + many + "}]"); },
      testing::ThrowsMessage<InputError>(testing::HasSubstr(
          "is too long for a 480 × 270 frame; shorten it, or share it among several cues")));
  EXPECT_THAT([&] { Screen(small + "scenes: [{show: card, text: " + many + "}]"); },
              testing::ThrowsMessage<InputError>(
                  testing::HasSubstr("this card's words are too long for a 480 × 270 frame; "
                                     "shorten them, or share them among several cards")));
}

}  // namespace
}  // namespace pathreel::test
