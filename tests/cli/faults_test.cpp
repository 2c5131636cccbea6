#include <fmt/format.h>

#include <csignal>

#include "support/decoded.hpp"
#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

class Faults : public Workplace {
 protected:
  void SetUp() override { folder.write("a.yaml", small_race); }

  /// Stops a long render over an older file, once it has begun to write.
  Finished stop_midway(int signal) {
    folder.write("out/a.mp4", "older");
    Child child(shell_command("exec env --default-signal=HUP pathreel render a.yaml -o out/a.mp4 "
                              "--set video.duration=30m "
                              "--set video.size=1920x1080 --set video.fps=60"),
                folder.path());
    const auto started = std::filesystem::file_time_type::clock::now();
    EXPECT_TRUE(eventually([&] {
      std::error_code missing;
      return last_write_time(folder / "out/.a.mp4.0.part", missing) > started;
    }));
    child.signal(signal);
    return child.wait();
  }
};

TEST_F(Faults, AnInterruptLeavesTheOlderFileAndNothingElse) {
  for (const int signal : {SIGHUP, SIGINT, SIGTERM, SIGXCPU}) {
    const Finished finished = stop_midway(signal);
    EXPECT_EQ(finished.status, 128 + signal);
    EXPECT_THAT(files("out"), ElementsAre("a.mp4"));
    EXPECT_EQ(contents(folder / "out/a.mp4"), "older");
  }
}

TEST_F(Faults, UnderNohupARenderOutlivesItsTerminal) {
  succeed(
      "trap '' HUP; pathreel render a.yaml -o a.mp4 &\n"
      "while kill -HUP $! 2>/dev/null; do sleep 0.01; done; wait $!");
  EXPECT_EQ(probe(folder / "a.mp4").frame_count, 20);
}

TEST_F(Faults, OnlyAMovieNeedsLibav) {
  if (succeed("readelf -d \"$(command -v pathreel)\"").find("(RPATH)") != std::string::npos) {
    GTEST_SKIP() << "the loader looks in this program's RPATH first, as conda links it";
  }
  // An empty file, which the loader finds first, stands in for a broken library.
  succeed("mkdir lib && touch lib/libav{format,codec}.so.{59..99}");
  succeed("LD_LIBRARY_PATH=lib pathreel render a.yaml -o a.png -o a.gif");
  EXPECT_THAT(refusal("LD_LIBRARY_PATH=lib pathreel render a.yaml -o b.mp4", 1),
              HasSubstr("cannot load a library: lib/libavformat.so."));
  EXPECT_FALSE(exists(folder / "b.mp4"));
}

TEST_F(Faults, WhatAKilledRunLeavesIsClearedByTheNext) {
  stop_midway(SIGKILL);
  stop_midway(SIGKILL);
  EXPECT_THAT(files("out"), ElementsAre(".a.mp4.0.part", "a.mp4"));
  EXPECT_EQ(contents(folder / "out/a.mp4"), "older");
  succeed("pathreel render a.yaml -o out/a.mp4");
  EXPECT_THAT(files("out"), ElementsAre("a.mp4"));
  EXPECT_EQ(probe(folder / "out/a.mp4").frame_count, 20);
}

TEST_F(Faults, AFullDiskKeepsTheOlderFile) {
  const std::string small_disk =
      "unshare -rm sh -c 'mkdir -p disk && mount -t tmpfs -o size=8k none disk";
  if (shell(small_disk + "'").status != 0) {
    GTEST_SKIP() << "this system does not let a user mount a small disk";
  }
  for (const std::string name : {"disk/a.mp4", "disk/a.gif", "disk/a.png", "disk/a.jsonl"}) {
    const Finished finished = shell(fmt::format(
        "{0} && echo older >{1}; pathreel render a.yaml -o {1}; echo $?; cat {1}; ls -A disk'",
        small_disk, name));
    EXPECT_EQ(finished.out, "1\nolder\n" + name.substr(5) + "\n");
    EXPECT_THAT(finished.err, HasSubstr("cannot write '" + name + "': no space left on device"));
  }
}

TEST_F(Faults, AWriteThatFailsHalfwayKeepsTheOlderFileInEveryFormat) {
  for (const std::string format : {"mp4", "webm", "gif", "webp", "png", "svg", "pdf", "jsonl"}) {
    const std::string name = "out/a." + format;
    folder.write(name, "older");
    EXPECT_THAT(refusal("ulimit -f 2; pathreel render a.yaml -o " + name, 1),
                HasSubstr("cannot write '" + name + "': file too large"));
    EXPECT_EQ(contents(folder / name), "older");
  }
  EXPECT_EQ(files("out").size(), 8U);
}

