#include <gmock/gmock.h>
#include <sys/stat.h>

#include <cmath>

#include "encode/animation/animation.hpp"
#include "encode/reel.hpp"
#include "support/decoded.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace pathreel::test {
namespace {

/// Two seconds, with a tone of half the full level from 0.5 s to 1.5 s.
std::filesystem::path record_beep(const TempDir& folder, const std::string& name, int rate = 44100,
                                  const std::string& channels = "mono") {
  const std::string source =
      "aevalsrc='0.5*sin(2*PI*1000*t)*between(t,0.5,1.5)':d=2:c=" + channels +
      ":s=" + std::to_string(rate);
  EXPECT_EQ(
      execute({"ffmpeg", "-v", "error", "-f", "lavfi", "-i", source, "file:" + name}, folder.path())
          .err,
      "");
  return folder / name;
}

/// An 8-bit WAV that names no speakers, with a square wave of half the full level in each channel.
std::string plain_wav(std::uint32_t channels, std::uint32_t rate, std::uint32_t samples) {
  using encode::little_endian;
  std::string data;
  for (std::uint32_t i = 0; i < samples; ++i) {
    data.append(channels, i / 40 % 2 == 0 ? '\x40' : '\xC0');
  }
  return "RIFF" + little_endian(36 + data.size(), 4) + "WAVEfmt " + little_endian(16, 4) +
         little_endian(1, 2) + little_endian(channels, 2) + little_endian(rate, 4) +
         little_endian(std::uint64_t{rate} * channels, 4) + little_endian(channels, 2) +
         little_endian(8, 2) + "data" + little_endian(data.size(), 4) + data;
}

/// The times at which a tone begins and ends, in turn.
std::vector<double> tone_edges(const std::vector<float>& samples) {
  std::vector<double> edges;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double time = static_cast<double>(i) / 48000;
    if (std::abs(samples[i]) > 0.25F) {
      if (edges.empty() || time > edges.back() + 0.05) {
        edges.insert(edges.end(), {time, time});
      }
      edges.back() = time;
    }
  }
  return edges;
}

