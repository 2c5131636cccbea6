#include <nlohmann/json.hpp>

#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

class Commands : public Workplace {
 protected:
  void SetUp() override {
    folder.write("race.yaml", contents(source_dir() / "scenarios/showcase/race.yaml"));
  }

  /// Each run as "id moves cost expanded".
  std::vector<std::string> table(const std::string& arguments) {
    const auto problem = nlohmann::json::parse(succeed("pathreel run --json " + arguments));
    std::vector<std::string> rows;
    for (const auto& run : problem["runs"]) {
      rows.push_back(run["id"].get<std::string>() + " " + run["moves"].dump() + " " +
                     run["cost"].dump() + " " + run["expanded"].dump());
    }
    return rows;
  }
};

// Published by Abdelrahman Gabr, in Plague Doctor's Route.
TEST_F(Commands, SeedFortyTwoGivesThePublishedTableFromEveryKindOfInput) {
  succeed(
      "pathreel run race.yaml --trace t.jsonl.zst && pathreel check race.yaml --resolved > r.yaml\n"
      "pathreel render race.yaml -o v.mp4 --set video.duration=1s --set video.size=640x360 &&\n"
      "pathreel export v.mp4 --to scenario -o from-video.yaml &&\n"
      "pathreel export t.jsonl.zst --to scenario -o from-trace.yaml");
  for (const char* input :
       {"race.yaml", "t.jsonl.zst", "r.yaml", "v.mp4", "from-video.yaml", "from-trace.yaml"}) {
    EXPECT_THAT(table(input), ElementsAre("bfs 34 99 323", "dfs 84 245 178", "dijkstra 34 85 323",
                                          "astar 34 85 301"))
        << input;
  }
  EXPECT_THAT(table("t.jsonl.zst --algorithms astar,dfs"),
              ElementsAre("astar 34 85 301", "dfs 84 245 178"));
}

TEST_F(Commands, NoPathIsAResult) {
  folder.write("m.txt", "S.#..\n..#..\n..#.G\n");
  EXPECT_THAT(table("m.txt --algorithms dijkstra"), ElementsAre("dijkstra null null 6"));
  succeed("pathreel render m.txt -o m.pdf");
  EXPECT_THAT(lower(succeed("pdftotext m.pdf -")), HasSubstr("no path"));
}

TEST_F(Commands, ShowsTheMapAndAPathAsText) {
  folder.write("m.txt", "S9G\n...\n");
  const std::string shown = succeed("pathreel run m.txt --show-map --show-path 'A*'");
  EXPECT_THAT(shown, ::testing::EndsWith("\nS9G\n...\n\nA*: 4 moves, cost 4\nS9G\n***\n"));
  EXPECT_EQ(refusal("pathreel run m.txt --show-path astra"),
            "m.txt: error: the lineup has no entry 'astra'; did you mean 'astar'?\n");
}

TEST_F(Commands, CsvHasOneHeaderForAllInputs) {
  const std::string csv = succeed("pathreel run race.yaml race.yaml --csv");
  EXPECT_THAT(csv, StartsWith("name,seed,id,algorithm,label,outcome,moves,cost,optimal,expanded,"));
  EXPECT_EQ(std::count(csv.begin(), csv.end(), '\n'), 9);
}

