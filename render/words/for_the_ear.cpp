#include "words/for_the_ear.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "language/phrase.hpp"

namespace pathreel::words {
namespace {

/// A sign, and the key of its word. One with spaces round it counts only where it stands alone.
constexpr auto spoken_signs = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"+", "speech.plus"},       {" - ", "speech.minus"}, {"−", "speech.minus"},
     {"×", "speech.times"},      {" * ", "speech.times"}, {"^", "speech.power"},
     {" <= ", "speech.at_most"}, {"≤", "speech.at_most"}, {" >= ", "speech.at_least"},
     {"≥", "speech.at_least"},   {" < ", "speech.less"},  {" > ", "speech.more"},
     {"=", "speech.equals"},     {" -> ", "speech.to"},   {"→", "speech.to"},
     {"∞", "speech.infinity"},   {"√", "speech.root"},    {"²", "speech.squared"},
     {"³", "speech.cubed"},      {"⋅", "speech.times"},   {"≠", "speech.unequal"},
     {"≈", "speech.about"},      {"∈", "speech.in"},      {"′", "speech.prime"},
     {"∑", "speech.sum"}});

constexpr auto index_digits =
    std::to_array<std::string_view>({"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"});

bool is_capital_byte(char byte) { return byte >= 'A' && byte <= 'Z'; }

/// Reads a line from left to right, a sign or a spoken form at a time.
class EarReader {
 public:
  EarReader(std::string_view line, std::span<const story::SpokenForm> forms)
      : line_(line), forms_(forms) {}

  std::string read() && {
    while (at_ < line_.size()) {
      if (!take_form() && !take_sign() && !take_cell() && !take_unit() && !take_after_equation() &&
          !take_star() && !take_index() && !take_division() && !take_opening() && !take_closing()) {
        take_byte();
      }
    }
    std::string spoken;
    for (const std::string_view word : split_words(spoken_)) {
      const bool is_mark = word.find_first_not_of(",.:;") == std::string_view::npos;
      spoken.append(spoken.empty() || is_mark ? "" : " ").append(word);
    }
    return spoken;
  }

 private:
  [[nodiscard]] char byte_at(std::size_t index) const {
    return index < line_.size() ? line_[index] : ' ';
  }

  [[nodiscard]] bool in_word(std::size_t index) const { return is_in_word(line_, index); }

  /// Whether a word runs on across the gap before this byte.
  [[nodiscard]] bool is_inside_word(std::size_t index) const {
    return in_word(index - 1) && in_word(index);
  }

  [[nodiscard]] bool is_next(std::string_view text) const {
    return line_.substr(at_).starts_with(text);
  }

  /// Whether a letter that is a word by itself, as in a formula, ends just before this byte.
  [[nodiscard]] bool follows_variable() const {
    const bool greek = byte_at(at_ - 2) == '\xCE' || byte_at(at_ - 2) == '\xCF';
    return greek || (is_ascii_letter(byte_at(at_ - 1)) && !in_word(at_ - 2));
  }

  /// Passes over `written`, and says `spoken` for it.
  void say(std::string_view written, std::string_view spoken) {
    at_ += written.size();
    spoken_ += spoken;
  }

  /// The longest form that starts here, and cuts no word in two.
  bool take_form() {
    const story::SpokenForm* best = nullptr;
    for (const story::SpokenForm& form : forms_) {
      const std::string& written = form.written;
      if (is_next(written) && !is_inside_word(at_) && !is_inside_word(at_ + written.size()) &&
          (best == nullptr || written.size() > best->written.size())) {
        best = &form;
      }
    }
    if (best != nullptr) {
      say(best->written, best->spoken);
    }
    return best != nullptr;
  }

  bool take_sign() {
    const auto* sign =
        std::ranges::find_if(spoken_signs, [this](const auto& row) { return is_next(row.first); });
    if (sign == spoken_signs.end()) {
      return false;
    }
    say(sign->first, " " + phrase(sign->second) + " ");
    in_equation_ = in_equation_ || sign->first == "=";
    return true;
  }

  /// Without a noun before each, "(0, 1) and (1, 0)" would be four numbers to the ear.
  bool take_cell() {
    if (line_[at_] != '(' || in_word(at_ - 1)) {
      return false;
    }
    const std::size_t comma = line_.find_first_not_of("0123456789", at_ + 1);
    if (comma == at_ + 1 || byte_at(comma) != ',') {
      return false;
    }
    const std::size_t close = line_.find_first_not_of("0123456789 \u00a0", comma + 1);
    if (byte_at(close) != ')') {
      return false;
    }
    const std::string noun = phrase("speech.cell");
    const std::string_view said = trim(spoken_);
    const bool named = lower(said.substr(said.rfind(' ') + 1))
                           .starts_with(lower(noun.substr(noun.rfind(' ') + 1)));
    spoken_.append(" ")
        .append(named ? "" : noun)
        .append(" ")
        .append(line_.substr(at_ + 1, close - at_ - 1));
    at_ = close + 1;
    return true;
  }

