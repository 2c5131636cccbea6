#include "words/formula_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "words/formula_signs.hpp"

namespace pathreel::words {
namespace {

constexpr std::string_view formula_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view formula_digits = "0123456789";

/// Where a part of a formula stands: on the line, or in a power or an index.
struct ScriptLevel {
  int depth = 0;
  double scale = 1;
  double rise = 0;
};

/// A part of a formula, both as it is set and as plain text.
struct FormulaPart {
  ScriptLevel level;
  story::TextPiece piece{};
  int signs = 0;  ///< Powers and indices aside.
  SignKind last = SignKind::opening;

  void write(std::string_view text, bool italic = false) {
    piece.plain += text;
    piece.formula.push_back({std::string(text), italic, level.scale, level.rise});
  }
  void append(const FormulaPart& other, std::string_view plain) {
    piece.plain += plain;
    piece.formula.insert(piece.formula.end(), other.piece.formula.begin(),
                         other.piece.formula.end());
  }
  [[nodiscard]] bool ends_in_value() const {
    return last == SignKind::variable || last == SignKind::constant || last == SignKind::closing;
  }
  /// With the space that belongs before it and after it.
  void add(std::string_view text, SignKind kind) {
    const bool is_value = kind == SignKind::variable || kind == SignKind::constant;
    const bool joins = kind == SignKind::operation && ends_in_value() && level.depth == 0;
    if (joins || (kind == SignKind::function && ends_in_value()) ||
        (last == SignKind::function && (is_value || kind == SignKind::function))) {
      write(" ");
    }
    write(text, kind == SignKind::variable);
    if (joins || (kind == SignKind::mark && text != " " && level.depth == 0)) {
      write(" ");
    }
    last = kind;
    ++signs;
  }
  void add(const FormulaPart& other, bool bracketed) {
    add(bracketed ? "(" : "", bracketed ? SignKind::opening : SignKind::constant);
    append(other, other.piece.plain);
    write(bracketed ? ")" : "");
    last = SignKind::closing;
  }
};

/// Plain text has small digits, and marks for the rest: "n²", "b^(d/2)", "h₁", "x_i".
std::string plain_script(char mark, const FormulaPart& script) {
  const std::string& text = script.piece.plain;
  if (mark == '^' && (text == "2" || text == "3")) {
    return text == "2" ? "²" : "³";
  }
  if (mark == '_' && text.find_first_not_of(formula_digits) == std::string::npos) {
    constexpr std::string_view small_digits = "₀₁₂₃₄₅₆₇₈₉";
    std::string small;
    for (const char digit : text) {
      small += small_digits.substr(3 * formula_digits.find(digit), 3);
    }
    return small;
  }
  const bool is_word = mark == '_' && text.find_first_not_of(formula_letters) == std::string::npos;
  return script.signs == 1 || is_word ? mark + text : fmt::format("{}({})", mark, text);
}

const FormulaSign* sign_with(std::string_view FormulaSign::*field, std::string_view value) {
  const auto sign = std::ranges::find(formula_signs(), value, field);
  return sign == formula_signs().end() || value.empty() ? nullptr : &*sign;
}

class FormulaParser {
 public:
  FormulaParser(std::string_view formula, const Location& where)
      : whole_(formula), rest_(formula), where_(where) {}

  story::TextPiece read() {
    if (count_characters(whole_) > most_formula_characters) {
      refuse(fmt::format("has more than {} characters; split it", most_formula_characters));
    }
    story::TextPiece piece = sequence({}, "").piece;
    std::erase_if(piece.formula, [](const story::FormulaRun& run) { return run.text.empty(); });
    if (trim(piece.plain).empty()) {
      refuse("is empty; put one $ on each side of a formula, and write \\$ for a dollar sign");
    }
    return piece;
  }

 private:
  [[noreturn]] void refuse(const std::string& fault) const {
    throw InputError(
        where_, fmt::format("the formula {} {}", in_quotes(fmt::format("${}$", whole_)), fault));
  }

  bool take(std::string_view start) {
    const bool there = rest_.starts_with(start);
    rest_.remove_prefix(there ? start.size() : 0);
    return there;
  }

