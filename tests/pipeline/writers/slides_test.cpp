#include <string>
#include <string_view>
#include <vector>

#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

using ::testing::AllOf;

class Slides : public Workplace {
 protected:
  void SetUp() override {
    folder.write("a.yaml", R"(
grid: {generator: empty, size: 6}
algorithms: [bfs]
scenes:
  - {title: Opening, show: card}
  - title: Searching
    cues:
      - {at: 2, say: "First words at {step}", hold: 0s}
      - {at: 3, hold: 2s}
      - {at: 4, quiz: {ask: "Which one?", choices: [This, That], answer: That}}
  - {title: Again, cues: [{at: end, say: Last words}]}
  - {title: Numbers, show: dashboard}
outputs: [a.mp4, a.srt, {file: part.gif, scene: 3}, slides.pdf]
)");
  }

  /// The text of each page.
  std::vector<std::string> pages(const std::string& arguments) {
    const std::string text =
        succeed("pathreel render a.yaml -q -o out.pdf " + arguments + " && pdftotext out.pdf -");
    const std::vector<std::string_view> pieces = split(text, '\f');
    return {pieces.begin(), pieces.end() - 1};
  }
};

TEST_F(Slides, HasAPageForEachCueThatSpeaksOrAsksAndForEachScenesEnd) {
  const std::vector<std::string> deck = pages("");
  ASSERT_THAT(deck, ElementsAre(HasSubstr("Opening"), HasSubstr("First words at 2"),
                                HasSubstr("Which one?"), HasSubstr("Which one?"),
                                AllOf(HasSubstr("Searching"), Not(HasSubstr("Which one?"))),
                                HasSubstr("Last words"), HasSubstr("Numbers")));
  EXPECT_NE(deck[2], deck[3]);
  EXPECT_THAT(pages("--at end"), ElementsAre(deck.back()));
  EXPECT_EQ(pages("--set video.duration=2s --set video.fps=2"), deck);
}

TEST_F(Slides, OneSceneByNumberOrTitleIsOnePage) {
  const std::vector<std::string> by_number = pages("--scene 3");
  EXPECT_THAT(by_number, ElementsAre(HasSubstr("Last words")));
  EXPECT_EQ(pages("--scene again"), by_number);
  EXPECT_THAT(refusal("pathreel render a.yaml --scene Agin"), HasSubstr("or a scene's title"));
}

TEST_F(Slides, ANameAloneMakesNoWorksheet) {
  const auto told = [&](const std::string& arguments) {
    return shell("pathreel render a.yaml " + arguments).err;
  };
  EXPECT_THAT(told("--set outputs=[week-1-key.pdf]"), HasSubstr("give the output 'show: key'"));
  EXPECT_THAT(told("-o Handout.pdf"), HasSubstr("add --set show=handout"));
  EXPECT_THAT(told("-o key-ideas.pdf"), Not(HasSubstr("to make it")));
  EXPECT_THAT(told("-o worksheet.pdf --set show=worksheet"), Not(HasSubstr("to make it")));
}

TEST_F(Slides, OutputsThatAreReplacedNeedNotFitTheCommandLine) {
  EXPECT_THAT(pages("--set show=worksheet").at(0), HasSubstr("Name"));
  EXPECT_EQ(pages("--set 'scenes=[{}, {show: dashboard}]'").size(), 2U);
  succeed("pathreel render a.yaml --set show=key -o t.jsonl && pathreel verify t.jsonl");
  EXPECT_THAT(refusal("pathreel render a.yaml --set show=key"), HasSubstr("is a page"));
  EXPECT_THAT(refusal("pathreel render a.yaml --set outputs.1.fsp=9 -o b.pdf"),
              HasSubstr("did you mean 'fps'?"));
}

}  // namespace
}  // namespace pathreel::test