TEST_F(Commands, ExportsTheWorld) {
  folder.write("a.yaml", "grid:\n  map: |\n    S#$\n    .mG\n");
  const auto world = nlohmann::json::parse(succeed("pathreel export a.yaml --to json"));
  EXPECT_EQ(world["costs"].dump(), "[[1,0,1],[1,5,1]]");
  EXPECT_EQ(world["coins"].dump(), "[[2,0]]");
  EXPECT_EQ(succeed("pathreel export a.yaml --to map"),
            "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
}

TEST_F(Commands, ATraceIsTheSameWhereverAndHoweverItIsMade) {
  succeed(
      "pathreel run race.yaml --trace a.jsonl --jobs 1 && mkdir deep && cd deep &&\n"
      "LC_ALL=de_DE.UTF-8 TZ=Asia/Tokyo pathreel render \"$PWD/../race.yaml\" --jobs 4 --at 3 "
      "--out-dir x -o x.png -o ../b.jsonl");
  EXPECT_TRUE(contents(folder / "a.jsonl") == contents(folder / "b.jsonl"));
  EXPECT_THAT(contents(folder / "b.jsonl"), Not(HasSubstr(folder.path().string())));
}

TEST_F(Commands, BadUsageNamesItsCause) {
  const std::pair<const char*, const char*> faults[] = {
      {"rendr", "unknown command 'rendr'; did you mean 'render'?"},
      {"race.yaml", "unknown command 'race.yaml'; did you mean 'pathreel render race.yaml'?"},
      {"check", "check needs INPUT...; for example: pathreel check lectures/"},
      {"run race.yaml --jsno", "run has no option '--jsno'; did you mean '--json'?"},
      {"run race.yaml --seed", "--seed needs a value; write --seed N"},
      {"run race.yaml --trace --json", "--trace needs a value; write --trace FILE"},
      {"render race.yaml -o -q", "-o needs a value; write -o FILE"},
      {"render --out-dir= race.yaml", "--out-dir needs a value; write --out-dir FOLDER"},
      {"run race.yaml --algorithms ''", "--algorithms needs a value; write --algorithms LIST"},
      {"run race.yaml -qj", "-j needs a value; write -j N"},
      {"run race.yaml --json=false", "--json takes no value; leave out '=false'"},
      {"run race.yaml -json", "run has no option '-json'; did you mean '--json'?"},
      {"new -qoutput", "new has no option '-output'; did you mean '--output'?"},
      {"new -q-force", "-q takes no value; leave out '-force'"},
      {"run race.yaml --trace -- a", "--trace needs a value; write --trace FILE"},
      {"check --theme -q race.yaml", "check has no option '--theme'; write --set look.theme=VALUE"},
      {"run race.yaml --seed 1 --seed 2", "--seed is given more than once; keep one"},
      {"run race.yaml --json --csv", "--json and --csv do not go together; choose one"},
      {"render race.yaml -j 0", "--jobs cannot be '0'; use a whole number from 1 to 1024"},
      {"export race.yaml --to jsn", "--to cannot be 'jsn'; did you mean 'json'?"},
      {"run gone.yaml",
       "cannot read 'gone.yaml': there is no such file; check its name and folder"},
  };
  for (const auto& [arguments, message] : faults) {
    EXPECT_EQ(refusal(std::string("pathreel ") + arguments),
              std::string("error: ") + message + "\n");
  }
}

TEST_F(Commands, AValueMayBeJoinedToItsOptionAndDashesEndTheOptions) {
  succeed(
      "pathreel new -qoa && pathreel new -o=b && pathreel new --output=--c && pathreel new -o -d");
  EXPECT_THAT(files(), ElementsAre("--c", "-d", "a", "b", "race.yaml"));
  EXPECT_EQ(succeed("pathreel check -- --c"), "--c: ok\n");
  EXPECT_EQ(refusal("pathreel new -o e/", 1),
            "error: cannot write 'e/': it is a folder; name a file\n");
  EXPECT_FALSE(exists(folder / "e"));
}

TEST_F(Commands, OddWordsReachTheCommandAsTyped) {
  succeed("pathreel run race.yaml --trace=--odd.jsonl && pathreel verify -- --odd.jsonl");
  EXPECT_EQ(succeed("pathreel check --set title= race.yaml --"), "race.yaml: ok\n");
  for (const char* name : {"[a,b]", "++", "run", "--"}) {
    folder.write(name, small_race);
  }
  EXPECT_EQ(succeed("pathreel check '[a,b]' ++ run -- --"), "[a,b]: ok\n++: ok\nrun: ok\n--: ok\n");
}

TEST_F(Commands, HelpIsGivenWhateverElseIsWrong) {
  const std::string help = succeed("pathreel help new");
  EXPECT_THAT(help, HasSubstr("pathreel new [TEMPLATE] [OPTIONS]\n"));
  EXPECT_EQ(succeed("pathreel new --nonsense -o -h"), help);
}

TEST_F(Commands, CheckRefusesWhatRenderDoesInTheSameWords) {
  for (const char* rest : {
           "grid: {generator: empty, size: 40}\noutputs: [{file: a.pdf, show: worksheet, steps: "
           "1..900}]",
           "grid: {generator: empty, size: 200, start: [99, 99]}\nshow: key\nsteps: 1..400",
           "grid: {map: S.G}\noutputs: [{file: a.png, show: handout, at: 1..40}]",
           "grid: {map: S.G}\noutputs: [{file: a.png, size: 40x40, at: 1}]",
           "grid: {map: S.G}\noutputs: [a.html]",
           "grid: {generator: [prim, kruskal, wilson]}\nlook: {layout: explain}\noutputs: [a.png]",
           "grid: {map: S.G}\nvideo: {duration: 5s}\nscenes: [{}, {video: {duration: 9s}}]\n"
           "outputs: [a.png]",
           "grid: {map: S.G}\nscenes: [{}, {show: study, grid: {file: gone.txt}}]\noutputs: "
           "[a.png]",
       }) {
    folder.write("a.yaml", std::string("algorithms: [bfs]\n") + rest);
    EXPECT_EQ(refusal("pathreel check -q a.yaml"), refusal("pathreel render -q a.yaml")) << rest;
  }
}

TEST_F(Commands, CheckWritesNothingAndFindsACueThatNeverFires) {
  EXPECT_EQ(succeed("pathreel check race.yaml"), "race.yaml: ok\n");
  folder.write("cue.yaml", small_race + "scenes:\n  - cues: [{at: 999, say: Late}]\n");
  EXPECT_THAT(refusal("pathreel check cue.yaml"), StartsWith("cue.yaml:5:"));
  EXPECT_THAT(files(), ElementsAre("cue.yaml", "race.yaml"));
}

TEST_F(Commands, AFontForOneSceneIsRefusedRatherThanIgnored) {
  folder.write("a.yaml", small_race + "scenes:\n  - title: A\n  - look: {font: DejaVu Sans}\n");
  EXPECT_THAT(refusal("pathreel check a.yaml"),
              StartsWith("a.yaml:6:5: all scenes of a file share one font; give look.font at the "
                         "top level or on an output\n"));
}

TEST_F(Commands, OnlyAStillByTimeIsWarnedOfHaste) {
  folder.write("a.yaml",
               "grid: {generator: empty, size: 6}\nalgorithms: [bfs]\nlook: {layout: explain}\n"
               "video: {size: 960x540, duration: 3s}\n");
  EXPECT_EQ(succeed("pathreel render a.yaml -q -o a.png 2>&1"), "");
  EXPECT_EQ(succeed("pathreel render a.yaml -q -o a.png --at 2 2>&1"), "");
  EXPECT_THAT(succeed("pathreel render a.yaml -q -o a.png --at 1s 2>&1"),
              StartsWith("warning: 3 s is too short for scene 1"));
}

TEST_F(Commands, ATraceWithoutItsScenarioClaimsNoSeed) {
  folder.write("a.yaml", "seed: 7\ngrid: {generator: city, size: 6}\nalgorithms: [bfs]\n");
  succeed("pathreel run a.yaml --trace a.jsonl");
  succeed("pathreel run a.yaml --algorithms dfs --trace b.jsonl");
  succeed("pathreel render a.jsonl b.jsonl -o race.jsonl");
  EXPECT_THAT(succeed("pathreel run a.jsonl --json"), HasSubstr("\"seed\": 7,"));
  EXPECT_THAT(succeed("pathreel run race.jsonl --json"), HasSubstr("\"seed\": null,"));
  EXPECT_THAT(succeed("pathreel run race.jsonl --csv"), HasSubstr("\nrace,,bfs,"));
  EXPECT_THAT(succeed("pathreel run race.jsonl"), StartsWith("race · 6 × 6 map\n"));

  for (const char* flags : {"-o '{seed}.png'", "-o a.png --set 'title=Seed {seed}'"}) {
    EXPECT_THAT(refusal(std::string("pathreel render race.jsonl ") + flags),
                HasSubstr("this trace holds no scenario, so it has no seed; leave out {seed}"));
  }
  succeed("pathreel render a.jsonl -o '{seed}.svg' && test -f 7.svg");

  succeed("pathreel render race.jsonl -o shown.png");
  succeed(
      "pathreel render race.jsonl -o meant.png "
      "--set 'subtitle=6 × 6 weighted grid · four directions'");
  EXPECT_TRUE(contents(folder / "shown.png") == contents(folder / "meant.png"));
}

TEST_F(Commands, OnlyATerminalGetsAProgressBarAndColour) {
  folder.write("a.yaml", small_race);
  const auto on_terminal = [&](const std::string& line) {
    return shell("TERM=xterm script -qec " + shell_word(line) + " /dev/null").out;
  };
  EXPECT_THAT(on_terminal("pathreel render a.yaml -o a.mp4"), HasSubstr("░"));
  EXPECT_EQ(on_terminal("pathreel render a.yaml -o a.mp4 --quiet"), "");
  EXPECT_EQ(shell("pathreel render a.yaml -o a.mp4").err, "");
  EXPECT_THAT(on_terminal("env -u NO_COLOR pathreel rendr"), HasSubstr("\x1b["));
  EXPECT_THAT(on_terminal("NO_COLOR=1 pathreel rendr"), Not(HasSubstr("\x1b[")));
}

TEST_F(Commands, BashCompletesCommandsAndFlags) {
  const auto script = build_dir() / "share/bash-completion/completions/pathreel";
  const auto completions = [&](const std::string& typed) {
    return succeed("source " + shell_word(script.string()) + "; COMP_WORDS=(pathreel " + typed +
                   "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _pathreel; echo ${COMPREPLY[@]}");
  };
  EXPECT_EQ(completions("r"), "render run\n");
  EXPECT_EQ(completions("render a.yaml --out"), "--output --out-dir\n");
  EXPECT_EQ(completions("list t"), "themes templates\n");
  EXPECT_EQ(completions("new lec"), "lecture\n");
  EXPECT_EQ(completions("new -o lec"), "\n");
}

}  // namespace
}  // namespace pathreel::test
