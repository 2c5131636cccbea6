#include "paint/entry_label.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint {
namespace {

/// Cutting a word of so many letters, or dropping it from a label of so many words, saves nothing.
constexpr std::size_t few_to_cut = 3;

/// Brackets go first: they take room, and a cut would leave one open.
std::string without_brackets(const std::string& label) {
  std::string line = one_line(label);
  std::ranges::replace_if(
      line, [](char c) { return c == '(' || c == ')'; }, ' ');
  std::string plain;
  for (const std::string_view word : split_words(line)) {
    append_part(plain, " ", word);
  }
  return plain;
}

bool in_number(char c) { return is_digit(c) || c == '.' || c == ','; }

bool may_cut_before(std::string_view word, std::size_t at) {
  constexpr unsigned char accents = 0xCC;  // The first byte of most combining marks.
  const auto byte = static_cast<unsigned char>(word[at]);
  return (byte & 0xC0U) != 0x80U && byte != accents &&
         !(in_number(word[at]) && in_number(word[at - 1]));
}

/// The form that fits of the greatest count from 1 to `most`.
template <typename Form, typename Fits>
std::optional<std::string> fullest_form(std::size_t most, Form form, Fits fits) {
  std::optional<std::string> best;
  for (std::size_t least = 1; least <= most;) {
    const std::size_t middle = (least + most) / 2;
    if (std::string text = form(middle); fits(text)) {
      best = std::move(text);
      least = middle + 1;
    } else {
      most = middle - 1;
    }
  }
  return best;
}

}  // namespace

Label::Label(const SceneContext& context, std::span<const std::string> all, std::size_t index)
    : context_(context), whole_(one_line(all[index])) {
  const std::string plain = without_brackets(whole_);
  std::vector<std::size_t> differences;
  differences.reserve(all.size());
  for (const std::string& label : all) {
    const std::string other = without_brackets(label);
    differences.push_back(std::ranges::mismatch(plain, other).in1 - plain.begin());
  }
  const std::vector<std::string_view> each = split_words(plain);
  for (std::size_t i = 0; i < each.size(); ++i) {
    const bool tags_on = i + 1 == each.size() && each.size() <= few_to_cut &&
                         (count_characters(each[i]) <= few_to_cut || in_number(each[i].back()));
    add_word(each[i], each[i].data() - plain.data(), differences, i == 0 || tags_on);
  }
}

void Label::add_word(std::string_view word, std::size_t offset,
                     std::span<const std::size_t> differences, bool telling) {
  const auto differs_in = [&](std::size_t from, std::size_t end) {
    return std::ranges::any_of(differences, [&](std::size_t at) { return at >= from && at < end; });
  };
  const std::string space = offset == 0 ? "" : " ";
  telling = telling || differs_in(offset - space.size(), offset + word.size());
  const bool uncut = count_characters(word) <= few_to_cut;
  for (std::size_t from = 0, end = 1; from < word.size(); from = end++) {
    while (end < word.size() && (uncut || !may_cut_before(word, end))) {
      ++end;
    }
    const bool leads = from == 0 || differs_in(offset + from, offset + end);
    pieces_.push_back({(from == 0 ? space : "") + std::string(word.substr(from, end - from)),
                       leads ? 0 : pieces_.back().depth + 1, telling});
  }
}

std::string Label::form(std::size_t lead, std::size_t depth) const {
  const auto kept = [&](std::size_t i) {
    return i == pieces_.size() || i < lead || (pieces_[i].telling && pieces_[i].depth < depth);
  };
  std::string text;
  for (std::size_t i = 0; i < pieces_.size(); ++i) {
    const bool opens_gap = !kept(i) && (i == 0 || kept(i - 1));
    // An ellipsis is wider than one letter.
    if (kept(i) || (opens_gap && kept(i + 1) && pieces_[i].text.size() == 1)) {
      text += pieces_[i].text;
    } else if (opens_gap) {
      text += "…";
    }
  }
  return text;
}

std::string Label::cut_to(int width, const canvas::Font& font) const {
  const auto fits = [&](const std::string& text) {
    return text_width(context_, text, font) <= width;
  };
  if (fits(whole_)) {
    return context_.type.ellipsize(whole_, font, width);
  }
  const std::size_t all = pieces_.size();
  std::optional<std::string> text = fullest_form(
      all, [&](std::size_t lead) { return form(lead, all); }, fits);
  if (!text) {
    text = fullest_form(
        all, [&](std::size_t depth) { return form(0, depth); }, fits);
  }
  return context_.type.ellipsize(text.value_or(whole_), font, width);
}

canvas::Text Label::fitted(int width, canvas::Font font) const {
  while (font.size > context_.metrics.small && text_width(context_, whole_, font) > width) {
    --font.size;
  }
  return {cut_to(width, font), {}, font};
}

int Label::least_width(const canvas::Font& font) const {
  return std::min(text_width(context_, whole_, font), text_width(context_, form(0, 2), font));
}

}  // namespace pathreel::paint
