#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>

#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

/// Submissions that are shell scripts, marked as BFS on two cells.
class MarkingPrograms : public Workplace {
 protected:
  MarkingPrograms() { folder.write("hw.yaml", "grid: {map: SG}\nalgorithms: [bfs]\n"); }

  Finished mark(const std::string& arguments) {
    return shell("pathreel verify --against hw.yaml --run 'sh {file} {world}' " + arguments);
  }

  const std::string first_step = "echo '{\"expand\": [0, 0]}'\n";
  const std::string right =
      first_step + "echo '{\"expand\": [1, 0]}'\necho '{\"path\": [[0, 0], [1, 0]]}'\n";
  const std::string legal = ": legal BFS: 2 steps, a path of 1 move at cost 1\n";
};

TEST_F(MarkingPrograms, OneThatCrashesOrFloodsFailsAlone) {
  folder.write("class/a.sh", first_step + "echo KeyError >&2; exit 3");
  folder.write("class/b.sh", "yes");
  folder.write("class/c.sh", "echo spoilt > \"$1\"; echo hello");
  folder.write("class/d.sh", "grep -q costs \"$1\" || exit\n" + right);
  folder.write("class/e.sh", "true");
  folder.write("class/__pycache__/f.pyc", "");
  const Finished finished = mark("class -j 1 --timeout 2m");
  EXPECT_EQ(finished.out,
            "class/a.sh: failed at step 2: legal for 1 step, then stops; it exits with status 3: "
            "KeyError\n"
            "class/b.sh: failed: it prints more than 50 MB\n"
            "class/c.sh: unreadable: output:1:1: this is not a record; each line of a trace is a "
            "JSON object, such as {\"expand\": [1, 2]}\n"
            "class/d.sh" +
                legal + "class/e.sh: unreadable: it prints nothing\n");
  EXPECT_EQ(finished.status, 1);
}

TEST_F(MarkingPrograms, OneThatPrintsADictionaryInPlaceOfJsonIsToldSo) {
  folder.write("a.sh", "echo \"{'expand': (0, 0)}\"; echo '{\"path\": null}'");
  EXPECT_THAT(mark("a.sh --lenient").out,
              HasSubstr("; likely cause: it prints no expansion as a record, which is one line of "
                        "JSON with the key 'expand'\n"));
}

TEST_F(MarkingPrograms, OneThatLoopsIsStoppedWithItsChildren) {
  folder.write("loop.sh", "exec 3>pipe; sleep 1000 & sleep 1000");
  // The reader of the named pipe ends only once every process that holds it is gone.
  EXPECT_EQ(succeed("mkfifo pipe; timeout 100 cat pipe & pathreel verify loop.sh --against hw.yaml "
                    "--run 'sh {file}' --timeout 1s; wait $!"),
            "loop.sh: failed: it runs for more than 1 s\n");
}

#ifdef __linux__
TEST_F(MarkingPrograms, ChildrenInSessionsOfTheirOwnEndWithTheProgram) {
  folder.write("stray.sh", "exec 3>pipe; setsid sleep 200 & touch ready; sleep 200");
  folder.write("a.sh", "setsid sh stray.sh & until [ -e ready ]; do sleep 0.01; done\n" + right);
  EXPECT_EQ(succeed("mkfifo pipe; timeout 100 cat pipe & pathreel verify a.sh --against hw.yaml "
                    "--run 'sh {file}' --timeout 2m; wait $!"),
            "a.sh" + legal);
}

TEST_F(MarkingPrograms, TheEndOfOneProgramSparesTheHelpersOfAnother) {
  folder.write("a.sh", "until [ -e ready ]; do sleep 0.01; done\n" + right);
  folder.write("b.sh",
               "( (touch ready; until [ -e over ]; do sleep 0.01; done; touch helped) & )\n"
               "until [ -e helped ]; do sleep 0.01; done\n" +
                   right);
  folder.write("c.sh", "touch over\n" + right);
  EXPECT_EQ(mark("a.sh b.sh c.sh -j 2 --timeout 1m").out,
            "a.sh" + legal + "b.sh" + legal + "c.sh" + legal);
}
#endif

