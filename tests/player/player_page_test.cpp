#include <gmock/gmock.h>

#include "support/decoded.hpp"
#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

class PlayerPage : public Workplace {
 protected:
  void SetUp() override { folder.write("a.yaml", small_race); }

  void unpack_video() {
    succeed(
        "grep '^<script id=\"film\"' a.html | cut -d'>' -f2 | cut -d'<' -f1 | base64 -d > a.mp4");
  }
};

TEST_F(PlayerPage, HoldsTheSameVideoAsAnMp4AndLeavesNoOtherFile) {
  succeed("pathreel render a.yaml --set show=player -o a.html -o plain.mp4");
  EXPECT_THAT(files(), ElementsAre("a.html", "a.yaml", "plain.mp4"));
  unpack_video();
  EXPECT_EQ(probe(folder / "a.mp4").frame_count, 20);
  EXPECT_TRUE(decode_frames(folder / "a.mp4") == decode_frames(folder / "plain.mp4"));
  succeed("pathreel verify a.mp4");
}

TEST_F(PlayerPage, WithoutARecipeHoldsNoScenario) {
  succeed("pathreel render a.yaml --set show=player --set video.recipe=false -o a.html");
  unpack_video();
  EXPECT_EQ(shell("grep -c generator a.html a.mp4").out, "a.html:0\na.mp4:0\n");
}

TEST_F(PlayerPage, CanKeepItsVideoBesideItAndTheGalleryLinksToIt) {
  folder.write("a.yaml", small_race + "outputs: [{file: 'a b.html', show: player, embed: false}]");
  succeed("pathreel render a.yaml --gallery");
  EXPECT_EQ(probe(folder / "output/a b.player.mp4").frame_count, 20);
  EXPECT_THAT(contents(folder / "output/a b.html"), HasSubstr(R"("video":"a%20b.player.mp4")"));
  const std::string gallery = contents(folder / "output/index.html");
  EXPECT_THAT(gallery, HasSubstr("<a href=\"a%20b.html\"><img"));
  EXPECT_THAT(gallery, Not(HasSubstr("<video")));
}

TEST_F(PlayerPage, SpeaksTheScenariosLanguage) {
  succeed("pathreel render a.yaml --set show=player --set language=de -o a.html");
  EXPECT_THAT(contents(folder / "a.html"), HasSubstr("<html lang=\"de\">"));
  EXPECT_THAT(contents(folder / "a.html"), HasSubstr("aria-label=\"Einen Schritt vor\""));
}

TEST_F(PlayerPage, IsAWebPageAndAloneTakesEmbed) {
  folder.write(
      "a.yaml",
      small_race + "outputs:\n- {file: a.pdf, show: player}\n- {file: a.mp4, embed: false}\n");
  const std::string errors = refusal("pathreel check a.yaml");
  EXPECT_THAT(errors, HasSubstr("a player is a web page; end the name in .html\n"));
  EXPECT_THAT(errors, HasSubstr("embed does not apply to a .mp4 file; remove it\n"));
}

}  // namespace
}  // namespace pathreel::test
