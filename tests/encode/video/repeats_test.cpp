#include <gmock/gmock.h>
#include <wels/codec_api.h>

#include <algorithm>
#include <numeric>
#include <sstream>
#include <stdexcept>

#include "base/handle.hpp"
#include "encode/reel.hpp"
#include "support/decoded.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace pathreel::test {
namespace {

using story::Quality;
using Words = std::vector<std::string>;
using Numbers = std::vector<int>;
/// Each frame's planes of 4:2:0, one after another.
using RawFrames = std::vector<std::string>;

/// No multiple of 16, and tall enough for x264 to use its threads.
constexpr Size held_size{50, 202};

/// Which picture a frame shows: bursts of change, single repeats, holds longer than the 16 frames
/// that `frame_num` counts, and one hold across the second key frame.
Numbers picture_numbers(int frames) {
  Numbers numbers;
  for (int number = 0; std::ssize(numbers) < frames; ++number) {
    constexpr std::array holds{3, 1, 1, 2, 1, 15, 16, 17, 1, 1, 1, 33};
    numbers.insert(numbers.end(), holds.at(number % holds.size()), number);
  }
  numbers.resize(frames);
  std::fill(numbers.end() - 40, numbers.end(), numbers.end()[-40]);
  return numbers;
}

/// The number in binary, as eight bars of black or white, beside a colour that drifts.
Bitmap bar_code(int number) {
  Bitmap bitmap = flat_bitmap(held_size, sweep_color(number % 96));
  for (int bit = 0; bit < 8; ++bit) {
    fill_rect(bitmap, {20, 2 + 25 * bit, 30, 25}, (number >> bit) % 2 == 1 ? 0xFFFFFF : 0);
  }
  return bitmap;
}

Numbers read_bar_codes(const RawFrames& frames) {
  Numbers numbers;
  for (const std::string& frame : frames) {
    int number = 0;
    for (int bit = 0; bit < 8; ++bit) {
      const auto luma = static_cast<unsigned char>(frame[(14 + 25 * bit) * held_size.width + 40]);
      number += luma > 128 ? 1 << bit : 0;
    }
    numbers.push_back(number);
  }
  return numbers;
}

encode::VideoSpec held_film(const Numbers& numbers, double fps) {
  encode::VideoSpec film = film_of(std::ssize(numbers), fps, [numbers](std::int64_t frame) {
    return bar_code(numbers.at(frame));
  });
  film.chapters = {{0, 30 / fps, "Within a hold"}, {30 / fps, 60, "The rest"}};
  return film;
}

std::string output_of(const Words& command) {
  const Finished done = execute(command);
  EXPECT_EQ(done.status, 0);
  EXPECT_EQ(done.err, "");
  return done.out;
}

RawFrames decode_with_ffmpeg(const std::string& file, const Words& input_options = {}) {
  Words command{"ffmpeg", "-v", "warning", "-xerror", "-err_detect", "+bitstream+buffer+explode"};
  command.insert(command.end(), input_options.begin(), input_options.end());
  command.insert(command.end(), {"-i", file, "-fps_mode", "passthrough", "-f", "rawvideo", "-"});
  const std::string bytes = output_of(command);
  constexpr std::size_t frame_bytes = held_size.width * held_size.height * 3 / 2;
  RawFrames frames;
  for (std::size_t at = 0; at < bytes.size(); at += frame_bytes) {
    frames.push_back(bytes.substr(at, frame_bytes));
  }
  return frames;
}

/// Unlike FFmpeg, OpenH264 without concealment refuses a gap in the frames' numbers.
RawFrames decode_with_openh264(const std::string& file, const std::string& from_second = "0") {
  const std::string stream = output_of(
      {"ffmpeg", "-v", "error", "-ss", from_second, "-i", file, "-c", "copy", "-f", "h264", "-"});
  ISVCDecoder* created = nullptr;
  WelsCreateDecoder(&created);
  const Handle<ISVCDecoder, WelsDestroyDecoder> decoder(created);
  SDecodingParam settings{};
  settings.eEcActiveIdc = ERROR_CON_DISABLE;
  settings.sVideoProperty.eVideoBsType = VIDEO_BITSTREAM_AVC;
  decoder->Initialize(&settings);

  RawFrames frames;
  std::array<unsigned char*, 3> planes{};
  SBufferInfo found{};
  const auto keep_frame = [&](DECODING_STATE state) {
    if (state != dsErrorFree) {
      throw std::runtime_error("OpenH264 fails after " + std::to_string(frames.size()) + " frames");
    }
    if (std::exchange(found.iBufferStatus, 0) == 0) {
      return false;
    }
    const SSysMEMBuffer& picture = found.UsrData.sSystemBuffer;
    std::string& frame = frames.emplace_back();
    for (int plane = 0; plane < 3; ++plane) {
      const int halved = std::min(plane, 1);
      for (std::ptrdiff_t y = 0; y < picture.iHeight >> halved; ++y) {
        frame.append(reinterpret_cast<char*>(planes.at(plane) + y * picture.iStride[halved]),
                     picture.iWidth >> halved);
      }
    }
    return true;
  };
  const std::string start_code("\0\0\1", 3);
  for (std::size_t at = stream.find(start_code); at < stream.size();) {
    const std::size_t end = std::min(stream.find(start_code, at + 1), stream.size());
    keep_frame(decoder->DecodeFrameNoDelay(reinterpret_cast<const unsigned char*>(&stream[at]),
                                           static_cast<int>(end - at), planes.data(), &found));
    at = end;
  }
  int ended = 1;
  decoder->SetOption(DECODER_OPTION_END_OF_STREAM, &ended);
  while (keep_frame(decoder->FlushFrame(planes.data(), &found))) {
  }
  return frames;
}

/// The frames that have a packet, by their times, and those of them that are key frames.
struct PacketTimes {
  Numbers all;
  Numbers keys;
};

PacketTimes packet_times(const std::string& file, double fps) {
  std::istringstream lines(
      output_of({"ffprobe", "-v", "error", "-select_streams", "v", "-show_entries",
                 "packet=pts_time,flags", "-of", "csv=p=0", file}));
  PacketTimes times;
  for (std::string line; lines >> line;) {
    times.all.push_back(static_cast<int>(std::lround(std::stod(line) * fps)));
    if (line.find('K') != std::string::npos) {
      times.keys.push_back(times.all.back());
    }
  }
  return times;
}

struct RepeatCase {
  const char* name;
  Quality quality;
  double fps;
  int ten_seconds;
};

class Mp4Repeats : public testing::TestWithParam<RepeatCase> {};

INSTANTIATE_TEST_SUITE_P(Qualities, Mp4Repeats,
                         testing::Values(RepeatCase{"draft", Quality::draft, 25, 250},
                                         RepeatCase{"standard", Quality::standard, 30000.0 / 1001,
                                                    300},
                                         RepeatCase{"best", Quality::best, 60, 600}),
                         [](const auto& info) { return info.param.name; });

TEST_P(Mp4Repeats, TwoDecodersFindTheRightPictureInEveryFrame) {
  const TempDir folder;
  const std::string file = folder / "a.mp4";
  const auto [name, quality, fps, ten_seconds] = GetParam();
  const int last_key = 30 + ten_seconds;
  const Numbers numbers = picture_numbers(last_key + 20);
  encode::VideoSpec film = held_film(numbers, fps);
  film.quality = quality;
  save_film(film, folder / "alone.mp4");
  film.threads = 5;
  save_film(film, file);
  EXPECT_TRUE(contents(file) == contents(folder / "alone.mp4"));

  Numbers every_frame(numbers.size());
  std::iota(every_frame.begin(), every_frame.end(), 0);
  const PacketTimes times = packet_times(file, fps);
  EXPECT_EQ(times.all, every_frame);
  EXPECT_EQ(times.keys, (Numbers{0, 30, last_key}));

  const RawFrames frames = decode_with_ffmpeg(file, {"-threads", "1"});
  ASSERT_EQ(read_bar_codes(frames), numbers);
  EXPECT_TRUE(decode_with_openh264(file) == frames);
  for (int i = 1; i < std::ssize(frames); ++i) {
    if (numbers[i] == numbers[i - 1] && i != 30 && i != last_key) {
      EXPECT_TRUE(frames[i] == frames[i - 1]) << "frame " << i << " is no exact repeat";
    }
  }

  // FFmpeg starts at the first frame after the time, and a copied stream at the key frame before.
  const std::string within_a_hold = std::to_string(69.5 / fps);
  EXPECT_TRUE(decode_with_ffmpeg(file, {"-threads", "4", "-ss", within_a_hold}) ==
              RawFrames(frames.begin() + 70, frames.end()));
  EXPECT_TRUE(decode_with_openh264(file, within_a_hold) ==
              RawFrames(frames.begin() + 30, frames.end()));
}

TEST(WebmRepeats, AreLeftOutButForKeyFramesAndTheLast) {
  const TempDir folder;
  const std::string file = folder / "a.webm";
  const Numbers numbers = picture_numbers(150);
  encode::VideoSpec film = held_film(numbers, 10);
  film.threads = 2;
  save_film(film, file);

  Numbers kept;
  Numbers shown;
  for (int i = 0; i < 150; ++i) {
    if (i == 0 || numbers[i] != numbers[i - 1] || i == 30 || i == 130 || i == 149) {
      kept.push_back(i);
      shown.push_back(numbers[i]);
    }
  }
  const PacketTimes times = packet_times(file, 10);
  EXPECT_EQ(times.all, kept);
  EXPECT_THAT(times.keys, testing::IsSupersetOf({0, 30, 130}));
  EXPECT_EQ(read_bar_codes(decode_with_ffmpeg(file)), shown);
  EXPECT_DOUBLE_EQ(std::stod(probe(file).format.at("duration")), 15);
}

}  // namespace
}  // namespace pathreel::test