TEST_F(MarkingPrograms, AnInterruptLeavesNoProcessOrFile) {
  folder.write("loop.sh", "exec 3>pipe; echo started >&3; sleep 1000");
  EXPECT_EQ(succeed("mkfifo pipe; mkdir tmp; TMPDIR=tmp pathreel verify loop.sh --against hw.yaml "
                    "--run 'sh {file}' --timeout 10m & "
                    "{ read -r; kill $!; timeout 100 cat; } < pipe && { wait; ls tmp; }"),
            "");
}

TEST_F(MarkingPrograms, OddNamesArePassedAsTheyAre) {
  const std::vector<std::string> names{"-x.sh", "a b.sh", "it's \"q\".sh", "$(touch hit).sh",
                                       "{world}.sh"};
  std::string operands = "--";
  std::string expected;
  for (const std::string& name : names) {
    folder.write(name, right);
    operands += " " + shell_word(name);
    expected += name + legal;
  }
  EXPECT_EQ(mark(operands).out, expected);
  EXPECT_FALSE(exists(folder / "hit"));
}

TEST_F(MarkingPrograms, AProgramMayBeItsOwnCommandOrAFolder) {
  folder.write("class/ada/main.sh", "#!/bin/sh\ngrep -q costs || exit\n" + right);
  EXPECT_EQ(succeed("pathreel verify class/*/ --against hw.yaml --run 'sh {file}/main.sh'"),
            "class/ada" + legal);
  EXPECT_EQ(succeed("cp class/ada/main.sh own && chmod +x own && "
                    "pathreel verify own --against hw.yaml --run '{file}'"),
            "own" + legal);
}

TEST_F(MarkingPrograms, WhatAProgramSaysStaysText) {
  folder.write("=a\nb.sh", R"(printf '=1+1,"\033[2J<b>\377\n' >&2; exit 1)");
  const std::string reason = R"(it exits with status 1: =1+1,"\x1b[2J<b>\xff)";
  EXPECT_EQ(mark("=*").out, "=a\\nb.sh: failed: " + reason + "\n");
  EXPECT_EQ(mark("=* --csv --seeds 4").out,
            "file,verdict,step,reason,expanded,moves,cost,seed\n\"'=a\nb.sh\",failed,,"
            R"("it exits with status 1: =1+1,""\x1b[2J<b>\xff",,,,4)"
            "\n");
  const auto line = nlohmann::json::parse(mark("=* --json").out);
  EXPECT_EQ(line.at("file"), "=a\nb.sh");
  EXPECT_EQ(line.at("reason"), reason);
}

TEST_F(MarkingPrograms, GivesJsonAndGradescopesResults) {
  folder.write("a.sh", right);
  folder.write("b.sh", first_step);
  EXPECT_EQ(mark("a.sh b.sh --seeds 7..7 --json --gradescope out/results.json").out,
            R"({"file": "a.sh", "verdict": "legal", "step": null, "reason": null, "expanded": 2, )"
            R"("moves": 1, "cost": 1, "seed": 7})"
            "\n"
            R"({"file": "b.sh", "verdict": "wrong", "step": 2, "reason": "legal for 1 step, then )"
            R"(stops", "expanded": 1, "moves": null, "cost": null, "seed": 7})"
            "\n");
  EXPECT_EQ(nlohmann::json::parse(succeed("cat out/results.json")), nlohmann::json::parse(R"({
    "score": 1, "tests": [
      {"name": "a.sh, seed 7", "score": 1, "max_score": 1, "status": "passed",
       "output": "legal BFS: 2 steps, a path of 1 move at cost 1", "output_format": "text"},
      {"name": "b.sh, seed 7", "score": 0, "max_score": 1, "status": "failed",
       "output": "wrong at step 2: legal for 1 step, then stops", "output_format": "text"}]})"));
}