  /// A space that never breaks binds a number to its unit, or its thousands to each other.
  bool take_unit() {
    if (!is_digit(byte_at(at_ - 1)) || !is_next(no_break_space)) {
      return false;
    }
    if (is_digit(byte_at(at_ + no_break_space.size()))) {
      at_ += no_break_space.size();
      return true;
    }
    const std::string number = spoken_.substr(spoken_.rfind(' ') + 1);
    for (const std::string unit : {"metres", "kilometres", "seconds", "minutes"}) {
      const std::string symbol = phrase("unit." + unit, {{"number", ""}});
      if (!symbol.empty() && is_next(symbol) && !in_word(at_ + symbol.size())) {
        say(symbol, " " + phrase("speech." + unit, {{"number", number}}));
        return true;
      }
    }
    return false;
  }

  /// "Its f equals 6 is the lowest" has a verb too many.
  bool take_after_equation() {
    const char byte = line_[at_];
    const bool ends_value = byte == ' ' && is_digit(byte_at(at_ - 1));
    in_equation_ = in_equation_ &&
                   !(byte == ' ' &&
                     std::string_view(".,:;?!").find(byte_at(at_ - 1)) != std::string_view::npos);
    if (!in_equation_ || !ends_value) {
      return false;
    }
    const std::size_t end = line_.find(' ', std::min(line_.find(' ', at_ + 1), line_.size()) + 1);
    const std::string_view next = line_.substr(at_ + 1, end - at_ - 1);
    const std::string instead = phrase("speech.after_equation", {{"words", next}});
    if (instead == next) {
      return false;
    }
    spoken_ += " " + instead;
    at_ += 1 + next.size();
    return true;
  }

  /// The star of "A*" or "h*(n)", and not that of "a*b".
  bool take_star() {
    const char before = byte_at(at_ - 1);
    if (!is_next("*") || !is_ascii_letter(before) ||
        (!is_capital_byte(before) && in_word(at_ + 1))) {
      return false;
    }
    say("*", " " + phrase("speech.star"));
    name_ends_ = at_;
    return true;
  }

  /// The index of "x_i", or a small digit as in "h₁".
  bool take_index() {
    if (is_next("_") && follows_variable()) {
      say("_", " ");
      return true;
    }
    const auto* small =
        std::ranges::find_if(index_digits, [this](std::string_view row) { return is_next(row); });
    if (small == index_digits.end()) {
      return false;
    }
    say(*small, (at_ == name_ends_ ? "" : " ") + std::to_string(small - index_digits.begin()));
    name_ends_ = at_;
    return true;
  }

  /// The stroke of "d/2", and not that of "and/or" or a date.
  bool take_division() {
    if (!is_next("/") || !(follows_variable() || byte_at(at_ - 1) == ')' || is_next("/("))) {
      return false;
    }
    say("/", " " + phrase("speech.over") + " ");
    return true;
  }

  bool take_opening() {
    if (!is_next("(") || byte_at(at_ - 1) == '$') {
      return false;
    }
    // A function's name is one letter, as in h(n).
    const bool applies = follows_variable() || at_ == name_ends_;
    asides_.push_back(!applies && byte_at(at_ - 1) == ' ' && pause_before_aside());
    say("(", applies ? " " + phrase("speech.of") + " " : " ");
    return true;
  }

  /// It ends a bracket, or follows the letter of a choice.
  bool take_closing() {
    if (!is_next(")")) {
      return false;
    }
    if (asides_.empty()) {
      const bool choice = is_capital_byte(byte_at(at_ - 1)) && !in_word(at_ - 2);
      say(")", choice ? ":" : ")");
    } else {
      say(")", asides_.back() && is_next(") ") && in_word(at_ + 2) ? "," : "");
      asides_.pop_back();
    }
    return true;
  }

  void take_byte() {
    const char byte = line_[at_];
    if (byte == '\n' || is_next("  ")) {
      end_sentence();
    } else if (byte == '[' || byte == ']' || static_cast<unsigned char>(byte) < ' ') {
      // eSpeak NG would take doubled brackets for phonemes, and control codes for commands.
      spoken_ += ' ';
    } else {
      spoken_ += byte;
    }
    ++at_;
  }

  /// Brackets after a word hold an aside, and those after a sign belong to its formula.
  bool pause_before_aside() {
    const char last = byte_at(at_ - 2);
    const bool aside = in_word(at_ - 2) || last == ')' || (last == '*' && byte_at(at_ - 3) != ' ');
    spoken_ += aside ? ", " : "";
    return aside;
  }

  void end_sentence() {
    const std::string_view so_far = trim(spoken_);
    const bool ended =
        so_far.empty() || std::string_view(".,:;?!").find(so_far.back()) != std::string_view::npos;
    spoken_ += ended ? " " : ". ";
  }

  std::string_view line_;
  std::span<const story::SpokenForm> forms_;
  std::size_t at_ = 0;
  std::size_t name_ends_ = std::string_view::npos;  ///< Just after a star or an index.
  std::vector<bool> asides_;                        ///< For each open bracket.
  bool in_equation_ = false;
  std::string spoken_;
};

}  // namespace

std::string for_the_ear(std::string_view line, std::span<const story::SpokenForm> forms) {
  return EarReader(line, forms).read();
}

}  // namespace pathreel::words
