#include "analysis/study/expression_parser.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "support/results.hpp"

namespace pathreel::study {
namespace {

const std::vector<std::string> lineup_ids{"astar", "astar-2", "greedy", "dfs"};

std::optional<double> evaluate(const std::string& text, FigureType type = FigureType::number) {
  std::vector runs{test::run_with_path("a", 100, 9, 10), test::run_with_path("b", 40, 9, 12),
                   test::run_with_path("c", 20, 9, 13, 2), test::run_without_path("d", 7)};
  runs[0].result.optimal = true;
  return parse_expression("--best", text, type, lineup_ids).value(runs);
}

std::optional<double> holds(const std::string& text) {
  return evaluate(text, FigureType::condition);
}

std::string mistake_in(const std::string& text, FigureType type = FigureType::condition) {
  try {
    parse_expression("--where", text, type, lineup_ids);
  } catch (const InputError& error) {
    const Diagnostic& fault = error.diagnostics().at(0);
    return std::to_string(fault.where.column) + ": " + fault.message;
  }
  return "accepted";
}

TEST(Expression, FollowsThePrecedenceOfArithmetic) {
  EXPECT_EQ(evaluate("1 + 2 * 3 - 8 / 4 / 2"), 6);
  EXPECT_EQ(evaluate("-(1 + 2) * -3 - 1 - 1"), 7);
  EXPECT_EQ(evaluate("abs(2 - 5) + min(4, 2, 3) * max(.5, 1e1)"), 23);
  EXPECT_EQ(holds("1 > 2 and 1 > 2 or not 1 > 2"), 1);
  EXPECT_EQ(holds("!(1 < 2) || 2 <= 2 && 3 != 3"), 0);
}

TEST(Expression, TellsAHyphenInAnIdFromASubtraction) {
  EXPECT_EQ(evaluate("astar-2.expanded"), 40);
  EXPECT_EQ(evaluate("astar.expanded-astar-2.expanded-2"), 58);
}

TEST(Expression, ReadsEveryFigureInAnyLetterCase) {
  EXPECT_EQ(evaluate("Greedy.SCORE"), 187);
  EXPECT_EQ(evaluate("greedy.generated + astar.efficiency"), 21.1);
  EXPECT_EQ(holds("astar.optimal AND dfs.found == false"), 1);
}

TEST(Expression, IsNotMisledByRounding) {
  EXPECT_EQ(holds("0.1 * 3 * astar.cost == 3"), 1);
  EXPECT_EQ(holds("0.1 * 3 * astar.cost > 3"), 0);
}

TEST(Expression, HasNoValueWithoutAPathUnlessTheOtherSideSettlesIt) {
  EXPECT_EQ(evaluate("dfs.cost + 1"), std::nullopt);
  EXPECT_EQ(evaluate("1 / astar.coins"), std::nullopt);
  EXPECT_EQ(holds("not dfs.cost > 1"), std::nullopt);
  EXPECT_EQ(holds("not dfs.found or dfs.cost > 1"), 1);
  EXPECT_EQ(holds("dfs.cost > 1 and dfs.found"), 0);
}

TEST(Expression, PointsAtEachKindOfMistake) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"gredy.cost > 1", "1: the lineup has no entry 'gredy'; did you mean 'greedy'?"},
      {"bfs.cost > 1",
       "1: the lineup has no entry 'bfs'; add it with --algorithms, or use astar, astar-2, greedy "
       "or dfs"},
      {"greedy.cots > 1", "8: there is no figure 'cots'; did you mean 'cost'?"},
      {"greedy > 1", "1: 'greedy' needs one of its figures; write greedy.cost, say"},
      {"Greedy > 1", "1: 'Greedy' needs one of its figures; write Greedy.cost, say"},
      {"Moves > 1", "1: 'Moves' needs an entry; write astar.Moves, say"},
      {"moves > 1", "1: 'moves' needs an entry; write astar.moves, say"},
      {"dfs.cost >", "11: a value is missing here; write a number, or a figure such as astar.cost"},
      {"", "1: a value is missing here; write a number, or a figure such as astar.cost"},
      {"dfs.cost = 1", "10: '=' is no comparison; write ==, <= or >="},
      {"1 < (2 + 3", "5: this '(' is never closed; add ')'"},
      {"1 < 2)", "6: this ')' closes nothing; remove it"},
      {"1 < 2 dfs.cost",
       "7: an operator is missing here; use + - * /, a comparison such as >, 'and' or 'or'"},
      {"1 < 1.3x", "5: '1.3x' is not a number; write one such as 1.3, and * to multiply"},
      {"min(1) > 0", "6: min takes its numbers in brackets; write min(a, b)"},
      {"dfs.found and dfs.cost",
       "15: this is a number where a condition is needed; compare it, as with '> 0'"},
      {"1 < 2 < 3",
       "1: this is a condition where a number is needed; use a figure such as astar.cost, and "
       "join conditions with 'and'"},
      {std::string(100, '('), "65: this is nested more than 64 deep; simplify it"},
      {std::string(2001, '1'), "0: --where is longer than 2,000 characters; shorten it"},
  };
  for (const auto& [text, message] : mistakes) {
    EXPECT_EQ(mistake_in(text), message) << text;
  }
}

}  // namespace
}  // namespace pathreel::study