  std::string_view take_bytes(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void skip_spaces() { take_bytes(rest_.find_first_not_of(' ')); }

  [[nodiscard]] std::string_view word_ahead(std::size_t from = 0) const {
    return rest_.substr(from, rest_.find_first_not_of(formula_letters, from) - from);
  }

  /// Whether what comes next would seem to belong to a fraction or a root that ends here.
  bool factor_follows() {
    skip_spaces();
    const FormulaSign* sign = rest_.starts_with('\\')
                                  ? sign_with(&FormulaSign::command, word_ahead(1))
                                  : sign_with(&FormulaSign::text, first_characters(rest_, 1));
    const bool ends = sign != nullptr && (sign->kind == SignKind::operation ||
                                          sign->kind == SignKind::mark || sign->text == ")");
    return !ends && !rest_.empty() && rest_.find_first_of("-}") != 0;
  }

  /// Reads up to `closer`, or without one to the end.
  FormulaPart sequence(ScriptLevel level, std::string_view closer) {
    FormulaPart part{level};
    int brackets = 0;
    std::string marks;
    for (skip_spaces(); !rest_.empty(); skip_spaces()) {
      if (!closer.empty() && (brackets == 0 || closer == "}") && take(closer)) {
        return part;
      }
      if (const char next = rest_.front(); next != '^' && next != '_') {
        brackets += static_cast<int>(next == '(') - static_cast<int>(next == ')');
        marks.clear();
        read_sign(part);
      } else if (marks.find(next) != std::string::npos) {
        refuse(fmt::format("has two {0} in a row; group one in braces, as in a{0}{{b{0}c}}", next));
      } else {
        marks += next;
        read_script(part);
      }
    }
    if (!closer.empty()) {
      refuse(fmt::format("lacks a closing {}", closer));
    }
    return part;
  }

  FormulaPart group(ScriptLevel level, std::string_view owner) {
    skip_spaces();
    if (!take("{")) {
      refuse(fmt::format("needs braces after \\{}", owner));
    }
    return sequence(level, "}");
  }

  void read_script(FormulaPart& part) {
    const char mark = take_bytes(1).front();
    const ScriptLevel level{part.level.depth + 1, part.level.scale * 0.72,
                            part.level.rise + part.level.scale * (mark == '^' ? 0.38 : -0.18)};
    if (level.depth > most_script_levels) {
      refuse(fmt::format("has more than {} levels of powers and indices", most_script_levels));
    }
    skip_spaces();
    FormulaPart script{level};
    if (take("{")) {
      script = sequence(level, "}");
    } else if (take("(")) {
      script = sequence(level, ")");
    } else if (word_ahead().size() > 1 && sign_with(&FormulaSign::text, word_ahead()) == nullptr) {
      refuse(fmt::format(
          "has several letters after {0}; put those that belong to it in braces, as in {0}{{{1}}}",
          mark, word_ahead()));
    } else {
      if (take("-")) {
        script.add("−", SignKind::operation);
      }
      if (!rest_.empty() && rest_.find_first_of("^_} ") != 0) {
        read_sign(script);
      }
    }
    if (part.signs == 0 || script.signs == 0) {
      refuse(fmt::format("has nothing {} its {}", part.signs == 0 ? "before" : "after", mark));
    }
    if (const std::string& text = script.piece.plain; mark == '^' && (text == "*" || text == "′")) {
      part.write(text);  // These are small and raised already.
      return;
    }
    const std::string plain = plain_script(mark, script);
    const bool runs_on = plain.front() == mark && !plain.ends_with(')') &&
                         part.last != SignKind::function && factor_follows() &&
                         rest_.find_first_of("^_(/") != 0;
    part.append(script, runs_on ? plain + ' ' : plain);
  }

  void read_sign(FormulaPart& part) {
    const std::string_view word = word_ahead();
    if (take("\\")) {
      read_command(part);
    } else if (take("{")) {
      const FormulaPart inner = sequence(part.level, "}");
      part.add(inner, inner.signs > 1 && rest_.find_first_of("^_") == 0);
    } else if (take("}")) {
      refuse("has a } that closes nothing");
    } else if (sign_with(&FormulaSign::text, word) != nullptr) {
      part.add(take_bytes(word.size()), SignKind::function);
    } else if (!word.empty()) {
      read_letters(part, word);
    } else if (rest_.find_first_of(formula_digits) == 0) {
      std::size_t end = rest_.find_first_not_of(formula_digits);
      while (end < rest_.size() && rest_[end] == '.' &&
             rest_.find_first_of(formula_digits, end) == end + 1) {
        end = rest_.find_first_not_of(formula_digits, end + 1);
      }
      part.add(take_bytes(end), SignKind::constant);
    } else {
      read_typed_sign(part);
    }
  }

  void read_letters(FormulaPart& part, std::string_view word) {
    take_bytes(word.size());
    if (rest_.starts_with('.') && word.size() > 1 && !word_ahead(1).empty()) {
      refuse("seems to quote a figure, which cannot stand in one; end the formula before it");
    }
    for (const char& letter : word) {
      part.add({&letter, 1}, SignKind::variable);
    }
    if (part.level.depth == 0 && rest_.starts_with(' ') && !word_ahead(1).empty()) {
      part.add(" ", SignKind::mark);
    }
  }

  void read_typed_sign(FormulaPart& part) {
    for (const auto& [typed, text] :
         {std::pair("<=", "≤"), std::pair(">=", "≥"), std::pair("!=", "≠"), std::pair("->", "→"),
          std::pair("-", "−"), std::pair("'", "′")}) {
      if (take(typed)) {
        part.add(text, sign_with(&FormulaSign::text, text)->kind);
        return;
      }
    }
    const std::string_view text =
        take_bytes(std::max<std::size_t>(first_characters(rest_, 1).size(), 1));
    // A comma with no space after it is part of a number, as in 1,000.
    const bool in_number =
        text == "," && part.last == SignKind::constant && rest_.find_first_of(formula_digits) == 0;
    const FormulaSign* sign = in_number ? nullptr : sign_with(&FormulaSign::text, text);
    part.add(text, sign != nullptr ? sign->kind : SignKind::constant);
  }

  void read_command(FormulaPart& part) {
    const std::string_view name =
        take_bytes(word_ahead().empty() ? first_characters(rest_, 1).size() : word_ahead().size());
    if (const FormulaSign* sign = sign_with(&FormulaSign::command, name)) {
      part.add(sign->text, sign->kind);
    } else if (name == "text" || name == "mathrm") {
      const std::size_t end = rest_.find('}');
      if (!take("{") || end == std::string_view::npos) {
        refuse(fmt::format("needs words in braces after \\{}", name));
      }
      part.add(take_bytes(end - 1), SignKind::constant);
      take("}");
    } else if (name == "sqrt") {
      const FormulaPart inner = group(part.level, name);
      part.add("√", SignKind::opening);
      part.add(inner, inner.signs > 1 || factor_follows());
    } else if (name == "frac") {
      FormulaPart fraction{part.level};
      const FormulaPart above = group(part.level, name);
      const FormulaPart below = group(part.level, name);
      fraction.add(above, above.signs > 1);
      fraction.add("/", SignKind::opening);
      fraction.add(below, below.signs > 1);
      part.add(fraction, part.ends_in_value() || part.last == SignKind::function ||
                             part.piece.plain.ends_with('/') || factor_follows());
      ++part.signs;
    } else if (name != "left" && name != "right") {
      refuse_command(name);
    }
  }

  [[noreturn]] void refuse_command(std::string_view name) const {
    std::vector<std::string> known{"\\text", "\\mathrm", "\\sqrt", "\\frac"};
    for (const FormulaSign& sign : formula_signs()) {
      known.push_back(fmt::format("\\{}", sign.command));
    }
    const std::string hint = suggest(fmt::format("\\{}", name), known);
    refuse(fmt::format("has the unknown command \\{}; {}", printable(name),
                       hint.starts_with("did") && name.size() > 1 ? hint : "type the sign itself"));
  }

  std::string_view whole_;
  std::string_view rest_;
  const Location& where_;
};

/// The next `$` that no backslash stands before.
std::size_t next_dollar(std::string_view text) {
  std::size_t at = text.find('$');
  while (at != std::string_view::npos && at > 0 && text[at - 1] == '\\') {
    at = text.find('$', at + 1);
  }
  return at;
}

/// `\theta`, `\nu` or `\Pi` in double quotes is a tab or a line break, and then other letters.
bool has_control_code(std::string_view formula) {
  return std::ranges::any_of(formula,
                             [](char byte) { return static_cast<unsigned char>(byte) < ' '; }) ||
         formula.find("\u2028") != std::string_view::npos ||
         formula.find("\u2029") != std::string_view::npos;
}

}  // namespace

std::vector<story::TextPiece> read_formulas(std::string_view text, const Location& where) {
  std::vector<story::TextPiece> pieces;
  while (!text.empty()) {
    const std::string_view words = text.substr(0, next_dollar(text));
    text.remove_prefix(words.size());
    if (!words.empty()) {
      pieces.push_back({replaced(words, "\\$", "$")});
    }
    if (text.empty()) {
      break;
    }
    const std::size_t length = next_dollar(text.substr(1));
    // The second sign of "$5 or $10" closes nothing.
    if (length == std::string_view::npos ||
        text.find_first_of(formula_digits, length + 2) == length + 2) {
      throw InputError(where, fmt::format("no $ closes {}; add one, or write \\$ for a dollar sign",
                                          in_quotes(text.substr(0, text.find('\n')))));
    }
    const std::string_view formula = text.substr(1, length);
    if (has_control_code(formula)) {
      throw InputError(
          where,
          "a formula has a line break or a control code; keep it on one line, and in single "
          "quotes, since in double ones YAML reads the \\t of \\theta as a tab");
    }
    pieces.push_back(FormulaParser(formula, where).read());
    text.remove_prefix(length + 2);
  }
  return pieces;
}

}  // namespace pathreel::words
