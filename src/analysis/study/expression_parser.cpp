#include "analysis/study/expression_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/text.hpp"
#include "search/lineup.hpp"

namespace pathreel::study {
namespace {

enum Level : std::uint8_t { disjunction, conjunction, comparison, sum, product, prefix };

struct Infix {
  std::string_view spelling;
  Expression::Op op;
  Level level;
};

// An operator is listed before any that is its prefix, as `<=` is before `<`.
constexpr std::array<Infix, 14> infixes{{
    {"or", Expression::Op::either, disjunction},
    {"||", Expression::Op::either, disjunction},
    {"and", Expression::Op::both, conjunction},
    {"&&", Expression::Op::both, conjunction},
    {"<=", Expression::Op::less_equal, comparison},
    {">=", Expression::Op::greater_equal, comparison},
    {"==", Expression::Op::equal, comparison},
    {"!=", Expression::Op::unequal, comparison},
    {"<", Expression::Op::less, comparison},
    {">", Expression::Op::greater, comparison},
    {"+", Expression::Op::add, sum},
    {"-", Expression::Op::subtract, sum},
    {"*", Expression::Op::multiply, product},
    {"/", Expression::Op::divide, product},
}};

bool in_word(char c) { return is_ascii_letter(c) || is_digit(c) || c == '_'; }

/// Precedence climbing, straight from the characters: an id may hold a hyphen, so only the lineup
/// can tell `astar-2.cost` from a subtraction.
class Parser {
 public:
  Parser(const std::string& flag, const std::string& text, std::span<const std::string> ids)
      : source_(std::make_shared<Source>(Source{flag, text})), text_(lower(text)), ids_(ids) {
    expression_.text = trim(text);
  }

  Expression parse(FigureType wanted) {
    if (text_.size() > longest_expression) {
      throw InputError(fmt::format("{} is longer than {} characters; shorten it", source_->name,
                                   with_commas(longest_expression)));
    }
    const std::size_t start = skip_space();
    const FigureType type = binary(disjunction);
    if (at_ < text_.size()) {
      fail_at_leftover();
    }
    require(wanted, type, start);
    return expression_;
  }

 private:
  [[noreturn]] void fail(std::size_t at, const std::string& message) const {
    const std::vector<std::string_view> lines = split(std::string_view(text_).substr(0, at), '\n');
    throw InputError({source_, static_cast<int>(lines.size()),
                      static_cast<int>(count_characters(lines.back())) + 1},
                     message);
  }

  [[noreturn]] void fail_at_leftover() const {
    if (text_[at_] == ')') {
      fail(at_, "this ')' closes nothing; remove it");
    }
    fail(at_, text_[at_] == '=' ? "'=' is no comparison; write ==, <= or >="
                                : "an operator is missing here; use + - * /, a comparison such as "
                                  ">, 'and' or 'or'");
  }

  void require(FigureType wanted, FigureType found, std::size_t at) const {
    if (wanted != found) {
      fail(at, wanted == FigureType::condition
                   ? "this is a number where a condition is needed; compare it, as with '> 0'"
                   : "this is a condition where a number is needed; use a figure such as " +
                         ids_.front() + ".cost, and join conditions with 'and'");
    }
  }

  std::size_t skip_space() {
    return at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
  }

  [[nodiscard]] bool sees(std::string_view token) const {
    const std::size_t end = at_ + token.size();
    return text_.compare(at_, token.size(), token) == 0 &&
           !(in_word(token.back()) && in_word(text_[end]));
  }

  bool take(std::string_view token) {
    if (!sees(token)) {
      return false;
    }
    at_ += token.size();
    skip_space();
    return true;
  }

  /// The next characters for which `belongs` holds, as they were typed.
  template <typename Test>
  std::string take_while(Test belongs) {
    const std::size_t start = at_;
    while (at_ < text_.size() && belongs(text_[at_])) {
      ++at_;
    }
    return source_->text.substr(start, at_ - start);
  }

  FigureType binary(int least) {
    const std::size_t start = at_;
    if (++depth_ > deepest_expression) {
      fail(at_, fmt::format("this is nested more than {} deep; simplify it", deepest_expression));
    }
    FigureType type = operand();
    for (;;) {
      skip_space();
      const auto* infix = std::find_if(infixes.begin(), infixes.end(),
                                       [&](const Infix& row) { return sees(row.spelling); });
      if (infix == infixes.end() || infix->level < least) {
        --depth_;
        return type;
      }
      const bool equality =
          infix->op == Expression::Op::equal || infix->op == Expression::Op::unequal;
      const FigureType sides =
          infix->level < comparison ? FigureType::condition : FigureType::number;
      require(equality ? type : sides, type, start);
      take(infix->spelling);
      part(infix->level + 1, type);
      expression_.steps.push_back({infix->op});
      type = infix->level <= comparison ? FigureType::condition : FigureType::number;
    }
  }

  void part(int least, FigureType wanted) {
    const std::size_t start = at_;
    require(wanted, binary(least), start);
  }

  FigureType prefixed(Expression::Op op, Level level, FigureType type) {
    part(level, type);
    expression_.steps.push_back({op});
    return type;
  }