TEST_F(MarkingPrograms, RefusesFlagsThatCannotWork) {
  folder.write("a.sh", right);
  folder.write("b.sh", right);
  for (const auto& [flags, message] : std::vector<std::pair<std::string, std::string>>{
           {"--seeds 1..3",
            "--seeds is for programs; add --run, as in --run 'python3 {file} {world}'"},
           {"--run sh", "--run must say where each file goes, as in 'python3 {file} {world}'"},
           {"--run 'no-such-python {file}'",
            "'no-such-python' cannot be started: no such file or directory; name a program that is "
            "installed in --run"},
           {"--run 'sh {file}' --seeds 1..2000", "marking takes at most 1,000 seeds; use fewer"},
           {"--gradescope a.sh",
            "'a.sh' is an input and would be written over; choose another name"},
           {"-o x.png",
            "'a.sh' and 'b.sh' would share the picture 'x.png'; put {name} in -o, and give each "
            "file a name of its own"}}) {
    EXPECT_EQ(refusal("pathreel verify a.sh b.sh --against hw.yaml " + flags),
              "error: " + message + "\n");
  }
}

TEST_F(MarkingPrograms, ARunThatStopsEarlyIsDrawnAloneAndInALineup) {
  folder.write("a.sh", first_step);
  folder.write("race.yaml", "grid: {map: SG}\nalgorithms: [{trace: mine.jsonl}, bfs]\n");
  succeed(R"((echo '{"grid": {"map": ["SG"]}}'; sh a.sh) > mine.jsonl)");
  EXPECT_EQ(succeed("pathreel run race.yaml --csv | cut -d, -f3,6"),
            "id,outcome\nmine,stopped\nbfs,found\n");
  for (const std::string input : {"mine.jsonl", "race.yaml"}) {
    EXPECT_THAT(succeed("pathreel render " + input + " -q -o a.pdf && pdftotext a.pdf -"),
                HasSubstr("stops early"));
  }
  EXPECT_EQ(shell("pathreel check mine.jsonl").err,
            "mine.jsonl: warning: the run 'mine' stops after 1 step without a path; if it found "
            "one, end its "
            "trace with {\"path\": [...]}\n");
}

TEST_F(MarkingPrograms, ATraceRacesOnEveryKindOfWorldInEverySceneAndOutput) {
  for (const auto& [world, steps] : std::map<std::string, std::vector<std::string>>{
           {"grid: {map: SG}", {"[0, 0]", "[1, 0]", "[[0, 0], [1, 0]]"}},
           {"graph: {edges: ['S -> G: 2'], start: S, goal: G}",
            {R"("S")", R"("G")", R"(["S", "G"])"}},
           {"puzzle: {tiles: [[1, 2], [0, 3]]}", {"[1, 2, 0, 3]", "[1, 2, 3, 0]", "[3]"}}}) {
    SCOPED_TRACE(world);
    folder.write("mine.jsonl",
                 fmt::format("{{\"expand\": {}}}\n{{\"expand\": {}}}\n{{\"path\": {}}}\n", steps[0],
                             steps[1], steps[2]));
    folder.write(
        "race.yaml",
        world +
            "\nalgorithms: [{trace: mine.jsonl, label: Mine}, astar]\n"
            "video: {size: 960x540, fps: 1}\n"
            "scenes: [{}, {algorithms: [mine], look: {layout: explain}}, {show: "
            "dashboard}]\n"
            "outputs: [a.pdf, a.srt, a.csv, a.jsonl, {file: a.gif, scene: 1},\n"
            "  {file: key.pdf, scene: 2, show: key}, {file: h.pdf, scene: 2, show: handout}]\n");
    succeed("pathreel render race.yaml && pathreel verify output/a.jsonl");
    EXPECT_EQ(succeed("grep -m1 ,mine, output/a.csv | cut -d, -f4-"),
              succeed("grep -m1 ,astar, output/a.csv | cut -d, -f4-"));
    for (const std::string page : {"a", "key", "h"}) {
      EXPECT_THAT(succeed("pdftotext output/" + page + ".pdf -"), HasSubstr("Mine"));
    }
  }
}

