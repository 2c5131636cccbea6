#include <gmock/gmock.h>

#include "encode/png_file.hpp"
#include "encode/reel.hpp"
#include "encode/video/mp4_recipe.hpp"
#include "encode/video/yuv.hpp"
#include "support/decoded.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace pathreel::test {
namespace {

using story::TimedText;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::StrEq;
using testing::ThrowsMessage;

MATCHER(SamePassage, "") {
  const auto& [found, wanted] = arg;
  *result_listener << found.start << " to " << found.end << ": " << found.text;
  return std::abs(found.start - wanted.start) < 0.002 && std::abs(found.end - wanted.end) < 0.002 &&
         found.text == wanted.text;
}

std::array<int, 3> yuv_of(std::uint32_t color) {
  const Bitmap bitmap = flat_bitmap({2, 2}, color);
  std::array<std::uint8_t, 6> yuv{};
  encode::convert_to_yuv({bitmap.size, bitmap.pixels, {}}, {1, 1, 1, 1},
                         {yuv.data(), &yuv[4], &yuv[5], 2, 1, 1});
  return {yuv[0], yuv[4], yuv[5]};
}

TEST(Yuv, GivesThePublishedColourBarsOfBt709) {
  EXPECT_THAT(yuv_of(0xFFFFFF), ElementsAre(235, 128, 128));
  EXPECT_THAT(yuv_of(0xFFFF00), ElementsAre(219, 16, 138));
  EXPECT_THAT(yuv_of(0x00FFFF), ElementsAre(188, 154, 16));
  EXPECT_THAT(yuv_of(0x00FF00), ElementsAre(173, 42, 26));
  EXPECT_THAT(yuv_of(0xFF00FF), ElementsAre(78, 214, 230));
  EXPECT_THAT(yuv_of(0xFF0000), ElementsAre(63, 102, 240));
  EXPECT_THAT(yuv_of(0x0000FF), ElementsAre(32, 240, 118));
  EXPECT_THAT(yuv_of(0x000000), ElementsAre(16, 128, 128));
}

class Movie : public testing::TestWithParam<std::string> {
 protected:
  TempDir folder;
  std::filesystem::path file = folder / ("film." + GetParam());
};

INSTANTIATE_TEST_SUITE_P(Formats, Movie, testing::Values("mp4", "webm"),
                         [](const auto& info) { return info.param; });

TEST_P(Movie, ShowsEveryFrameAtItsTime) {
  encode::VideoSpec film = film_of(50, 25, sweep);
  film.threads = 2;
  EXPECT_THAT(save_film(film, file), IsEmpty());

  const Probed found = probe(file);
  EXPECT_EQ(found.size, (Size{96, 64}));
  EXPECT_THAT(found.delays, testing::Each(testing::DoubleEq(0.04)));
  EXPECT_DOUBLE_EQ(std::stod(found.format.at("duration")), 2);
  EXPECT_THAT(found.streams.at(0), IsSupersetOf(Fields{{"pix_fmt", "yuv420p"},
                                                       {"color_range", "tv"},
                                                       {"color_space", "bt709"},
                                                       {"color_primaries", "bt709"},
                                                       {"color_transfer", "iec61966-2-1"}}));
  const auto frames = decode_frames(file);
  ASSERT_EQ(frames.size(), 50);
  for (int i = 0; i < 50; ++i) {
    EXPECT_GT(psnr(frames[i], sweep(i)), 36) << "frame " << i;
    EXPECT_LT(channel_gap(frames[i].at(i % 12 * 8 + 3, i / 12 * 8 + 3), rgb(0xFF0000)), 24);
  }
}

TEST_P(Movie, AFlatAreaKeepsItsColour) {
  const auto green = [](std::int64_t frame) {
    return flat_bitmap({64, 48}, frame == 0 ? 0x101820 : 0x00C853);
  };
  save_film(film_of(3, 30, green), file);
  const auto frames = decode_frames(file);
  EXPECT_LE(channel_gap(frames.at(0).at(30, 20), rgb(0x101820)), 3);
  EXPECT_LE(channel_gap(frames.at(2).at(30, 20), rgb(0x00C853)), 3);
}

TEST_P(Movie, ASingleFrameIsAWholeFilm) {
  save_film(film_of(1, 10, sweep), file);
  const Probed found = probe(file);
  EXPECT_EQ(found.frame_count, 1);
  EXPECT_DOUBLE_EQ(std::stod(found.format.at("duration")), 0.1);
}

TEST_P(Movie, ChaptersAreTitledAndRunWithoutGapsFromZero) {
  encode::VideoSpec film = film_of(60, 10, sweep);
  film.title = "Θ* & <b>迷路</b>";
  film.chapters = {{0.2, 1, "Café {\\b1}"}, {1.5, 3, ""}, {4.1, 9, "Two\nlines"}};
  save_film(film, file);
  const Probed found = probe(file);
  EXPECT_EQ(found.format.at("TAG:title"), film.title);
  EXPECT_THAT(found.chapters,
              testing::Pointwise(SamePassage(), std::vector<TimedText>{{0, 1.5, "Café {\\b1}"},
                                                                       {1.5, 4.1, "Chapter 2"},
                                                                       {4.1, 6, "Two lines"}}));
}

TEST_P(Movie, TheSubtitleTrackIsThereAndOff) {
  encode::VideoSpec film = film_of(20, 10, sweep);
  film.subtitles = {{0.5, 1, "sbtl"}};
  film.chapters = {{0, 1, "a"}, {1, 2, "b"}};
  save_film(film, file);
  const Probed found = probe(file);
  EXPECT_THAT(found.streams.at(1),
              IsSupersetOf(Fields{{"codec_type", "subtitle"}, {"DISPOSITION:default", "0"}}));
  EXPECT_EQ(found.streams.at(0).at("DISPOSITION:default"), "1");
}

TEST_P(Movie, AnOddSizeIsRefusedByName) {
  const auto odd = [](std::int64_t) { return flat_bitmap({85, 48}, 0); };
  EXPECT_THAT([&] { save_film(film_of(1, 30, odd), file); },
              ThrowsMessage<InputError>(StrEq("a video cannot be 85x48; make both sides even")));
}

TEST(Mp4, IsHighProfileWithItsIndexFirstAndNoEditList) {
  const TempDir folder;
  for (const auto quality :
       {story::Quality::draft, story::Quality::standard, story::Quality::best}) {
    encode::VideoSpec film = film_of(30, 30000.0 / 1001, sweep);
    film.quality = quality;
    save_film(film, folder / "a.mp4");
    EXPECT_THAT(probe(folder / "a.mp4").streams.at(0),
                IsSupersetOf(Fields{{"codec_name", "h264"},
                                    {"profile", "High"},
                                    {"avg_frame_rate", "30000/1001"},
                                    {"start_time", "0.000000"},
                                    {"duration", "1.001000"}}));
    const std::string bytes = contents(folder / "a.mp4");
    EXPECT_LT(bytes.find("moov"), bytes.find("mdat"));
    EXPECT_EQ(bytes.find("elst"), std::string::npos);
  }
}

TEST(Mp4, AFrameMatchesItsStill) {
  const TempDir folder;
  const encode::VideoSpec film = film_of(40, 30, sweep);
  save_film(film, folder / "a.mp4");
  write_file(folder / "a.png", encode::to_png(film.frame(25)));
  EXPECT_EQ(decode_frame(folder / "a.png"), sweep(25));
  EXPECT_GT(psnr_420(folder / "a.mp4", 25, folder / "a.png"), 45);
  EXPECT_LT(psnr_420(folder / "a.mp4", 26, folder / "a.png"), 40);
}

TEST(Mp4, WarnsOfARateThatNotEveryPlayerDecodes) {
  const TempDir folder;
  const auto blank = [](std::int64_t) { return flat_bitmap({1920, 1080}, 0); };
  EXPECT_THAT(save_film(film_of(1, 125, blank), folder / "a.mp4"),
              ElementsAre("warning: an MP4 of 1920x1080 at 125 fps will not play everywhere; up "
                          "to 3840x2160 at 30 fps will"));
}

TEST(Mp4, SubtitlesAreStoredAsTypedAtTheirTimes) {
  const TempDir folder;
  encode::VideoSpec film = film_of(90, 3, sweep);
  const std::string awkward = "f < g & {\\b1}h\\N --> é\nשלום";
  film.subtitles = {{0.5, 1, awkward}, {1, 3, "one"}, {2, 4, "two"}, {25.25, 40, "last"}};
  save_film(film, folder / "a.mp4");
  EXPECT_THAT(decode_subtitles(folder / "a.mp4"),
              testing::Pointwise(SamePassage(), std::vector<TimedText>{{0.5, 1, awkward},
                                                                       {1, 2, "one"},
                                                                       {2, 3, "one\ntwo"},
                                                                       {3, 4, "two"},
                                                                       {25.25, 30, "last"}}));
  EXPECT_DOUBLE_EQ(std::stod(probe(folder / "a.mp4").format.at("duration")), 30);
  const Finished played =
      execute({"ffmpeg", "-v", "warning", "-i", "a.mp4", "-f", "srt", "-"}, folder.path());
  EXPECT_EQ(played.err, "");
  EXPECT_THAT(played.out, testing::ContainsRegex("00:00:25,250 --> 00:00:30,000\n.*last"));
}

TEST(Webm, CarriesSubtitlesAsWebVtt) {
  const TempDir folder;
  encode::VideoSpec film = film_of(20, 10, sweep);
  film.subtitles = {{0.5, 1.25, "f < g & h"}};
  save_film(film, folder / "a.webm");
  EXPECT_THAT(
      execute({"ffmpeg", "-i", "a.webm", "-c:s", "copy", "-f", "webvtt", "-"}, folder.path()).out,
      testing::HasSubstr("00:00.500 --> 00:01.250\nf &lt; g &amp; h\n"));
}

TEST(Recipe, ComesBackWholeAtAnySize) {
  const TempDir folder;
  encode::VideoSpec film = film_of(2, 30, sweep);
  save_film(film, folder / "a.mp4");
  EXPECT_EQ(encode::read_recipe(folder / "a.mp4"), std::nullopt);
  for (const std::size_t rows : {1, 5'000'000}) {
    film.recipe = "title: \"Θ*\"\r\n\t" + std::string(rows, '#') + " \n\n";
    save_film(film, folder / "a.mp4");
    EXPECT_TRUE(encode::read_recipe(folder / "a.mp4") == film.recipe);
  }
}

TEST(Recipe, SomeoneElsesCommentIsNone) {
  const TempDir folder;
  save_film(film_of(2, 30, sweep), folder / "a.mp4");
  execute({"ffmpeg", "-i", "a.mp4", "-c", "copy", "-metadata", "comment=hello", "b.mp4"},
          folder.path());
  EXPECT_EQ(encode::read_recipe(folder / "b.mp4"), std::nullopt);
}

TEST(Recipe, AFileThatIsNoMp4IsRefused) {
  TempDir folder;
  save_film(film_of(2, 30, sweep), folder / "a.gif");
  for (const std::string& bytes :
       {std::string(), std::string("seed: 1\n"), contents(folder / "a.gif")}) {
    const auto file = folder.write("a.mp4", bytes);
    EXPECT_THAT([&] { encode::read_recipe(file); },
                ThrowsMessage<InputError>(
                    StrEq("'" + file.string() +
                          "' is not an MP4, or is damaged; name a video that pathreel made")));
  }
}

}  // namespace
}  // namespace pathreel::test
