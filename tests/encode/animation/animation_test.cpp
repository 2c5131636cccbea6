#include <gmock/gmock.h>
#include <webp/demux.h>

#include <numeric>
#include <random>
#include <set>

#include "base/handle.hpp"
#include "encode/reel.hpp"
#include "support/decoded.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace pathreel::test {
namespace {

int sum_of(const std::vector<int>& delays) {
  return std::accumulate(delays.begin(), delays.end(), 0);
}

/// Each frame scatters pixels of up to `colors` colours over part of the frame before.
std::vector<Bitmap> scatterings(unsigned seed, Size size, unsigned colors) {
  std::mt19937 random(seed);
  std::vector<Bitmap> frames;
  Bitmap bitmap = flat_bitmap(size, 0);
  for (int i = 0; i < 6; ++i) {
    const auto count = random() % (2 * bitmap.pixels.size()) >> random() % 8;
    for (unsigned n = 0; n < count; ++n) {
      bitmap.pixels[random() % bitmap.pixels.size()] = 0xFF000000U | random() % colors * 0x010307;
    }
    if (frames.empty() || bitmap != frames.back()) {
      frames.push_back(bitmap);
    }
  }
  return frames;
}

encode::VideoSpec film_from(const std::vector<Bitmap>& frames) {
  return film_of(std::ssize(frames), 25, [&frames](std::int64_t i) { return frames[i]; });
}

TEST(Gif, DecodesExactlyWhenItsColoursFitThePalette) {
  const TempDir folder;
  unsigned seed = 0;
  for (const auto& [size, colors] : std::vector<std::pair<Size, unsigned>>{{{1, 1}, 2},
                                                                           {{7, 5}, 1},
                                                                           {{201, 163}, 3},
                                                                           {{130, 99}, 4},
                                                                           {{33, 77}, 16},
                                                                           {{151, 101}, 255}}) {
    const auto frames = scatterings(++seed, size, colors);
    save_film(film_from(frames), folder / "a.gif");
    EXPECT_TRUE(decode_frames(folder / "a.gif") == frames) << colors << " colours";
    const Finished checked = execute({"gifsicle", "-O1", "a.gif", "-o", "b.gif"}, folder.path());
    EXPECT_EQ(checked.err, "");
    EXPECT_EQ(checked.status, 0);
  }
}

TEST(Gif, SixtyFramesASecondAreThinnedWithANotice) {
  const TempDir folder;
  const auto slow_sweep = [](std::int64_t frame) { return sweep(frame * 4 / 5); };
  EXPECT_THAT(save_film(film_of(120, 60, slow_sweep), folder / "a.gif"),
              testing::ElementsAre("note: a GIF plays at most 50 frames a second, so some of the "
                                   "60 are left out"));
  const auto delays = gif_delays(folder / "a.gif");
  EXPECT_THAT(delays, testing::Each(testing::Ge(2)));
  EXPECT_EQ(sum_of(delays), 200);
  EXPECT_TRUE(decode_frames(folder / "a.gif").back() == slow_sweep(119));
}

TEST(Gif, DelaysFollowTheRunningTotal) {
  const TempDir folder;
  EXPECT_THAT(save_film(film_of(6, 30, sweep), folder / "a.gif"), testing::IsEmpty());
  EXPECT_THAT(gif_delays(folder / "a.gif"), testing::ElementsAre(3, 4, 3, 3, 4, 3));
}

TEST(Gif, AClosingHoldIsOneDelayAndCostsNothing) {
  const TempDir folder;
  const auto held = [](std::int64_t frame) { return sweep(std::min<std::int64_t>(frame, 20)); };
  save_film(film_of(21, 25, held), folder / "short.gif");
  save_film(film_of(20 + 75, 25, held), folder / "held.gif");
  const auto delays = gif_delays(folder / "held.gif");
  ASSERT_EQ(delays.size(), 21);
  EXPECT_EQ(delays.back(), 300);
  EXPECT_LT(file_size(folder / "held.gif"), file_size(folder / "short.gif") + 20);
}

TEST(Gif, AHoldTooLongForOneDelayIsSplit) {
  const TempDir folder;
  const auto late = [](std::int64_t frame) { return sweep(frame / 7); };
  save_film(film_of(8, 0.01, late), folder / "a.gif");
  EXPECT_THAT(gif_delays(folder / "a.gif"), testing::ElementsAre(65533, 4467, 10000));
  EXPECT_TRUE(decode_frames(folder / "a.gif") == (std::vector{sweep(0), sweep(0), sweep(1)}));
}

/// 1,536 colours, which appear a row at a time.
Bitmap growing_gradient(std::int64_t frame) {
  Bitmap bitmap = flat_bitmap({96, 64}, 0x101820);
  for (int i = 0; i < 48 * (frame + 1); ++i) {
    fill_rect(bitmap, {i % 48 * 2, i / 48 * 2, 2, 2}, 0x020000 * (i % 48) + 0x300 * (i / 48) + 99);
  }
  return bitmap;
}

TEST(Gif, ASettledCellKeepsItsExactColour) {
  const TempDir folder;
  save_film(film_of(32, 25, growing_gradient), folder / "a.gif");
  const auto frames = decode_frames(folder / "a.gif");
  ASSERT_EQ(frames.size(), 32);
  const auto& last = frames.back().pixels;
  for (int i = 0; i < 32; ++i) {
    EXPECT_TRUE(std::equal(last.begin(), last.begin() + 192 * (i + 1), frames[i].pixels.begin()));
    // Without dithering, a cell is all of one colour.
    EXPECT_EQ(frames[i].at(10, 2 * i), frames[i].at(11, 2 * i + 1));
  }
  EXPECT_EQ(frames[0].at(50, 50), rgb(0x101820));
  EXPECT_GT(psnr(frames.back(), growing_gradient(31)), 40);
}

TEST(Gif, KeyColoursAreExactEvenIfOnlyOneFrameShowsThem) {
  const TempDir folder;
  encode::VideoSpec film = film_of(200, 50, [](std::int64_t frame) {
    return frame == 101 ? flat_bitmap({96, 64}, 0xFE01FD) : growing_gradient(31);
  });
  film.key_colors = {rgb(0xFE01FD), rgb(0xFE01FD), rgb(0x020063), rgb(0x040063)};
  save_film(film, folder / "a.gif");
  const auto frames = decode_frames(folder / "a.gif");
  EXPECT_EQ(frames.at(0).at(2, 0), rgb(0x020063));
  EXPECT_EQ(frames.at(0).at(4, 0), rgb(0x040063));
  EXPECT_EQ(frames.at(1).at(0, 0), rgb(0xFE01FD));
}

TEST(Gif, LoopsForEverAndIsAsSmallAsGifsicleMakesIt) {
  const TempDir folder;
  save_film(film_of(96, 25, sweep), folder / "a.gif");
  const std::string info = execute({"gifsicle", "--info", "a.gif"}, folder.path()).out;
  EXPECT_THAT(info, testing::HasSubstr("loop forever"));
  EXPECT_THAT(info, testing::Not(testing::HasSubstr("local color table")));
  execute({"gifsicle", "-O3", "a.gif", "-o", "b.gif"}, folder.path());
  EXPECT_LE(file_size(folder / "a.gif"), 1.1 * file_size(folder / "b.gif"));
}

struct DecodedWebp {
  std::vector<Bitmap> frames;
  std::vector<int> ends;  ///< In milliseconds.
  unsigned loops = 1;
};

/// With libwebp's own player: FFmpeg 5.1 has none for animations.
DecodedWebp decode_webp(const std::filesystem::path& file) {
  const std::string bytes = contents(file);
  const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
  WebPAnimDecoderOptions options{};
  options.color_mode = MODE_BGRA;
  const Handle<WebPAnimDecoder, WebPAnimDecoderDelete> decoder(WebPAnimDecoderNew(&data, &options));
  WebPAnimInfo info{};
  DecodedWebp decoded;
  if (WebPAnimDecoderGetInfo(decoder.get(), &info) != 0) {
    decoded.loops = info.loop_count;
    const Size size{static_cast<int>(info.canvas_width), static_cast<int>(info.canvas_height)};
    std::uint8_t* canvas = nullptr;
    for (int end = 0; WebPAnimDecoderGetNext(decoder.get(), &canvas, &end) != 0;) {
      const auto* pixels = reinterpret_cast<const std::uint32_t*>(canvas);
      decoded.frames.push_back({size, {pixels, pixels + size.width * size.height}});
      decoded.ends.push_back(end);
    }
  }
  return decoded;
}

TEST(Webp, IsLossless) {
  const TempDir folder;
  for (unsigned seed = 1; seed <= 12; ++seed) {
    const int side = static_cast<int>(seed * seed);
    const auto frames = scatterings(seed, {side, 31}, 1U << seed);
    encode::VideoSpec film = film_from(frames);
    film.quality = static_cast<story::Quality>(seed % 3);
    film.threads = static_cast<int>(1 + seed % 2);
    save_film(film, folder / "a.webp");
    EXPECT_TRUE(decode_webp(folder / "a.webp").frames == frames) << "seed " << seed;
  }
}

TEST(Webp, UnchangedPixelsCostNextToNothingAndAreDeclaredAsAlpha) {
  const TempDir folder;
  const auto specks = [](std::int64_t frame) {
    Bitmap bitmap = flat_bitmap({400, 300}, 0x101820);
    for (int i = 0; i < 300; ++i) {
      fill_rect(bitmap, {i * 37 % 400, i, 1, 1}, 0x010305 * (i + frame));
    }
    return bitmap;
  };
  encode::VideoSpec film = film_of(3, 30, specks);
  film.quality = story::Quality::draft;
  save_film(film, folder / "a.webp");
  const std::string bytes = contents(folder / "a.webp");
  EXPECT_LT(bytes.size(), 3 * 300 * 10);
  EXPECT_EQ(bytes.at(bytes.find("VP8X") + 8), ANIMATION_FLAG | ALPHA_FLAG);
}

TEST(Webp, KeepsAlphaAsShapesComeAndGo) {
  const TempDir folder;
  std::vector<Bitmap> frames(5, Bitmap{{40, 30}, std::vector<std::uint32_t>(1200)});
  // Opaque red comes and turns half clear; then green comes; then both go. Black is the same with
  // straight alpha as with premultiplied.
  frames[1].pixels[45] = 0xFFFF0000;
  frames[2].pixels[45] = frames[3].pixels[45] = 0x80000000;
  frames[3].pixels[3] = frames[3].pixels[900] = 0xFF00FF00;
  encode::VideoSpec film = film_from(frames);
  film.has_alpha = true;
  film.frame = [opaque = film.frame](std::int64_t index) {
    Frame frame = opaque(index);
    frame.has_alpha = true;
    return frame;
  };
  save_film(film, folder / "a.webp");
  std::vector<Bitmap> decoded = decode_webp(folder / "a.webp").frames;
  for (Bitmap& frame : decoded) {
    std::ranges::replace_if(
        frame.pixels, [](std::uint32_t pixel) { return pixel >> 24U == 0; }, 0);
  }
  EXPECT_TRUE(decoded == frames);
}

TEST(Webp, LoopsForEverAndKeepsItsClosingHold) {
  const TempDir folder;
  save_film(film_of(93, 30, [](std::int64_t n) { return sweep(std::min<std::int64_t>(n, 3)); }),
            folder / "a.webp");
  const DecodedWebp decoded = decode_webp(folder / "a.webp");
  EXPECT_EQ(decoded.loops, 0);
  EXPECT_THAT(decoded.ends, testing::ElementsAre(33, 67, 100, 3100));
  EXPECT_TRUE(decoded.frames.back() == sweep(3));
}

}  // namespace
}  // namespace pathreel::test