TEST_F(MarkingPrograms, ATraceWithoutAWorldWarnsIfItsPathDoesNotFit) {
  folder.write("a.sh", right);
  folder.write("race.yaml", "grid: {map: SG}\nalgorithms: [{trace: mine.jsonl}]\n");
  EXPECT_EQ(shell("sh a.sh > mine.jsonl && pathreel check race.yaml").err, "");
  EXPECT_THAT(shell("pathreel check race.yaml --set grid.map=S.G").err,
              HasSubstr("warning: the path in 'mine.jsonl' is illegal: the path ends at [1, 0], "));
}

TEST_F(MarkingPrograms, FeedbackTakesTheScenariosColoursAndClaimsNoFigureThatARunLacks) {
  folder.write("hw.yaml",
               "graph: {edges: [S -> A, A -> G]}\nalgorithms: [astar]\n"
               "look: {theme: light, colors: {background: '#ffeedd'}}\n");
  folder.write("ada.sh", R"(echo '{"expand": "S"}'; echo '{"expand": "G"}')");
  mark("ada.sh -o a.pdf");
  EXPECT_EQ(succeed("pdftoppm -W 1 -H 1 a.pdf | tail -c 3 | od -An -tx1 | xargs"), "ff ee dd\n");
  EXPECT_THAT(succeed("pdftotext a.pdf -"),
              testing::AllOf(HasSubstr("Correct A* shows"), Not(HasSubstr("ada shows"))));
}

TEST_F(MarkingPrograms, FeedbackDrawsAnIllegalPathInAColourOfItsOwn) {
  const auto warning_pixels = [&](const std::string& world, const std::string& path) {
    folder.write("hw.yaml", world + "\nalgorithms: [astar]\nlook: {colors: {bad: '#ff00ff'}}\n");
    folder.write("ada.jsonl", "{\"path\": " + path + "}\n");
    shell("pathreel verify ada.jsonl --against hw.yaml --as cheapest -o a.pdf");
    // The band lies below the verdict, which has that colour too.
    return std::stoi(
        succeed("pdftoppm -scale-to-x 960 -scale-to-y 540 -y 120 -H 300 a.pdf | "
                "tail -c 864000 | od -An -v -tx1 -w3 | awk '/ff 00 ff/ {n++} END {print n+0}'"));
  };
  const std::string grid = "grid: {map: \"...\\nS#G\\n...\\n...\"}";
  const std::string graph = "graph: {edges: [S -- A: 1, A -- G: 1, S -- B: 2, B -- G: 2]}";
  EXPECT_GT(warning_pixels(grid, "[[0, 1], [1, 1], [2, 1]]"), 100);
  EXPECT_GT(warning_pixels(graph, R"(["S", "G"])"), 100);
  EXPECT_EQ(warning_pixels(graph, R"(["S", "B", "G"])"), 0);
}

TEST_F(MarkingPrograms, ATraceRacesInALineup) {
  folder.write("a.sh", right);
  folder.write("hw/race.yaml",
               "grid: {map: SG}\nalgorithms: [{trace: mine.jsonl, label: My library}, bfs]\n"
               "video: {size: 480x270}\nscenes: [{}, {algorithms: [mine]}, {show: dashboard}]\n");
  EXPECT_EQ(succeed("sh a.sh > hw/mine.jsonl && pathreel run hw/race.yaml --csv --trace race.jsonl "
                    "| cut -d, -f3,5-9"),
            "id,label,outcome,moves,cost,optimal\nmine,My library,found,1,1,true\n"
            "bfs,BFS,found,1,1,true\n");
  succeed("mv hw/mine.jsonl . && pathreel verify race.jsonl");
  succeed("pathreel render race.jsonl --scene 2 -o a.png");
  EXPECT_THAT(refusal("(echo '{\"grid\": {\"map\": [\"SG.\"]}}'; sh a.sh) > hw/mine.jsonl && "
                      "pathreel check hw/race.yaml"),
              HasSubstr("race.yaml:2:22: 'mine.jsonl' and this scenario have different worlds: the "
                        "grid is 3 × 1 in one and 2 × 1 in the other; record it again on the world "
                        "that 'export --to json' prints\n"));
}

}  // namespace
}  // namespace pathreel::test
