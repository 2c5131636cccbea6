#include <gmock/gmock.h>

#include "encode/text/subtitle_text.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace pathreel::test {
namespace {

const std::vector<story::TimedText> spoken{{3661.0016, 3662.5, "Then é\r\n\n  two lines "},
                                           {0.5, 1.9996, "First: f < g"},
                                           {5, 6, " \n"},
                                           {7, 7, "Never shown"}};

TEST(Subtitles, SrtIsNumberedInOrder) {
  EXPECT_EQ(encode::to_srt(spoken),
            "1\n00:00:00,500 --> 00:00:02,000\nFirst: f < g\n\n"
            "2\n01:01:01,002 --> 01:01:02,500\nThen é\ntwo lines\n\n");
  EXPECT_EQ(encode::to_srt({}), "");
}

TEST(Subtitles, VttEscapesItsMarkup) {
  EXPECT_EQ(encode::to_vtt(spoken),
            "WEBVTT\n\n00:00:00.500 --> 00:00:02.000\nFirst: f &lt; g\n\n"
            "01:01:01.002 --> 01:01:02.500\nThen é\ntwo lines\n\n");
  EXPECT_EQ(encode::to_vtt({{0, 1, "a --> b &amp;"}}),
            "WEBVTT\n\n00:00:00.000 --> 00:00:01.000\na --&gt; b &amp;amp;\n\n");
}

TEST(Subtitles, APlayerFindsNoMarkupInSrt) {
  TempDir folder;
  const std::string typed = "<b>f</b> < g > h {\\an8} \\N 00:00:01,000 --> 00:00:02,000";
  folder.write("a.srt", encode::to_srt({{0, 1, typed}}));
  std::string played =
      execute({"ffmpeg", "-i", "a.srt", "-c:s", "ass", "-f", "ass", "-"}, folder.path()).out;
  const std::string joiner = "\u2060";
  EXPECT_THAT(played, testing::Not(testing::HasSubstr("{\\")));
  EXPECT_THAT(played, testing::Not(testing::HasSubstr("\\N")));
  for (auto at = played.find(joiner); at != std::string::npos; at = played.find(joiner)) {
    played.erase(at, joiner.size());
  }
  EXPECT_THAT(played, testing::HasSubstr(",," + typed));
}

TEST(ChapterList, StartsAtZeroAndCountsHours) {
  Notices notices;
  EXPECT_EQ(encode::to_chapter_list(
                {{0, 10, "Why search?"}, {10, 3725.9, "A*\n(fast)"}, {3725.9, 3800, ""}}, notices),
            "0:00 Why search?\n0:10 A* (fast)\n1:02:05 Chapter 3\n");
  EXPECT_THAT(notices.lines(), testing::IsEmpty());
}

TEST(ChapterList, HasLookAlikesOfTheSignsThatYouTubeRefuses) {
  Notices notices;
  EXPECT_EQ(encode::to_chapter_list({{0, 10, "a < b"}, {10, 20, "S -> G"}, {20, 30, "≤"}}, notices),
            "0:00 a ＜ b\n0:10 S -＞ G\n0:20 ≤\n");
  EXPECT_THAT(notices.lines(),
              testing::ElementsAre("note: YouTube refuses < and > in a description, so the chapter "
                                   "list has ＜ and ＞"));
}

TEST(ChapterList, WarnsOfMoreBytesThanADescriptionHolds) {
  const auto notices_with = [](const std::string& title) {
    Notices notices;
    encode::to_chapter_list({{0, 10, std::string(4980, 'a')}, {10, 20, "b"}, {20, 30, title}},
                            notices);
    return notices.lines();
  };
  EXPECT_THAT(notices_with("e"), testing::IsEmpty());
  EXPECT_THAT(notices_with("é"),
              testing::ElementsAre("warning: YouTube takes a description of up to 5,000 bytes, and "
                                   "this list has 5,001; shorten the titles"));
}

TEST(ChapterList, WarnsOfWhatYouTubeWouldNotTake) {
  Notices notices;
  encode::to_chapter_list({{0, 30, "Long"}, {30, 34.5, "Brief"}}, notices);
  EXPECT_THAT(notices.lines(),
              testing::ElementsAre(
                  "warning: YouTube needs 3 chapters or more, and this list has 2; add scenes",
                  "warning: YouTube needs every chapter to last 10 s or more, and 'Brief' lasts "
                  "4.5 s; make it longer"));
}

}  // namespace
}  // namespace pathreel::test
