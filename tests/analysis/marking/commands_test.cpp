#include <fmt/format.h>
#include <gmock/gmock.h>

#include "analysis/marking/recorded.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "trace/trace_file.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::marking {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;
using testing::StartsWith;

class Commands : public testing::Test {
 protected:
  void SetUp() override {
    folder.write("a.yaml", "grid:\n  map: |\n    S5G\n    ...\nalgorithms: [bfs, astar]\n");
    ASSERT_EQ(run({"run", "a.yaml", "--trace", "a.jsonl"}).status, 0);
  }

  test::Finished run(std::vector<std::string> arguments) {
    return test::run_pathreel(std::move(arguments), folder.path());
  }

  test::Finished python(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), test::python_program());
    return test::execute(arguments, folder.path());
  }

  static std::string project_file(const char* name) { return (test::source_dir() / name).string(); }

  test::TempDir folder;
};

TEST_F(Commands, VerifyPassesATraceWhoseScenarioIsGone) {
  std::filesystem::remove(folder / "a.yaml");
  const test::Finished finished = run({"verify", "a.jsonl"});
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_EQ(finished.out, fmt::format("a.jsonl: verified: 2 runs, 22 events, digest {}\n",
                                      trace::digest(worlds::read_trace(folder / "a.jsonl"))));
}

TEST_F(Commands, OneScenarioGivesTheSameBytesInAnyFolderLocaleAndThreadCount) {
  folder.write("deep/er/a.yaml", test::contents(folder / "a.yaml"));
  const test::Finished finished = test::execute(
      {"env", "LC_ALL=de_DE.UTF-8", "TZ=Asia/Tokyo", test::program_path().string(), "render",
       (folder / "deep/er/a.yaml").string(), "--jobs", "1", "-o", "b.jsonl"},
      folder.path());
  ASSERT_EQ(finished.status, 0) << finished.err;
  EXPECT_EQ(test::contents(folder / "b.jsonl"), test::contents(folder / "a.jsonl"));
}

