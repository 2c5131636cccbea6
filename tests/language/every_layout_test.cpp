#include <gmock/gmock.h>

#include "base/input_file.hpp"
#include "base/text.hpp"
#include "language/catalogue.hpp"
#include "language/nonsense.hpp"
#include "language/phrase.hpp"
#include "pipeline/prepared_output.hpp"
#include "pipeline/study_scenes.hpp"
#include "pipeline/writers/still_pictures.hpp"
#include "search/lineup.hpp"
#include "support/layout_check.hpp"
#include "support/lesson.hpp"
#include "support/painted_scenario.hpp"

namespace pathreel::test {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::Not;

/// The pictures and subtitles of a scenario's one output.
struct WordedOutput {
  WordedOutput(const std::string& yaml, const language::SharedCatalogue& catalogue) {
    const Lesson lesson(yaml);
    scenario::OutputSpec spec =
        scenario::load(scenario::parse_yaml(decode_text("a.yaml", yaml)), "a", {}, {})
            .at(0)
            .outputs.at(0);
    spec.output.storyboard.wording.catalogue = catalogue;
    Notices notices;
    pipeline::PreparedOutputs outputs;
    const auto& prepared = outputs.try_emplace(0, spec, lesson.trace, notices).first->second;
    pipeline::run_studies(outputs, 1, notices, [](double /*share*/) {});
    pipeline::StillPictures stills(prepared, notices);
    for (std::size_t index = 0; index < stills.count(); ++index) {
      pictures.push_back(stills.picture(index));
    }
    for (const canvas::Picture& picture : pictures) {
      std::ranges::copy(texts_of(picture), std::back_inserter(texts));
    }
    for (const story::TimedText& subtitle : prepared.timeline->subtitles()) {
      texts.push_back(subtitle.text);
    }
  }

  std::vector<canvas::Picture> pictures;
  std::vector<std::string> texts;
};

std::vector<std::string> every_layout() {
  std::vector<std::string> scenarios;
  for (const std::string world :
       {"grid: {generator: city, size: 7}\n", "puzzle: {size: 3, shuffle: 5}\n",
        "graph: {generator: planar, size: 7}\n"}) {
    const std::string three = world + "algorithms: [bfs, greedy, {use: astar, weight: 2}]\n";
    const std::string one = world + "algorithms: [astar]\n";
    scenarios.insert(scenarios.end(),
                     {three + "outputs: [{file: a.pdf, at: [2, end]}]",
                      three + "outputs: [{file: a.png, show: dashboard}]",
                      three + "seeds: 1..3\noutputs: [{file: a.png, show: study}]",
                      one + "look: {layout: explain}\ncues: [{at: 1, quiz: "
                            "next}]\noutputs: [{file: a.pdf, at: [2, end]}]",
                      one + "outputs: [{file: a.pdf, show: handout, at: [2]}]",
                      one + "outputs: [{file: a.pdf, show: worksheet}]",
                      one + "outputs: [{file: a.pdf, show: key}]",
                      one + "outputs: [{file: a.pdf, show: worksheet, short: true}]",
                      one + "outputs: [{file: a.pdf, show: key, short: true}]"});
  }
  return scenarios;
}

TEST(Languages, LeaveNoEnglishInAnyLayoutOrPage) {
  const language::SharedCatalogue nonsense = nonsense_catalogue();
  for (const std::string& yaml : every_layout()) {
    EXPECT_THAT(latin_words(WordedOutput(yaml, nonsense).texts), IsEmpty()) << yaml;
  }
  EXPECT_THAT(latin_words(WordedOutput(every_layout().front(), nullptr).texts), Not(IsEmpty()));
}

TEST(Languages, LeaveNoEnglishInAnyPseudocodeOrLabel) {
  const language::SharedCatalogue nonsense = nonsense_catalogue();
  const auto check = [&](const std::string& yaml) {
    const Lesson lesson(yaml);
    const LanguageScope scope(nonsense.get());
    std::vector<std::string> texts{translated_label(lesson.run().label),
                                   translated(lesson.run().method.rule)};
    for (const std::string& line : lesson.run().method.pseudocode) {
      texts.push_back(translated(line));
    }
    EXPECT_THAT(latin_words(texts), IsEmpty()) << yaml;
  };
  for (const search::AlgorithmInfo& algorithm : search::algorithms("grid")) {
    check("grid: {map: S..G, diagonal: no-cut}\nalgorithms: [" + std::string(algorithm.name) + "]");
  }
  for (const std::string entry :
       {"bellman-ford", "dfs", "iddfs", "{use: dfs, mark: pop}", "{use: bfs, mark: pop}",
        "{use: bfs, goal_test: push}", "{use: dfs, limit: 2}", "{use: dijkstra, prune: none}",
        "{use: astar, prune: cycles}", "{use: astar, reopen: true, goal_test: push}"}) {
    check("graph: {edges: [S -> G], start: S, goal: G}\nalgorithms: [" + entry + "]");
  }
  check("puzzle: {shuffle: 3}\nalgorithms: [idastar]");
}

TEST(Languages, FitEveryLayoutAndPage) {
  for (const std::string_view code : split_words(language::language_codes)) {
    for (const std::string& yaml : every_layout()) {
      const WordedOutput output(yaml, language::built_in_catalogue(code));
      for (const canvas::Picture& picture : output.pictures) {
        EXPECT_THAT(layout_faults(picture, typesetter(), 11), IsEmpty()) << code << "\n" << yaml;
      }
      EXPECT_THAT(output.texts, Not(Contains(testing::HasSubstr("…")))) << code << "\n" << yaml;
    }
  }
}

TEST(Frames, NameALoneWeightWithOneFormula) {
  const WordedOutput output(
      "grid: {generator: city, size: 7}\nalgorithms: [{use: astar, weight: 5}]\nlook: {color_by: "
      "f}\noutputs: [a.png]",
      nullptr);
  EXPECT_THAT(output.texts, testing::Contains("A* (weight 5)"));
  EXPECT_THAT(output.texts, Not(Contains(testing::HasSubstr("f = g + h"))));
}

TEST(Frames, SayThatGoalsWereTakenNearestFirst) {
  const WordedOutput output(
      "grid: {map: .S..., goals: [[0, 0], [4, 0]], goal_order: nearest}\nalgorithms: [bfs, "
      "astar]\noutputs: [a.png]",
      nullptr);
  EXPECT_THAT(output.texts, Contains(testing::EndsWith("2 goals, nearest first")));
  EXPECT_THAT(output.texts, Not(testing::Contains("optimal")));
}

}  // namespace
}  // namespace pathreel::test
