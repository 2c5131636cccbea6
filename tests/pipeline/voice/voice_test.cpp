#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "base/error.hpp"
#include "base/text.hpp"
#include "pipeline/voice/espeak.hpp"
#include "pipeline/voice/speech_program.hpp"
#include "support/decoded.hpp"
#include "support/workplace.hpp"
#include "words/for_the_ear.hpp"

namespace pathreel::test {
namespace {

const std::string spoken_corridor =
    "grid: {map: S...G}\nalgorithms: [astar]\nvideo: {size: 640x360, fps: 5}\noutputs: [a.mp4]\n";

class SpokenLesson : public Workplace {
 protected:
  static std::string render(const std::string& flags = "") {
    return "XDG_CACHE_HOME=$PWD/cache pathreel render a.yaml -q " + flags;
  }

  void write_cues(const std::string& voice, const std::string& cues) {
    folder.write("a.yaml", fmt::format("{}voice: {}\ncues: [{}]\n", spoken_corridor, voice, cues));
  }

  /// The spoken lines of the script, without their files.
  std::string script() { return succeed("pathreel export a.yaml --to script | cut -d, -f2-"); }
};

/// The seconds from `from` to the first loud sample, and the loudness from there for half a second.
std::pair<double, double> onset_and_level(const std::vector<float>& sound, double from) {
  const auto start = sound.begin() + std::lround(from * 48000);
  const auto onset =
      std::find_if(start, sound.end() - 24000, [](float s) { return std::abs(s) > 0.01; });
  return {static_cast<double>(onset - start) / 48000,
          std::sqrt(std::inner_product(onset, onset + 24000, onset, 0.0) / 24000)};
}

TEST_F(SpokenLesson, EachLineSoundsWithItsSubtitleAndIsOverBeforeTheNextForFiveMinutes) {
  std::string yaml = spoken_corridor + "voice: true\nscenes:\n";
  for (int scene = 0; scene < 7; ++scene) {
    yaml +=
        "- {show: card, title: Search, text: A* goes by g + h.}\n"
        "- {look: {layout: explain}, cues: [{at: 1, say: 'Only 7777 and 9999.', hold: 0.2s}, {at: "
        "2, quiz: {ask: Why, choices: [g, h], answer: h}}]}\n";
  }
  folder.write("a.yaml", yaml);
  succeed(render("--set video.size=960x540"));
  const std::vector<story::TimedText> subtitles = decode_subtitles(folder / "output/a.mp4");
  const std::vector<float> sound = decode_sound(folder / "output/a.mp4");
  ASSERT_GT(subtitles.back().end, 300);
  EXPECT_THAT(subtitles.front().text, HasSubstr("A* goes by g + h."));
  for (const story::TimedText& line : subtitles) {
    // The first milliseconds of an MP4 are silent in any case.
    const double early = std::min(line.start, 0.1);
    EXPECT_NEAR(onset_and_level(sound, line.start - early).first, early, 0.1) << line.text;
    const auto end =
        sound.begin() + std::min<std::ptrdiff_t>(std::lround(line.end * 48000), std::ssize(sound));
    EXPECT_LT(*std::max_element(end - 6000, end - 1200), 0.01) << line.text;
  }
}

TEST_F(SpokenLesson, TheWordsAreMadeForTheEarInTheLessonsLanguage) {
  const std::string cues =
      "{at: 1, say: 'A* takes (3, 5): f = g + h(n) < 9.'}, {at: 2, say: 'BFS [[b]] and BFSes'}, "
      "{at: 3, say: Unsaid}";
  write_cues("{spoken: [{text: BFS, as: breadth first}, {text: Unsaid, as: ''}]}", cues);
  EXPECT_EQ(
      script(),
      "line\n\"A star takes cell 3, 5: f equals g plus h of n is less than 9.\"\nbreadth first b "
      "and BFSes\n");
  write_cues("true\nlanguage: de", "{at: 1, say: 'A*: f = g + h'}");
  EXPECT_EQ(script(), "line\nA Stern: f gleich g plus h\n");
}

TEST(WordsForTheEar, NameCellsAndUnitsAndPauseRoundAnAside) {
  for (const auto& [written, spoken] : std::map<std::string, std::string>{
           {"Add (0, 1) and (1, 0).", "Add cell 0, 1 and cell 1, 0."},
           {"The cells (0, 1) wait.", "The cells 0, 1 wait."},
           {"Its f = 1 + 5 = 6 is the lowest. 6 is the most.",
            "Its f equals 1 plus 5 equals 6, which is the lowest. 6 is the most."},
           {"It looks closest (h = 4).", "It looks closest, h equals 4."},
           {"A* (weight 2) beats Theta*.", "A star, weight 2, beats Theta star."},
           {"2 × (g + h) or 2*3", "2 times g plus h or 2*3"},
           {"1\u00a0km, 1.5\u00a0min, 2\u00a0s, 3\u00a0m, 4\u00a0miles",
            "1 kilometre, 1.5 minutes, 2 seconds, 3 metres, 4\u00a0miles"},
           {"1\u00a0204 steps", "1204 steps"}}) {
    EXPECT_EQ(words::for_the_ear(written, {}), spoken);
  }
}

TEST(WordsForTheEar, FindAWordsEndsBesideAccentsAndTypesetMarks) {
  const std::vector<story::SpokenForm> forms{{"h", "aitch"}, {"BFS", "breadth first"}};
  EXPECT_EQ(words::for_the_ear("früh, h…", forms), "früh, aitch…");
  EXPECT_EQ(words::for_the_ear("BFS’s queue", forms), "breadth first’s queue");
  EXPECT_EQ(words::for_the_ear("Größe/Tiefe", {}), "Größe/Tiefe");
}

TEST_F(SpokenLesson, EspeakSaysTheLetterAAndNotTheArticle) {
  folder.write("line", pipeline::for_espeak("A star. A cell. Add A to it", "en"));
  // These are eSpeak NG's phonemes: 'eI is the letter, and a# the article.
  EXPECT_EQ(succeed("espeak-ng -q -x -v en -f line | grep -oE \"'eI|a#\" | xargs -d '\\n'"),
            "'eI a# 'eI\n");
  EXPECT_EQ(pipeline::for_espeak("A star", "es"), "A star");
}

TEST_F(SpokenLesson, ATakesNameIsPlainLettersFromItsLine) {
  write_cues("true\nlanguage: fr", "{at: 1, say: Le départ}");
  EXPECT_THAT(succeed("pathreel export a.yaml --to script"),
              testing::MatchesRegex("file,line\nle-depart-[0-9a-f]{8}\\.wav,Le départ\n"));
}

TEST_F(SpokenLesson, AProgramGetsTextAsTextAndOnlyTheLinesThatChanged) {
  folder.write("say.sh", "tee -a heard | espeak-ng -w \"$1\" --stdin\n");
  const std::string command = render("--voice-command 'sh say.sh {out}'");
  write_cues("true", "{at: 1, say: '$(touch x) <speak>'}");
  succeed(command);
  write_cues("true", "{at: 1, say: '$(touch x) <speak>'}, {at: 2, say: New}");
  succeed(command);
  EXPECT_EQ(contents(folder / "heard"), "$(touch x) <speak>\nNew\n");
  EXPECT_FALSE(exists(folder / "x"));
}

TEST_F(SpokenLesson, AProgramThatFailsOrWritesNothingIsNamedWithItsLine) {
  write_cues("true", "{at: 1, say: Hello}");
  EXPECT_THAT(refusal(render("--voice-command 'false {out}'"), 1),
              HasSubstr("'false' did not speak the line \"Hello\": it exits with status 1\n"));
  EXPECT_THAT(refusal(render("--voice-command 'true {out}'"), 1),
              HasSubstr("'true' did not speak the line \"Hello\": it wrote nothing to {out}\n"));
  EXPECT_THAT(refusal(render("--voice-command true")),
              HasSubstr("--voice-command does not say where the sound goes; put {out} in it\n"));
  write_cues("{command: touch x}", "{at: 1, say: Hello}");
  EXPECT_THAT(refusal(render()), HasSubstr("'command'"));
  EXPECT_THAT(files("output"), testing::IsEmpty());
}

TEST(SpeechProgram, OneThatHangsIsStoppedAndNamedWithItsLine) {
  const auto speak = [] {
    pipeline::spoken_wav("Hello", CommandTemplate("sleep 1000", "--voice-command"), "en",
                         std::chrono::milliseconds(100));
  };
  EXPECT_THAT(speak, testing::ThrowsMessage<WorkError>(testing::StrEq(
                         "'sleep' did not speak the line \"Hello\": it runs for more than 0.1 s")));
}

TEST_F(SpokenLesson, SoundAndSubtitlesAreTaggedWithTheirLanguage) {
  write_cues("true\nlanguage: fr", "{at: 1, say: Bonjour}");
  succeed(render("-o a.mp4 -o a.webm --set video.duration=2s"));
  for (const std::string file : {"a.mp4", "a.webm"}) {
    EXPECT_EQ(succeed("ffprobe -v error -show_entries stream=codec_type:stream_tags=language -of "
                      "csv=p=0 " +
                      file + " | grep -E 'audio|subtitle'"),
              "audio,fra\nsubtitle,fra\n");
  }
}

TEST_F(SpokenLesson, IsMono) {
  write_cues("true", "{at: 1, say: Hello}");
  succeed(render("-o a.mp4"));
  EXPECT_EQ(
      succeed("ffprobe -v error -select_streams a -show_entries stream=channels -of csv=p=0 a.mp4"),
      "1\n");
}

TEST_F(SpokenLesson, TakesAreTrimmedAndLevelledAndAMissingOneIsNamed) {
  write_cues("{folder: takes}", "{at: 1, say: Soft}, {at: 2, say: Loud}");
  const std::string listed =
      succeed("pathreel export a.yaml --to script | tail -n +2 | cut -d. -f1");
  const std::vector<std::string_view> names = split_words(listed);
  ASSERT_EQ(names.size(), 2);
  const auto record = [&](std::string_view name, const char* extension, double volume) {
    succeed(
        fmt::format("mkdir -p takes && ffmpeg -v error -f lavfi -i "
                    "sine=440:d=6,volume={},adelay=1500,apad=pad_dur=3 takes/{}.{}",
                    volume, name, extension));
  };
  record(names[0], "wav", 0.1);
  for (const std::string& line : {render(), std::string("pathreel check a.yaml")}) {
    EXPECT_THAT(refusal(line),
                HasSubstr(fmt::format(
                    "the line \"Loud\" has no take; record it as 'takes/{}.wav'\n", names[1])));
  }
  record(names[1], "flac", 6);
  succeed("pathreel check a.yaml && " + render());
  const std::vector<float> sound = decode_sound(folder / "output/a.mp4");
  const std::vector<story::TimedText> subtitles = decode_subtitles(folder / "output/a.mp4");
  ASSERT_EQ(subtitles.size(), 2);
  for (const story::TimedText& line : subtitles) {
    const auto [onset, level] = onset_and_level(sound, line.start);
    EXPECT_LT(onset, 0.1);
    EXPECT_NEAR(level, 0.085, 0.025);
    EXPECT_NEAR(line.end - line.start, 6.6, 0.3);
  }
  EXPECT_NEAR(onset_and_level(sound, subtitles[0].start).second,
              onset_and_level(sound, subtitles[1].start).second, 0.005);
}

}  // namespace
}  // namespace pathreel::test
