#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

class Homework : public Workplace {
 protected:
  void set_homework(const std::string& world, const std::string& condition,
                    const std::string& more) {
    folder.write("a.yaml", fmt::format("title: 'For {{student}}'\n{}\nalgorithms: [astar]\nclass: "
                                       "{{roster: r.csv, where: '{}'}}\n{}",
                                       world, condition, more));
  }

  /// Each student's row of the answers, without the name.
  std::map<std::string, std::string> answers_for(const std::string& roster) {
    folder.write("r.csv", roster);
    succeed("pathreel render a.yaml -o a.csv");
    const std::string table = contents(folder / "a.csv");
    std::map<std::string, std::string> rows;
    for (const std::string_view row : split(trim(table), '\n')) {
      rows[std::string(row.substr(0, row.find(',')))] = row.substr(row.find(',') + 1);
    }
    rows.erase("student");
    return rows;
  }

  const std::string city = "grid: {generator: city, size: 6}";
};

TEST_F(Homework, GivesEachStudentADifferentProblemOfEqualWorkOnEveryKindOfWorld) {
  for (const std::string& world : {city, std::string("graph: {generator: planar, size: 10}"),
                                   std::string("puzzle: {size: 3, shuffle: 6}")}) {
    set_homework(world, "astar.expanded == 7", "");
    folder.write("alone.yaml", world + "\nalgorithms: [astar]\n");
    std::set<std::string> worlds;
    for (const auto& [name, row] : answers_for("name\nAda\nAlan\nGrace\n")) {
      const std::string seed = row.substr(0, row.find(','));
      EXPECT_THAT(row, StartsWith(seed + ",astar,found,7,"));
      EXPECT_THAT(succeed("pathreel run alone.yaml --json --seed " + seed),
                  HasSubstr("\"expanded\": 7,"));
      worlds.insert(succeed("pathreel export alone.yaml --to json --seed " + seed));
    }
    EXPECT_EQ(worlds.size(), 3) << world;
  }
}

TEST_F(Homework, AStudentKeepsTheProblemHoweverTheRosterGrowsOrIsSaved) {
  set_homework(city, "astar.expanded == 10", "");
  const auto before = answers_for("name\nAda Lovelace\nJosé Ruiz\n");
  ASSERT_EQ(before.size(), 2);
  for (const char* roster :
       {"name\nAaron New\nJosé Ruiz\nBea New\nAda Lovelace\n",
        "\xEF\xBB\xBF"
        "Kurs 1;;\r\n\r\nNr;Name;Vorname\r\n1;Lovelace;Ada\r\n;;\r\n2;Ruiz;José\r\n",
        "name\nAda Lovelace\nJose\u0301 Ruiz\n",
        "ID\tFirst Name\tLast Name\tEmail\n7\tAda\tLovelace\n8\t José \t\"Ruiz\"\tj@example.org"}) {
    EXPECT_THAT(answers_for(roster), testing::IsSupersetOf(before)) << roster;
  }
}

TEST_F(Homework, OnePdfHoldsAllTheSheetsAndANameWithStudentHoldsOne) {
  set_homework(city, "astar.expanded == 10",
               "paper: letter\noutputs:\n- {file: keys.pdf, show: key, short: true}\n- {file: "
               "'{student}.pdf', show: worksheet}\n- all.csv\n");
  folder.write("r.csv", "Student\n\"Lovelace, Ada\"\n=Alan $(x)\n");
  succeed("pathreel render a.yaml");
  EXPECT_THAT(files("output"),
              ElementsAre("Alan-x-.pdf", "Lovelace-Ada.pdf", "all.csv", "keys.pdf"));
  EXPECT_EQ(succeed("pdfinfo output/keys.pdf | grep -E '^Page(s| size)' | tr -s ' '"),
            "Pages: 2\nPage size: 612 x 792 pts (letter)\n");
  EXPECT_THAT(succeed("pdftotext -l 1 output/keys.pdf -"),
              HasSubstr("Answer key for Lovelace, Ada"));
  EXPECT_THAT(succeed("pdftotext -f 2 output/keys.pdf -"), HasSubstr("For =Alan $(x)"));
  EXPECT_THAT(succeed("pdftotext output/Lovelace-Ada.pdf -"), HasSubstr("Name: Lovelace, Ada"));
  EXPECT_THAT(contents(folder / "output/all.csv"), Not(HasSubstr("\n=Alan")));

  folder.write("r.csv", "Student\nGrace\n\"Lovelace, Ada\"\n=Alan $(x)\n");
  EXPECT_THAT(succeed("pathreel render a.yaml --json | grep Lovelace"), HasSubstr("unchanged"));
  EXPECT_THAT(succeed("pdftotext -l 1 output/keys.pdf -"), HasSubstr("Answer key for Grace"));
}

