#include "pipeline/study_scenes.hpp"
#include "pipeline/job_trace.hpp"
#include "pipeline/prepared_output.hpp"
#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

class StudyScenes : public Workplace {
 protected:
  /// Its last scene must come out of the trace as it does out of the scenario.
  void expect_same_from_trace(const std::string& yaml, const std::string& files_to_remove) {
    SCOPED_TRACE(yaml);
    folder.write("m.txt", "S..\n.#.\n..G\n");
    folder.write("p.txt", "3\n1 2 3\n4 0 5\n7 8 6\n");
    folder.write("a.map", "type octile\nheight 2\nwidth 4\nmap\n....\n....\n");
    folder.write("a.scen", "version 1\n0 a.map 4 2 0 0 1 0 1\n0 a.map 4 2 0 0 3 0 3\n");
    folder.write("a.yaml", "algorithms: [bfs, astar]\nseeds: 1..2\n" + yaml);
    succeed("pathreel render a.yaml -o a.svg -o a.jsonl && rm a.yaml " + files_to_remove +
            " && pathreel verify a.jsonl && pathreel render a.jsonl -o b.svg && cmp a.svg b.svg");
  }
};

TEST_F(StudyScenes, ATraceKeepsTheirFiles) {
  for (const char* yaml : {
           "grid: {map: S.G}\nscenes: [{}, {show: study, grid: {file: m.txt}}]",
           "scenes: [{show: study, grid: {file: m.txt}}]",
           "grid: {map: S.G}\nscenes: [{}, {show: study, puzzle: {file: p.txt}}]",
           "grid: {file: m.txt}\nscenes: [{}, {show: study, sweep: {grid.diagonal: [never, cut]}}]",
           "grid: {file: m.txt}\nscenes: [{grid: {map: S.G}}, {show: study}]",
       }) {
    expect_same_from_trace(yaml, "m.txt p.txt");
  }
}

TEST_F(StudyScenes, OneOverRowsIsNotCutDownToTheRowThatWasSearched) {
  expect_same_from_trace("grid: {file: a.scen}\nscenes: [{}, {show: study}]", "");
  expect_same_from_trace(
      "grid: {file: a.scen, row: 1}\nscenes: [{}, {show: study, sweep: {grid.row: 1..2}}]", "");
}

TEST_F(StudyScenes, ATitleCannotQuoteTheRunOfAnotherScene) {
  folder.write("a.yaml", small_race + "scenes: [{}, {show: study, title: '{bfs.cost}'}]\n");
  EXPECT_THAT(refusal("pathreel render a.yaml -o a.svg"),
              StartsWith("a.yaml:4:14: {bfs.cost} is a figure of a search, but this scene has "
                         "none; give it algorithms\n"));
}

TEST_F(StudyScenes, EachRunsOnceForAllOutputsAndTellsItsProgress) {
  const auto file =
      folder.write("a.yaml",
                   "grid: {generator: city, size: 6}\n"
                   "scenes: [{show: study, seeds: 1..3}, {show: study, seeds: 4..4}]\n"
                   "outputs: [a.mp4, '{scene}.png', a.srt]\n");
  const scenario::Job job = scenario::load_file(file, {}).at(0);
  Notices notices;
  const auto searched = pipeline::trace_of({job, {file}}, {}, notices);
  pipeline::PreparedOutputs outputs;
  for (const scenario::OutputSpec& spec : job.outputs) {
    outputs.try_emplace(outputs.size(), spec, *searched, notices);
  }
  std::vector<double> shares;
  pipeline::run_studies(outputs, 2, notices, [&](double share) { shares.push_back(share); });
  EXPECT_THAT(shares, ElementsAre(0.25, 0.5, 0.75, 1));
  const std::vector<story::Scene>& film = outputs.at(0).output.storyboard.scenes;
  EXPECT_NE(film[0].figures, film[1].figures);
  EXPECT_EQ(outputs.at(1).output.storyboard.scenes[0].figures, film[0].figures);
  EXPECT_EQ(outputs.at(2).output.storyboard.scenes[0].figures, film[1].figures);
}

}  // namespace
}  // namespace pathreel::test