  FigureType operand() {
    const std::size_t start = at_;
    for (std::size_t entry = 0; entry < ids_.size(); ++entry) {
      if (sees(lower(ids_[entry]) + ".") && !is_digit(text_[at_ + ids_[entry].size() + 1])) {
        return figure(entry);
      }
    }
    if (take("not") || take("!")) {
      return prefixed(Expression::Op::invert, comparison, FigureType::condition);
    }
    if (take("-")) {
      return prefixed(Expression::Op::negate, prefix, FigureType::number);
    }
    if (take("(")) {
      const FigureType type = binary(disjunction);
      close(start);
      return type;
    }
    for (const std::string_view name : {"abs", "min", "max"}) {
      if (take(name)) {
        return call(name);
      }
    }
    if (sees("true") || sees("false")) {
      expression_.steps.push_back({Expression::Op::constant, sees("true") ? 1.0 : 0.0});
      take_while(in_word);
      return FigureType::condition;
    }
    if (is_digit(text_[at_]) || text_[at_] == '.') {
      return number();
    }
    fail_at_unknown();
  }

  void close(std::size_t opening) {
    if (at_ == text_.size()) {
      fail(opening, "this '(' is never closed; add ')'");
    }
    if (!take(")")) {
      fail_at_leftover();
    }
  }

  FigureType call(std::string_view name) {
    const std::size_t opening = at_;
    const std::string usage = fmt::format("{0} takes its numbers in brackets; write {0}({1})", name,
                                          name == "abs" ? "a" : "a, b");
    if (!take("(")) {
      fail(at_, usage);
    }
    part(disjunction, FigureType::number);
    if (sees(",") == (name == "abs")) {
      fail(at_, usage);
    }
    if (name == "abs") {
      expression_.steps.push_back({Expression::Op::absolute});
    }
    while (take(",")) {
      prefixed(name == "min" ? Expression::Op::least : Expression::Op::most, disjunction,
               FigureType::number);
    }
    close(opening);
    return FigureType::number;
  }

  FigureType number() {
    const std::size_t start = at_;
    const std::string digits = take_while([&](char c) {
      return in_word(c) || c == '.' || ((c == '-' || c == '+') && text_[at_ - 1] == 'e');
    });
    const std::optional<double> value = parse_number(digits);
    if (!value) {
      fail(start, in_quotes(digits) + " is not a number; write one such as 1.3, and * to multiply");
    }
    expression_.steps.push_back({Expression::Op::constant, *value});
    return FigureType::number;
  }

  FigureType figure(std::size_t entry) {
    const std::size_t start = at_ += ids_[entry].size() + 1;
    const std::string word = take_while(in_word);
    const std::vector<std::string>& fields = figure_fields();
    const auto field = std::find(fields.begin(), fields.end(), lower(word));
    if (field == fields.end()) {
      fail(start, (word.empty() ? "a figure is missing after the dot; "
                                : "there is no figure " + in_quotes(word) + "; ") +
                      suggest(word, fields));
    }
    const RunFigure named = make_figure(entry, ids_[entry], field - fields.begin());
    std::vector<RunFigure>& figures = expression_.figures;
    const auto known = std::find_if(figures.begin(), figures.end(), [&](const RunFigure& other) {
      return other.name == named.name;
    });
    expression_.steps.push_back(
        {Expression::Op::figure, 0, static_cast<std::size_t>(known - figures.begin())});
    if (known == figures.end()) {
      figures.push_back(named);
    }
    return named.type;
  }

  [[noreturn]] void fail_at_unknown() {
    const std::size_t start = at_;
    const std::string word = take_while([](char c) { return in_word(c) || c == '-'; });
    const std::vector<std::string>& fields = figure_fields();
    if (word.empty()) {
      fail(start,
           fmt::format("a value is missing here; write a number, or a figure such as {}.cost",
                       ids_.front()));
    }
    const auto is_word = [&](const std::string& name) { return lower(name) == lower(word); };
    if (std::any_of(ids_.begin(), ids_.end(), is_word)) {
      fail(start,
           fmt::format("{} needs one of its figures; write {}.cost, say", in_quotes(word), word));
    }
    if (text_[at_] != '.' && std::any_of(fields.begin(), fields.end(), is_word)) {
      fail(start,
           fmt::format("{} needs an entry; write {}.{}, say", in_quotes(word), ids_.front(), word));
    }
    const std::string mend = search::algorithm_name(word) == lower(word)
                                 ? "add it with --algorithms, or use " + listing(ids_)
                                 : suggest(word, ids_);
    fail(start, fmt::format("the lineup has no entry {}; {}", in_quotes(word), mend));
  }

  std::shared_ptr<const Source> source_;
  std::string text_;  ///< In lower case.
  std::span<const std::string> ids_;
  std::size_t at_ = 0;
  int depth_ = 0;
  Expression expression_;
};

}  // namespace

Expression parse_expression(const std::string& flag, const std::string& text, FigureType wanted,
                            std::span<const std::string> ids) {
  return Parser(flag, text, ids).parse(wanted);
}

}  // namespace pathreel::study