TEST_F(Homework, AShortQuestionAsksWhatItsKeyAndTheTableAnswer) {
  folder.write("a.yaml",
               "graph: {example: romania}\nalgorithms: [astar]\noutputs:\n- {file: q.pdf, show: "
               "worksheet, short: true}\n- {file: k.pdf, show: key, short: true}\n- a.csv\n");
  succeed("pathreel render a.yaml");
  const std::string order = "Arad; Sibiu; Rimnicu Vilcea; Fagaras; Pitesti; Bucharest";
  EXPECT_EQ(contents(folder / "output/a.csv"),
            "student,seed,id,outcome,expanded,order,path,moves,cost\n,1,astar,found,6,\"" + order +
                "\",\"Arad; Sibiu; Rimnicu Vilcea; Pitesti; Bucharest\",4,418\n");
  EXPECT_THAT(succeed("pdftotext output/k.pdf -"), HasSubstr(order));
  EXPECT_THAT(succeed("pdftotext output/q.pdf -"), Not(HasSubstr("418")));
  EXPECT_EQ(succeed("pdfinfo output/q.pdf | grep ^Pages | tr -s ' '"), "Pages: 1\n");
}

TEST_F(Homework, ASheetHasTwelveRowsOrEighteenIfThatMakesItsRunWhole) {
  for (const auto& [steps, rows] :
       std::map<int, int>{{3, 12}, {12, 12}, {13, 18}, {18, 18}, {19, 12}}) {
    folder.write("a.yaml", fmt::format("grid: {{map: S{}G}}\nalgorithms: [bfs]\nshow: key\n",
                                       std::string(steps - 2, '.')));
    const std::string key =
        succeed("pathreel render a.yaml -q -o a.pdf && pdftotext a.pdf - | tr '\\n' ' '");
    EXPECT_THAT(key, HasSubstr(fmt::format("steps 1 to {} of BFS", rows)));
    EXPECT_THAT(key, HasSubstr(steps <= rows ? "There is a path." : "does not end within"));
  }
}

TEST_F(Homework, TheGalleryTellsNoAnswerAndNoName) {
  set_homework(city, "astar.expanded == 10", "");
  folder.write("r.csv", "name\nLovelace\n");
  folder.write("exam.yaml", city + "\noutputs: [{file: exam.pdf, show: worksheet}]\n");
  EXPECT_THAT(succeed("pathreel render a.yaml exam.yaml -q --gallery && cat output/index.html"),
              testing::AllOf(HasSubstr("a-sheets.pdf"), HasSubstr("exam.pdf"),
                             Not(HasSubstr("<table")), Not(HasSubstr("Lovelace"))));
}

TEST_F(Homework, NamesTheCauseOfEachFault) {
  const auto fault = [&](const std::string& roster) {
    folder.write("r.csv", roster);
    const std::string message = refusal("pathreel check a.yaml");
    return message.substr(0, message.find('\n'));
  };
  set_homework("grid: {map: S.G}", "astar.found", "");
  EXPECT_EQ(fault("Ada\nAlan\n"),
            "r.csv:1: no column of this roster is headed 'name', or 'first name' and 'last name'; "
            "add such a heading");
  EXPECT_EQ(fault("name\nAda\nAda\n"),
            "r.csv:3: 'Ada' is on line 2 too; add an initial that tells them apart");
  EXPECT_THAT(fault("name\nAda\nAlan\n"),
              HasSubstr(": the seeds give only 1 different problem where 'astar.found', too few "
                        "for the class; use a generator, a larger world or a looser condition"));
  set_homework("grid: {map: S.G}", "astar.cost > 5", "");
  EXPECT_THAT(fault("name\nAda\n"),
              HasSubstr(": none of 20,000 seeds meets 'astar.cost > 5'; loosen class.where, and "
                        "try it with 'pathreel study --where'"));
  set_homework(city, "astar.found", "outputs: [a.pdf]");
  EXPECT_THAT(
      fault("name\nAda\n"),
      HasSubstr(": only handouts, worksheets and keys share one PDF; put {student} in this name"));
}

}  // namespace
}  // namespace pathreel::test