std::string sound_error(const std::filesystem::path& file) {
  try {
    encode::sound_seconds(file, {});
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

TEST(Sound, ItsLengthIsReadFromEveryUsualFormat) {
  const TempDir folder;
  for (const char* name : {"a.wav", "a.flac", "take 1:2.mp3", "a.m4a", "a.aac", "a.ogg", "a.opus",
                           "a.aiff", "a.webm"}) {
    EXPECT_NEAR(encode::sound_seconds(record_beep(folder, name), {}), 2, 0.05) << name;
  }
}

TEST(Sound, NarrationStaysInStepToTheEnd) {
  const TempDir folder;
  encode::VideoSpec film = film_of(40, 2, sweep);
  film.sounds = {{record_beep(folder, "a.wav", 22050), -1, 2},
                 {record_beep(folder, "b.mp3"), 3, 4.2},
                 {record_beep(folder, "c.flac", 96000, "5.1"), 10, 15},
                 {folder / "a.wav", 18.25, 30}};
  for (const auto& [name, codec] : {std::pair{"a.mp4", "aac"}, std::pair{"a.webm", "opus"}}) {
    save_film(film, folder / name);
    const auto samples = decode_sound(folder / name);
    EXPECT_THAT(tone_edges(samples),
                testing::Pointwise(testing::DoubleNear(0.025),
                                   {0.0, 0.5, 3.5, 4.2, 10.5, 11.5, 18.75, 19.75}))
        << name;
    EXPECT_NEAR(tone_edges(samples).at(6), 18.75, 0.008) << name;
    EXPECT_NEAR(*std::max_element(&samples[19 * 48000], &samples[19 * 48000 + 999]), 0.5, 0.05);
    const Probed found = probe(folder / name);
    EXPECT_EQ(found.streams.at(1).at("codec_name"), codec);
    EXPECT_EQ(found.streams.at(0).at("start_time"), "0.000000");
    EXPECT_NEAR(std::stod(found.format.at("duration")), 20, 0.015) << name;
  }
}

TEST(Sound, ThreadsChangeNoByteOfAnMp4WithLongHolds) {
  TempDir folder;
  encode::VideoSpec film = film_of(140, 2, [](std::int64_t frame) {
    Bitmap bitmap = flat_bitmap({32, 400}, 0);
    fill_rect(bitmap, {0, static_cast<int>(frame / 15 * 40), 32, 40}, 0xFFFFFF);
    return bitmap;
  });
  const auto wav = folder.write("a.wav", plain_wav(1, 8000, 4000));
  for (const double start : {65.0, 1.0, 33.0}) {
    film.sounds.push_back({wav, start, start + 1});
    film.subtitles.push_back({start, start + 1, "words"});
  }
  save_film(film, folder / "alone.mp4");
  film.threads = 6;
  save_film(film, folder / "a.mp4");
  EXPECT_TRUE(contents(folder / "a.mp4") == contents(folder / "alone.mp4"));
  EXPECT_THAT(tone_edges(decode_sound(folder / "a.mp4")),
              testing::Pointwise(testing::DoubleNear(0.025), {1.0, 1.5, 33.0, 33.5, 65.0, 65.5}));
}

TEST(Sound, ARecordingThatHasGoneStopsTheVideoAndLeavesNothing) {
  const TempDir folder;
  encode::VideoSpec film = film_of(8, 2, sweep);
  film.sounds = {{folder / "a.wav", 2, 3}};
  EXPECT_THAT([&] { save_film(film, folder / "a.mp4"); },
              testing::ThrowsMessage<InputError>(
                  testing::StrEq("cannot read '" + (folder / "a.wav").string() +
                                 "': no such file or directory; check the file's name")));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(Sound, SoundsThatOverlapAreMixed) {
  const TempDir folder;
  encode::VideoSpec film = film_of(4, 2, sweep);
  film.sounds = {{record_beep(folder, "a.wav"), 0, 2}, {folder / "a.wav", 0.5, 2}};
  save_film(film, folder / "a.mp4");
  const auto samples = decode_sound(folder / "a.mp4");
  EXPECT_NEAR(*std::max_element(&samples[36000], &samples[37000]), 0.5, 0.05);
  EXPECT_NEAR(*std::max_element(&samples[60000], &samples[61000]), 1.0, 0.05);
}

TEST(Sound, ChannelsThatAreNoKnownSpeakersAreMixedEvenly) {
  TempDir folder;
  encode::VideoSpec film = film_of(2, 2, sweep);
  film.sounds = {{folder.write("tracks.wav", plain_wav(11, 48000, 48000)), 0, 1}};
  save_film(film, folder / "a.mp4");
  EXPECT_NEAR(decode_sound(folder / "a.mp4").at(24020), -0.5, 0.05);
}

TEST(Sound, WhatIsPastALimitIsRefused) {
  TempDir folder;
  const std::string name = "'" + (folder / "a.wav").string() + "' ";
  const auto fault = [&](const std::string& wav) {
    return sound_error(folder.write("a.wav", wav));
  };
  EXPECT_EQ(fault(plain_wav(1, 1, 8000)),
            name + "has a sample rate of 1 Hz; save it at 4,000 to 768,000 Hz");
  EXPECT_EQ(fault(plain_wav(1, 2'000'000, 8000)),
            name + "has a sample rate of 2,000,000 Hz; save it at 4,000 to 768,000 Hz");
  EXPECT_EQ(fault(plain_wav(65, 8000, 80)), name + "has 65 channels; mix it down to 64 or fewer");
  EXPECT_EQ(fault(plain_wav(1, 1, 43'201)),
            name + "lasts over 12 hours; cut the recording shorter");
}

TEST(Sound, WhatCannotBePlayedIsNamed) {
  TempDir folder;
  const std::string here = "'" + folder.path().string();
  const std::string mend = "; save the recording as WAV, FLAC, MP3, M4A or Ogg";
  EXPECT_EQ(sound_error(folder / "a.wav"),
            "cannot read " + here + "/a.wav': no such file or directory; check the file's name");
  EXPECT_EQ(sound_error(folder.path()),
            "cannot read " + here + "': it is a folder; check the file's name");
  mkfifo((folder / "pipe.wav").c_str(), 0600);
  EXPECT_EQ(sound_error(folder / "pipe.wav"),
            "cannot read " + here + "/pipe.wav': it is a pipe or a device; check the file's name");
  EXPECT_EQ(sound_error(folder.write("words.wav", "Welcome to the lesson.")),
            here + "/words.wav' is not a sound file, or is damaged" + mend);
  save_film(film_of(2, 30, sweep), folder / "mute.mp4");
  EXPECT_EQ(sound_error(folder / "mute.mp4"), here + "/mute.mp4' holds no sound" + mend);
  const std::string wav = contents(record_beep(folder, "whole.wav"));
  EXPECT_EQ(sound_error(folder.write("header.wav", wav.substr(0, wav.find("data") + 8))),
            here + "/header.wav' holds no sound" + mend);
}

TEST(Sound, APlaylistCannotLeadToAnotherFile) {
  TempDir folder;
  record_beep(folder, "other.mp3");
  const std::string other = (folder / "other.mp3").string();
  for (const auto& file :
       {folder.write("list.wav", "ffconcat version 1.0\nfile other.mp3\n"),
        folder.write("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\n" + other +
                                      "\n#EXT-X-ENDLIST\n")}) {
    EXPECT_THAT(sound_error(file), testing::HasSubstr("is not a sound file"));
  }
  EXPECT_THAT(sound_error("concat:" + other), testing::HasSubstr("no such file or directory"));
}

}  // namespace
}  // namespace pathreel::test