TEST_F(Faults, AReadOnlyFolderIsNamed) {
  folder.write("out/a.png", "older");
  // Root may write anywhere, unless it gives that right up.
  const std::string line =
      "chmod a-w out; plain=; [ $EUID = 0 ] && plain='setpriv --bounding-set=-dac_override'\n"
      "$plain pathreel render a.yaml -o out/a.png; status=$?; chmod u+w out; exit $status";
  EXPECT_EQ(refusal(line, 1), "a.yaml: error: cannot write 'out/a.png': permission denied\n");
  EXPECT_EQ(contents(folder / "out/a.png"), "older");
}

TEST_F(Faults, AClosedPipeEndsItQuietlyAndAFullOneLoudly) {
  const Finished finished =
      shell("pathreel export a.yaml --to json --set grid.size=1000 | head -c 1");
  EXPECT_EQ(finished.status, 1);
  EXPECT_EQ(finished.err, "");
  EXPECT_THAT(refusal("pathreel run a.yaml > /dev/full", 1),
              HasSubstr("cannot write to standard output: no space left on device"));
}

TEST_F(Faults, ClosedStreamsDoNotSpoilAnOutput) {
  succeed("pathreel render a.yaml -q -o a.gif --set video.fps=60");
  succeed("pathreel render a.yaml -q -o b.gif --set video.fps=60 --set title=迷 <&- >&- 2>&-");
  EXPECT_EQ(probe(folder / "b.gif").seconds, probe(folder / "a.gif").seconds);
  EXPECT_THAT(contents(folder / "b.gif"), StartsWith("GIF89a"));
}

TEST_F(Faults, TwoRunsOnOneFileLeaveOneWholeFile) {
  succeed(
      "pathreel render a.yaml -o out/a.mp4 --set video.duration=3s &\n"
      "pathreel render a.yaml -o out/a.mp4 --set video.duration=4s && wait $!");
  EXPECT_THAT(files("out"), ElementsAre("a.mp4"));
  EXPECT_THAT(decode_frames(folder / "out/a.mp4").size(), ::testing::AnyOf(30U, 40U));
}

TEST_F(Faults, ANameIsAFileNameAndItsFolderIsMade) {
  succeed("pathreel render a.yaml -o new/dir/a.gif -o run-12:30.mp4 -o pipe:1.webm -o a%d.webp");
  EXPECT_THAT(files(),
              ElementsAre("a%d.webp", "a.yaml", "new/dir/a.gif", "pipe:1.webm", "run-12:30.mp4"));
}

TEST_F(Faults, NoCommandWritesOverItsInput) {
  succeed("pathreel render a.yaml -o t.jsonl -o logo.png; ln -s t.jsonl link.jsonl");
  const std::string trace = contents(folder / "t.jsonl");
  for (const char* line :
       {"render t.jsonl -o t.jsonl", "render link.jsonl -o new/../t.jsonl",
        "render a.yaml --set look.logo=logo.png -o logo.png", "run t.jsonl --trace link.jsonl",
        "export a.yaml --to scenario -o ./a.yaml"}) {
    EXPECT_THAT(refusal(std::string("pathreel ") + line),
                HasSubstr("is an input and would be written over"));
  }
  EXPECT_EQ(contents(folder / "t.jsonl"), trace);
  EXPECT_EQ(contents(folder / "a.yaml"), small_race);
}

TEST_F(Faults, AScenarioCannotWriteOutsideTheOutputFolder) {
  succeed("mkdir -p deep/output elsewhere; ln -s ../../elsewhere deep/output/link");
  for (const std::string& name : {std::string("../a.png"), std::string("x/../../a.png"),
                                  std::string("link/a.png"), (folder / "a.png").string()}) {
    folder.write("b.yaml", fmt::format("{}outputs: ['{}']\n", small_race, name));
    EXPECT_THAT(refusal("pathreel render b.yaml --out-dir deep/output"), StartsWith("b.yaml:4:"));
  }
  EXPECT_THAT(files(), ElementsAre("a.yaml", "b.yaml"));
}

TEST_F(Faults, AScenarioCannotPutControlCodesOnTheTerminal) {
  folder.write("\x1b[2J.yaml",
               "title: \"\\e[31m\"\ngrid: {generator: empty, size: 5}\n"
               "algorithms: [{use: bfs, label: \"\\e]0;x\\a\\x9b\"}]\n");
  folder.write("bad.yaml", "\"\\e[31m\": \x1b[0m\n");
  for (const std::string command :
       {"run --show-path bfs", "run --csv", "run --json", "check", "check --resolved",
        "render --dry-run", "study --seeds 1..2", "export --to scenario", "export --to steps"}) {
    for (const std::string input : {" ?\\[2J.yaml", " bad.yaml"}) {
      const Finished finished = shell(fmt::format("pathreel {}{}", command, input));
      const std::string shown = finished.out + finished.err;
      EXPECT_NE(shown, "");
      EXPECT_EQ(printable(shown), shown) << command << input;
    }
  }
}

}  // namespace
}  // namespace pathreel::test
