#include "words/for_the_ear.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "language/phrase.hpp"

namespace pathreel::words {
namespace {

/// A sign, and the key of its word. One with spaces round it counts only where it stands alone.
constexpr auto spoken_signs =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"+", "speech.plus"},
                                                                  {" - ", "speech.minus"},
                                                                  {"−", "speech.minus"},
                                                                  {"×", "speech.times"},
                                                                  {" * ", "speech.times"},
                                                                  {"^", "speech.power"},
                                                                  {" <= ", "speech.at_most"},
                                                                  {"≤", "speech.at_most"},
                                                                  {" >= ", "speech.at_least"},
                                                                  {"≥", "speech.at_least"},
                                                                  {" < ", "speech.less"},
                                                                  {" > ", "speech.more"},
                                                                  {"=", "speech.equals"},
                                                                  {" -> ", "speech.to"},
                                                                  {"→", "speech.to"},
                                                                  {"∞", "speech.infinity"},
                                                                  {"√", "speech.root"}});

bool is_word_byte(char byte) {
  return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') ||
         (byte >= 'A' && byte <= 'Z') || static_cast<unsigned char>(byte) >= 0xC3;
}

/// Reads a line from left to right, a sign or a spoken form at a time.
class EarReader {
 public:
  EarReader(std::string_view line, std::span<const story::SpokenForm> forms)
      : line_(line), forms_(forms) {}

  std::string read() && {
    while (at_ < line_.size()) {
      if (!take_form() && !take_sign()) {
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

  /// The longest form that starts here, and cuts no word in two.
  bool take_form() {
    const story::SpokenForm* best = nullptr;
    for (const story::SpokenForm& form : forms_) {
      const std::string& written = form.written;
      if (line_.substr(at_).starts_with(written) &&
          !(is_word_byte(written.front()) && is_word_byte(byte_at(at_ - 1))) &&
          !(is_word_byte(written.back()) && is_word_byte(byte_at(at_ + written.size()))) &&
          (best == nullptr || written.size() > best->written.size())) {
        best = &form;
      }
    }
    if (best != nullptr) {
      spoken_ += best->spoken;
      at_ += best->written.size();
    }
    return best != nullptr;
  }

  bool take_sign() {
    const auto* sign = std::ranges::find_if(
        spoken_signs, [this](const auto& row) { return line_.substr(at_).starts_with(row.first); });
    if (sign == spoken_signs.end()) {
      return false;
    }
    spoken_ += " " + phrase(sign->second) + " ";
    at_ += sign->first.size();
    return true;
  }

  void take_byte() {
    const char byte = line_[at_];
    const char before = byte_at(at_ - 1);
    if (byte == '*' && before >= 'A' && before <= 'Z') {
      spoken_ += " " + phrase("speech.star");
    } else if (byte == '(' && before != '$') {
      // A function's name is one letter, as in h(n).
      const bool applies = is_word_byte(before) && !is_word_byte(byte_at(at_ - 2));
      spoken_ += applies ? " " + phrase("speech.of") + " " : " ";
      ++open_brackets_;
    } else if (byte == ')' && open_brackets_ > 0) {
      --open_brackets_;
    } else if (byte == ')' && before >= 'A' && before <= 'Z' && !is_word_byte(byte_at(at_ - 2))) {
      spoken_ += ':';  // It follows the letter of a choice.
    } else if (byte == '\n' || line_.substr(at_).starts_with("  ")) {
      end_sentence();
    } else if (byte == '[' || byte == ']' || static_cast<unsigned char>(byte) < ' ') {
      // eSpeak NG would take doubled brackets for phonemes, and control codes for commands.
      spoken_ += ' ';
    } else {
      spoken_ += byte;
    }
    ++at_;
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
  int open_brackets_ = 0;
  std::string spoken_;
};

}  // namespace

std::string for_the_ear(std::string_view line, std::span<const story::SpokenForm> forms) {
  return EarReader(line, forms).read();
}

}  // namespace pathreel::words
