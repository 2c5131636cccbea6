#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "language/catalogue.hpp"
#include "language/phrase.hpp"
#include "words/for_the_ear.hpp"
#include "words/formula_reader.hpp"
#include "words/formula_signs.hpp"

namespace pathreel::words {
namespace {

std::string as_plain_text(std::string_view text) {
  std::string plain;
  for (const story::TextPiece& piece : read_formulas(text, {})) {
    plain += piece.plain;
  }
  return plain;
}

std::string formula_fault(std::string_view text) {
  try {
    return "accepted as " + as_plain_text(text);
  } catch (const InputError& error) {
    return error.diagnostics().front().message;
  }
}

TEST(Formulas, LettersSlantAndPowersAndIndicesLeaveTheLine) {
  using testing::Field;
  using Run = story::FormulaRun;
  const auto run = [](const char* text, bool italic, auto scale, auto rise) {
    return testing::AllOf(Field(&Run::text, text), Field(&Run::italic, italic),
                          Field(&Run::scale, scale), Field(&Run::rise, rise));
  };
  const std::vector<story::TextPiece> pieces = read_formulas("Time $O(b^d h_1)$.", {});
  ASSERT_EQ(pieces.size(), 3U);
  EXPECT_EQ(pieces[0], story::TextPiece{"Time "});
  EXPECT_EQ(pieces[2], story::TextPiece{"."});
  EXPECT_THAT(pieces[1].formula,
              testing::ElementsAre(
                  run("O", true, 1.0, 0.0), run("(", false, 1.0, 0.0), run("b", true, 1.0, 0.0),
                  run("d", true, testing::Lt(1), testing::Gt(0)), run("h", true, 1.0, 0.0),
                  run("1", false, testing::Lt(1), testing::Lt(0)), run(")", false, 1.0, 0.0)));
}

TEST(Formulas, ReadSensiblyInSubtitlesAndAloud) {
  struct Reading {
    const char* typed;
    const char* plain;
    const char* spoken;
  };
  for (const auto& [typed, plain, spoken] : std::vector<Reading>{
           {"$O(b^d)$", "O(b^d)", "O of b to the d"},
           {"$O(b^{d/2})$", "O(b^(d/2))", "O of b to the d over 2"},
           {"$b^(d+1)$", "b^(d+1)", "b to the d plus 1"},
           {"$2^10$ and $n^2$", "2^10 and n²", "2 to the 10 and n squared"},
           {"$10^-3$", "10^(−3)", "10 to the minus 3"},
           {"$f(n)=g(n)+h(n)$", "f(n) = g(n) + h(n)", "f of n equals g of n plus h of n"},
           {R"($h_1(n) \le h^*(n)$)", "h₁(n) ≤ h*(n)", "h 1 of n is at most h star of n"},
           {R"($\Theta(n \log n)$)", "Θ(n log n)", "Θ of n log n"},
           {"$n log_2 n$", "n log₂ n", "n log 2 n"},
           {"$x_i - x_{goal}$", "x_i − x_goal", "x i minus x goal"},
           {"$a_{i+1} b^d n$", "a_(i+1)b^d n", "a i plus 1b to the d n"},
           {R"($1.5 \cdot \epsilon >= -1,000$)", "1.5 ⋅ ε ≥ −1,000",
            "1.5 times ε is at least minus 1,000"},
           {R"($\sqrt{2}$, $\sqrt{2}n$)", "√2, √(2)n", "root 2, root 2n"},
           {R"($\frac{a+b}{2}$, $2\frac{1}{n}$)", "(a + b)/2, 2(1/n)", "a plus b over 2, 2 1/n"},
           {R"($c(n,n') \text{ if so}$)", "c(n, n′) if so", "c of n, n prime if so"},
           {R"(\$5 or \$10, $x$)", "$5 or $10, x", "$5 or $10, x"}}) {
    EXPECT_EQ(as_plain_text(typed), plain);
    EXPECT_EQ(for_the_ear(plain, {}), spoken);
  }
  const language::SharedCatalogue german = language::built_in_catalogue("de");
  const LanguageScope scope(german.get());
  EXPECT_EQ(for_the_ear(as_plain_text("$O(b^d)$"), {}), "O von b hoch d");
}

TEST(Formulas, EveryCommandGivesItsSign) {
  for (const FormulaSign& sign : formula_signs()) {
    if (!sign.command.empty()) {
      EXPECT_THAT(as_plain_text("$x\\" + std::string(sign.command) + " 1$"),
                  testing::HasSubstr(std::string(sign.text)));
    }
  }
}

TEST(Formulas, AFaultIsNamed) {
  for (
      const auto& [typed, message] : std::vector<std::pair<std::string, std::string>>{
          {"Time $O(b^d)", R"(no $ closes '$O(b^d)'; add one, or write \$ for a dollar sign)"},
          {"$5 or $10", R"(no $ closes '$5 or $10'; add one, or write \$ for a dollar sign)"},
          {"$$x$$",
           R"(the formula '$$' is empty; put one $ on each side of a formula, and write \$ for a dollar sign)"},
          {"$b^{d$", "the formula '$b^{d$' lacks a closing }"},
          {"$b}$", "the formula '$b}$' has a } that closes nothing"},
          {"$b^$", "the formula '$b^$' has nothing after its ^"},
          {"$_1$", "the formula '$_1$' has nothing before its _"},
          {"$a^b^c$",
           "the formula '$a^b^c$' has two ^ in a row; group one in braces, as in a^{b^c}"},
          {"$h_goal$",
           "the formula '$h_goal$' has several letters after _; put those that belong to it in "
           "braces, as in _{goal}"},
          {R"($\alpah$)",
           R"(the formula '$\alpah$' has the unknown command \alpah; did you mean '\alpha'?)"},
          {R"($\underbrace{x}$)",
           R"(the formula '$\underbrace{x}$' has the unknown command \underbrace; type the sign itself)"},
          {R"($\frac12$)", R"(the formula '$\frac12$' needs braces after \frac)"},
          {"${astar.cost}$",
           "the formula '${astar.cost}$' seems to quote a figure, which cannot stand in one; end "
           "the formula before it"},
          {"$2^{2^{2^{2^2}}}$",
           "the formula '$2^{2^{2^{2^2}}}$' has more than 3 levels of powers and indices"},
          {"$\theta$",
           R"(a formula has a line break or a control code; keep it on one line, and in single quotes, since in double ones YAML reads the \t of \theta as a tab)"}}) {
    EXPECT_EQ(formula_fault(typed), message);
  }
  EXPECT_EQ(as_plain_text("$" + std::string(200, '1') + "$").size(), 200U);
  EXPECT_THAT(formula_fault("$" + std::string(9000, '{') + "$"),
              testing::EndsWith("has more than 200 characters; split it"));
}

}  // namespace
}  // namespace pathreel::words
