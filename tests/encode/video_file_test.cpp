#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <random>

#include "encode/reel.hpp"
#include "support/files.hpp"

namespace pathreel::test {
namespace {

/// Stands in for a full disk: a write past the limit fails.
class FileSizeLimit {
 public:
  explicit FileSizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{bytes, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~FileSizeLimit() {
    setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }
  FileSizeLimit(const FileSizeLimit&) = delete;
  FileSizeLimit& operator=(const FileSizeLimit&) = delete;

 private:
  void (*handler_)(int);
  rlimit before_{};
};

Bitmap confetti(std::int64_t frame) {
  std::mt19937 random(frame);
  Bitmap bitmap = flat_bitmap({64, 48}, 0);
  for (int i = 0; i < 32 * 24; ++i) {
    fill_rect(bitmap, {i % 32 * 2, i / 32 * 2, 2, 2}, random() & 0xE0E0E0U);
  }
  return bitmap;
}

class AnyFilm : public testing::TestWithParam<std::string> {
 protected:
  TempDir folder;
  std::filesystem::path file = folder / ("film." + GetParam());
};

INSTANTIATE_TEST_SUITE_P(Formats, AnyFilm, testing::Values("mp4", "webm", "gif", "webp"),
                         [](const auto& info) { return info.param; });

TEST_P(AnyFilm, GivesTheSameBytesEachTimeUnderAnyName) {
  encode::VideoSpec film = film_of(30, 30, sweep);
  film.threads = 2;
  film.chapters = {{0, 0.5, "a"}, {0.5, 1, "b"}};
  const auto awkward = folder / ("run-12:30 a%d." + GetParam());
  save_film(film, file);
  save_film(film, awkward);
  EXPECT_TRUE(contents(file) == contents(awkward));
}

TEST(Threads, ChangeNoByteOfAnMp4OrAnAnimation) {
  const TempDir folder;
  // Tall enough for x264 to use its threads, with a pattern that speeds up as it scrolls.
  encode::VideoSpec film = film_of(24, 30, [](std::int64_t frame) {
    Bitmap bitmap = flat_bitmap({64, 400}, 0);
    for (int y = 0; y < 400; ++y) {
      fill_rect(bitmap, {0, y, 64, 1}, 0x010101 * ((y + 2 * frame * frame) / 2 % 256));
    }
    return bitmap;
  });
  for (const story::Quality quality : {story::Quality::standard, story::Quality::best}) {
    film.quality = quality;
    for (const char* name : {"a.mp4", "a.gif", "a.webp"}) {
      const auto bytes_with = [&](int threads) {
        film.threads = threads;
        save_film(film, folder / name);
        return contents(folder / name);
      };
      const std::string alone = bytes_with(1);
      EXPECT_TRUE(bytes_with(2) == alone) << name;
      EXPECT_TRUE(bytes_with(12) == alone) << name;
    }
  }
}

TEST_P(AnyFilm, AFullDiskIsAWorkErrorAndSparesTheOlderFile) {
  const encode::VideoSpec film = film_of(10, 30, confetti);
  save_film(film, file);
  const std::string older = contents(file);
  for (const std::size_t room : {std::size_t{10}, older.size() / 2, older.size() - 1}) {
    std::string message;
    try {
      const FileSizeLimit limit(room);
      save_film(film, file);
    } catch (const WorkError& error) {
      message = error.what();
    }
    EXPECT_EQ(message, "cannot write '" + file.string() + "': file too large") << room;
    EXPECT_TRUE(contents(file) == older);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  }
}

TEST_P(AnyFilm, APaintersErrorPassesThroughAndLeavesNothing) {
  encode::VideoSpec film = film_of(60, 30, [](std::int64_t frame) {
    return frame < 20 ? sweep(frame) : throw InputError("too small");
  });
  film.threads = 2;
  EXPECT_THROW(save_film(film, file), InputError);
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_P(AnyFilm, EachStepOfCompressionIsSmaller) {
  encode::VideoSpec film = film_of(10, 30, confetti);
  std::uintmax_t before = UINTMAX_MAX;
  for (; film.compression <= encode::max_compression; ++film.compression) {
    save_film(film, file);
    EXPECT_LT(file_size(file), before) << film.compression;
    before = file_size(file);
  }
}

TEST_P(AnyFilm, ProgressRisesToTheLastFrame) {
  encode::VideoSpec film = film_of(12, 120, sweep);
  std::vector<std::int64_t> counts;
  film.progress = [&](std::int64_t count) { counts.push_back(count); };
  save_film(film, file);
  EXPECT_TRUE(std::is_sorted(counts.begin(), counts.end()));
  EXPECT_EQ(counts.at(counts.size() - 1), 12);
}

TEST(VideoSpec, ASideBeyondTheFormatsLimitIsRefused) {
  const TempDir folder;
  const auto wide = [](std::int64_t) { return flat_bitmap({16384, 2}, 0); };
  EXPECT_THAT([&] { save_film(film_of(1, 30, wide), folder / "a.webp"); },
              testing::ThrowsMessage<InputError>(testing::StrEq(
                  "a WebP cannot be 16384x2; keep each side from 1 to 16383 pixels")));
}

}  // namespace
}  // namespace pathreel::test