TEST_F(Commands, VerifyCatchesAnEditThatWasSealedAgain) {
  trace::Trace forged = worlds::read_trace(folder / "a.jsonl");
  forged.problems[0].runs[1].result.cost = 3;
  OutputFile file(folder / "forged.jsonl.zst");
  write_trace(forged, file);
  file.commit();
  const test::Finished finished = run({"verify", "forged.jsonl.zst"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_EQ(finished.out,
            "forged.jsonl.zst: differs: astar: the trace ends with a path of 4 moves at cost 3 "
            "after 5 steps, and a fresh run with a path of 4 moves at cost 4 after 5 steps\n");
}

TEST_F(Commands, EveryCommandNoticesAnEditWithItsBlock) {
  std::string bytes = test::contents(folder / "a.jsonl");
  const std::string last_line = std::to_string(std::ranges::count(bytes, '\n'));
  folder.write("b.jsonl", bytes.replace(bytes.find(R"({"row":".5.)") + 9, 1, "."));
  for (const std::vector<std::string>& command : {std::vector<std::string>{"verify", "b.jsonl"},
                                                  {"run", "b.jsonl"},
                                                  {"check", "b.jsonl"},
                                                  {"render", "b.jsonl"},
                                                  {"diff", "a.jsonl", "b.jsonl"},
                                                  {"export", "b.jsonl", "--to", "steps"}}) {
    const test::Finished finished = run(command);
    EXPECT_EQ(finished.status, 2) << command[0];
    EXPECT_THAT(finished.err, HasSubstr("b.jsonl:1:1: lines between here and line " + last_line +
                                        " were changed, moved or lost; copy "
                                        "the file again, or run its scenario again\n"));
  }
}

TEST_F(Commands, AVideoCarriesItsRecipeAndItsMap) {
  folder.write("rooms.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
  folder.write(
      "m.yaml",
      "grid: {file: rooms.map, start: [0, 0], goal: [2, 0]}\nalgorithms: [astar]\nvideo: {size: "
      "320x180, fps: 2, duration: 2s}\noutputs: [m.mp4, {file: exam.mp4, recipe: false}]\n");
  ASSERT_EQ(run({"render", "m.yaml", "--out-dir", "."}).status, 0);
  const std::string world = run({"export", "m.yaml", "--to", "json"}).out;
  std::filesystem::remove(folder / "m.yaml");
  std::filesystem::remove(folder / "rooms.map");
  EXPECT_THAT(run({"verify", "m.mp4"}).out,
              StartsWith("m.mp4: verified: 1 run, 10 events, digest "));
  ASSERT_EQ(run({"export", "m.mp4", "--to", "scenario", "-o", "back.yaml"}).status, 0);
  EXPECT_EQ(run({"export", "back.yaml", "--to", "json"}).out, world);
  EXPECT_EQ(run({"verify", "exam.mp4"}).status, 2);

  std::string video = test::contents(folder / "m.mp4");
  char& digit = video[video.find("digest ") + 7];
  digit = digit == '0' ? '1' : '0';
  folder.write("m.mp4", video);
  const test::Finished finished = run({"verify", "m.mp4"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.out, MatchesRegex("m.mp4: differs: it carries the digest [0-9a-f]{32}, and "
                                         "its scenario now gives [0-9a-f]{32}\n"));
}

TEST_F(Commands, MarkingGivesARowForEachFile) {
  folder.write("=lazy.jsonl", "{\"expand\": [0, 0]}\n{\"path\": null}\n");
  folder.write("broken.jsonl", "{'expand': (0, 0)}\n");
  const test::Finished finished = run({"verify", "a.jsonl", "=lazy.jsonl", "broken.jsonl",
                                       "--against", "a.yaml", "--as", "A*", "--csv"});
  EXPECT_EQ(finished.status, 2);
  EXPECT_EQ(finished.out, R"(file,verdict,step,reason,expanded,moves,cost
a.jsonl,legal,,,5,4,4
'=lazy.jsonl,wrong,2,"it stops early: it has not reached the goal, and [0, 1] is still in the frontier",1,,
broken.jsonl,unreadable,,"broken.jsonl:1:2: this is not JSON; JSON takes double quotes, so print with a JSON library",,,
)");
  EXPECT_EQ(run({"verify", "=lazy.jsonl", "--against", "a.yaml", "--as", "astar"}).status, 1);
  EXPECT_EQ(run({"verify", "a.jsonl", "--against", "a.yaml", "--as", "bfs"}).out,
            "a.jsonl: legal BFS: 5 steps, a path of 2 moves at cost 6\n");
}

TEST_F(Commands, ATraceThatDoesNotFitInMemorySparesTheRestOfTheClass) {
  const auto capped = [&](const std::string& arguments) {
    return test::execute(
        {"sh", "-c", "ulimit -d 200000; exec \"$0\" " + arguments, test::program_path().string()},
        folder.path());
  };
  if (capped("--version").status != 0) {
    GTEST_SKIP() << "a sanitizer needs more memory than the cap";
  }
  test::execute({"sh", "-c", R"(yes '{"push":[0,0]}' | head -n 5000000 > long.jsonl)"},
                folder.path());
  EXPECT_EQ(capped("verify long.jsonl a.jsonl --against a.yaml --as bfs --jobs 1").out,
            "long.jsonl: unreadable: 'long.jsonl' does not fit in memory, at 32 bytes an event; "
            "allow more memory, or record fewer steps\n"
            "a.jsonl: legal BFS: 5 steps, a path of 2 moves at cost 6\n");
}

TEST_F(Commands, AnExportedWorldKeepsItsDiagonalsInSomeonesTrace) {
  folder.write("d.yaml", "grid:\n  map: |\n    S.\n    .G\n  diagonal: cut\n  diagonal_cost: 1\n");
  const std::string world = run({"export", "d.yaml", "--to", "json"}).out;
  folder.write("d.jsonl", R"({"grid": )" + world.substr(0, world.find('\n')) + R"(}
{"expand": [0, 0]}
{"expand": [1, 1]}
{"path": [[0, 0], [1, 1]]})");
  EXPECT_EQ(run({"verify", "d.jsonl", "--against", "d.yaml", "--as", "astar"}).out,
            "d.jsonl: legal A*: 2 steps, a path of 1 move at cost 1\n");
}

TEST_F(Commands, DiffTakesTwoTracesOrTwoEntriesAndDrawsTheMoment) {
  const test::Finished same = run({"diff", "a.jsonl", "a.yaml", "--algorithms", "astar"});
  EXPECT_EQ(same.status, 0);
  EXPECT_EQ(same.out,
            "astar in a.jsonl and astar in a.yaml agree: 5 steps, a path of 4 moves at cost 4.\n");
  const test::Finished parted = run({"diff", "a.jsonl", "-o", "moment.svg"});
  EXPECT_EQ(parted.status, 1) << parted.err;
  EXPECT_THAT(parted.out, StartsWith("bfs and astar part at step 3.\n"));
  EXPECT_THAT(test::contents(folder / "moment.svg"), HasSubstr("<svg"));
  folder.write("mine.jsonl", "{\"expand\": [0, 0]}\n{\"expand\": [1, 0]}\n{\"path\": null}\n");
  EXPECT_THAT(run({"diff", "mine.jsonl", "a.jsonl", "--algorithms", "astar"}).out,
              StartsWith("mine and astar part at step 2.\nLikely reason: a cost or the heuristic: "
                         "in astar, [0, 1] has f = 4 and [1, 0] has 6.\n"));
}

TEST_F(Commands, BadUsageNamesWhatWasTyped) {
  EXPECT_EQ(run({"verify", "a.jsonl", "--against", "a.yaml", "--as", "astr"}).err,
            "--as:1:1: unknown algorithm 'astr'; did you mean 'astar'?\n  astr\n  ^\n");
  EXPECT_EQ(run({"verify", "a.jsonl", "--strict"}).err,
            "error: --strict is for marking; add --against SCENARIO\n");
  EXPECT_EQ(run({"diff", "a.jsonl", "-o", "a.gif"}).err,
            "error: diff draws one moment, so it cannot write 'a.gif'; end the name in .png, .svg "
            "or .pdf\n");
}

TEST_F(Commands, TooManyGoalsForTheBestOrderAreRefusedAtThatKey) {
  std::string goals = "[1, 0]";
  for (int x = 2; x <= 17; ++x) {
    goals += fmt::format(", [{}, 0]", x);
  }
  folder.write("round.yaml",
               "grid:\n  generator: empty\n  goal_order: best\n  goals: [" + goals + "]\n");
  const test::Finished finished = run({"check", "round.yaml"});
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, StartsWith("round.yaml:3:15: the best order is worked out for at most "
                                       "16 goals, and there are 17; set goal_order to nearest\n"));
}

TEST_F(Commands, ATraceWithoutPushesGivesNoFigureThatItDoesNotHold) {
  folder.write("m.jsonl", R"({"grid": {"map": ["SG"]}}
{"expand": [0, 0]}
{"expand": [1, 0]}
{"path": [[0, 0], [1, 0]]})");
  EXPECT_THAT(run({"run", "m.jsonl", "--csv"}).out, HasSubstr(",found,1,1,true,2,,,0,-1,,,0,1\n"));
  EXPECT_THAT(
      run({"run", "m.jsonl", "--json"}).out,
      HasSubstr(
          R"("generated": null, "peak_frontier": null, "coins": 0, "score": -1, "time_ms": null, "peak_memory": null)"));
}

TEST_F(Commands, ExportsStepsAsCsv) {
  const std::string steps =
      R"(world,id,step,x,y,from_x,from_y,board,g,h,f,frontier,side,iteration,node,from
1,astar,1,0,0,,,,0,2,2,2,forward,,,
1,astar,2,0,1,0,0,,1,3,4,2,forward,,,
1,astar,3,1,1,0,1,,2,2,4,2,forward,,,
1,astar,4,2,1,1,1,,3,1,4,2,forward,,,
1,astar,5,2,0,2,1,,4,0,4,1,forward,,,
)";
  for (const char* input : {"a.yaml", "a.jsonl"}) {
    EXPECT_EQ(run({"export", input, "--to", "steps", "--algorithms", "astar"}).out, steps);
  }
}

TEST_F(Commands, ExportsTheStepsOfARunThatEndsOnANewIteration) {
  folder.write("b.jsonl", R"({"puzzle": {"start": [[1, 2], [0, 3]]}}
{"iteration": null, "g": 0}
{"expand": [1, 2, 0, 3]}
{"iteration": null, "g": 1}
{"path": null})");
  EXPECT_THAT(run({"export", "b.jsonl", "--to", "steps"}).out,
              testing::EndsWith("\n1,b,1,,,,,1 2 / 0 3,,,,,forward,1,,\n"));
}

TEST_F(Commands, ATraceOfNonsenseIsStillDrawn) {
  folder.write("b.jsonl",
               R"({"grid": {"costs": [[0, 255], [1e-9, 0]], "start": [0, 0], "goal": [0, 0]}}
{"run": {"frontier": "path", "weight": 1e6, "from_goal": true}}
{"push": [0, 0], "from": [1, 1], "g": "inf", "h": 4e9}
{"improve": [1, 1], "from": [0, 0], "side": "backward"}
{"reopen": [1, 1], "from": [1, 1]}
{"expand": [1, 0], "from": [0, 1], "g": 4e9, "h": "inf"}
{"drop": [0, 1]}
{"guard": [0, 1], "from": [1, 0]}
{"meet": [0, 1]}
{"sample": {"step": 1e15}}
{"path": [[1, 1], [1, 1], [0, 0]]})");
  for (const char* look : {"look.layout=explain", "look.view=tree"}) {
    const test::Finished drawn =
        run({"render", "b.jsonl", "--set", look, "--set",
             "video={size: 640x360, fps: 2, duration: 4s}", "-o", "b.gif"});
    EXPECT_EQ(drawn.status, 0) << drawn.err;
  }
}

TEST_F(Commands, ExportsARunForPosthoc) {
  folder.write("w.yaml", "grid:\n  map: |\n    S.G\n    .##\nalgorithms: [astar]\n");
  ASSERT_EQ(run({"export", "w.yaml", "--to", "posthoc", "-o", "w.trace.json"}).status, 0);
  const test::Finished read = python({"-c", R"(
import json
trace = json.load(open("w.trace.json"))
print(trace["version"], trace["events"][0]["walls"], sorted(trace["views"]))
print([(e["id"], e["pId"], e["x"], e["f"]) for e in trace["events"] if e["type"] == "expand"])
# Posthoc overwrites `fill` and `alpha` on each event, so the view must read another field.
field = trace["views"]["main"][1]["fill"].strip("${}. ")
print({field} - {"fill", "alpha"}, {e[field] for e in trace["events"] if e["type"] == "expand"},
      any("fill" in e for e in trace["events"]))
)"});
  EXPECT_EQ(read.out,
            "1.4.0 [[1, 1, 2]] ['main']\n"
            "[('0', None, 0, 2), ('1', '0', 1, 2), ('2', '1', 2, 2)]\n"
            "{'paint'} {'#e53935'} False\n")
      << read.err;
}

TEST_F(Commands, ThePythonExampleIsALegalAStarAndCanBeDrawn) {
  folder.write("city.yaml", "seed: 42\ngrid: {generator: city}\n");
  ASSERT_EQ(run({"export", "city.yaml", "--to", "json", "-o", "world.json"}).status, 0);
  folder.write("mine.jsonl", python({project_file("docs/my_search.py"), "world.json"}).out);
  EXPECT_THAT(
      run({"verify", "mine.jsonl", "--against", "city.yaml", "--as", "astar"}).out,
      MatchesRegex("mine.jsonl: legal A\\*: [0-9]+ steps, a path of 34 moves at cost 85\n"));
  const test::Finished drawn =
      run({"render", "mine.jsonl", "--set", "video.size=480x270", "-o", "mine.png"});
  EXPECT_EQ(drawn.status, 0) << drawn.err;
}

TEST_F(Commands, TheSchemaTakesWhatIsWrittenAndRefusesWhatIsNot) {
  folder.write("long.yaml",
               "grid: {generator: city, size: 90, diagonal: cut}\nalgorithms: [astar]\n");
  ASSERT_EQ(run({"run", "long.yaml", "--trace", "long.jsonl"}).status, 0);
  ASSERT_EQ(
      run({"run", project_file("tests/trace/kept/version-1.yaml"), "--trace", "all.jsonl"}).status,
      0);
  ASSERT_EQ(run({"export", "a.yaml", "--to", "json", "-o", "world.json"}).status, 0);
  folder.write("mine.jsonl", python({project_file("docs/my_search.py"), "world.json"}).out);
  folder.write("bad.jsonl",
               "{\"expand\": [1]}\n{\"expnd\": [1, 1]}\n{\"push\": [1, 1], \"h\": -1}\n{\"grid\": "
               "{}}\n{\"path\": [[0, 0]]}\n");
  const test::Finished checked = python({project_file("tests/analysis/marking/check_schema.py"),
                                         project_file("docs/trace.schema.json"), "long.jsonl",
                                         "all.jsonl", "mine.jsonl", "bad.jsonl"});
  EXPECT_EQ(checked.out, "bad.jsonl:1\nbad.jsonl:2\nbad.jsonl:3\nbad.jsonl:4\n") << checked.err;
}

TEST_F(Commands, AVersionOneTraceAndScenarioStillOpen) {
  const std::string kept = project_file("tests/trace/kept/version-1.trace.jsonl.zst");
  const test::Finished verified =
      run({"verify", kept, project_file("tests/trace/kept/version-1.trace.jsonl")});
  EXPECT_EQ(verified.status, 0) << verified.out << verified.err;
  const test::Finished compared =
      run({"diff", kept, project_file("tests/trace/kept/version-1.yaml")});
  EXPECT_EQ(compared.status, 0) << compared.out << compared.err;
  const test::Finished drawn =
      run({"render", kept, "--set", "video.size=640x360", "-o", "kept.png"});
  EXPECT_EQ(drawn.status, 0) << drawn.err;
}

}  // namespace
}  // namespace pathreel::marking
