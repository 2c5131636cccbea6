#include "language/phrase.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <vector>

#include "base/text.hpp"
#include "language/capitals.hpp"
#include "language/catalogue.hpp"
#include "language/pattern.hpp"

namespace pathreel {
namespace {

using language::PatternPiece;

thread_local const language::Catalogue* scoped_catalogue = nullptr;

const language::Catalogue& english_catalogue() {
  static const language::Catalogue& english = *language::built_in_catalogue("en");
  return english;
}

const std::string& pattern_for(std::string_view key) {
  return (scoped_catalogue != nullptr ? *scoped_catalogue : english_catalogue()).pattern(key);
}

/// `numbers` is a list such as "0 1" or "*2 *3 *4", in which a star stands for any digits.
bool is_among(std::string_view number, std::string_view numbers) {
  return std::ranges::any_of(split_words(numbers), [&](std::string_view one) {
    return one.starts_with('*') ? number.ends_with(one.substr(1)) : number == one;
  });
}

/// A form that is labelled with the value wins. Otherwise a number takes the form that the
/// language's rule gives it, and the last form serves for all else.
std::string_view form_for(std::string_view value, std::span<const std::string_view> forms) {
  std::vector<std::string_view> plain;
  for (const std::string_view form : forms) {
    const std::size_t equals = form.find('=');
    if (equals == std::string_view::npos || equals == 0 || form[equals - 1] == ' ') {
      plain.push_back(form);
    } else if (form.substr(0, equals) == value) {
      return form.substr(equals + 1);
    }
  }
  if (plain.size() > 1 && !is_among(value, pattern_for("number.many"))) {
    if (is_among(value, pattern_for("number.one"))) {
      return plain[0];
    }
    if (is_among(value, pattern_for("number.few"))) {
      return plain[1];
    }
  }
  return plain.empty() ? value : plain.back();
}

std::string joined_list(std::span<const std::string> items, std::string_view last_key) {
  std::string text = items.empty() ? "" : items.front();
  for (std::size_t i = 1; i < items.size(); ++i) {
    text = phrase(i + 1 < items.size() ? "list.more" : last_key,
                  {{"first", text}, {"last", items[i]}});
  }
  return text;
}

/// A value within stored words is a formula, or stored words itself.
std::string stored_value(std::string_view english) {
  std::string text = translated(english);
  const std::size_t point = text.find('.');
  return point == std::string::npos ? text : text.replace(point, 1, local_digits("."));
}

struct PatternMatch {
  std::string_view key;
  std::vector<std::pair<std::string_view, std::string_view>> values;
  std::size_t fixed_bytes = 0;
};

/// The values that make `pattern` read as `text`, if any do.
std::optional<PatternMatch> match_pattern(std::string_view pattern, std::string_view text) {
  if (!pattern.starts_with('{') && pattern.substr(0, 1) != text.substr(0, 1)) {
    return std::nullopt;
  }
  PatternMatch match;
  const std::vector<PatternPiece> pieces = language::pattern_pieces(pattern);
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    std::string_view part = pieces[i].text;
    if (pieces[i].is_slot) {
      part = i + 1 < pieces.size() ? text.substr(0, text.find(pieces[i + 1].text)) : text;
      match.values.emplace_back(pieces[i].text, part);
    } else {
      match.fixed_bytes += part.size();
    }
    if (part.empty() || !text.starts_with(part)) {
      return std::nullopt;
    }
    text.remove_prefix(part.size());
  }
  return text.empty() ? std::optional(match) : std::nullopt;
}

/// An algorithm's name, with any options in brackets.
std::string translated_entry(std::string_view label) {
  const std::size_t open = label.find(" (");
  const std::size_t close = label.rfind(')');
  if (open == std::string_view::npos || close == std::string_view::npos || close < open) {
    return translated(label, "label.");
  }
  std::string text = translated(label.substr(0, open), "label.") + " (";
  for (const std::string_view option : split(label.substr(open + 2, close - open - 2), ',')) {
    text += translated(option, "option.") + ",";
  }
  text.pop_back();
  return text.append(label.substr(close));
}

}  // namespace

LanguageScope::LanguageScope(const language::Catalogue* catalogue)
    : outer_(std::exchange(scoped_catalogue, catalogue)) {}

LanguageScope::~LanguageScope() { scoped_catalogue = outer_; }

std::string local_digits(std::string_view english) {
  std::string text;
  for (const char symbol : english) {
    if (symbol == '.' || symbol == ',') {
      text += pattern_for(symbol == '.' ? "number.decimal_mark" : "number.thousands_mark");
    } else {
      text += symbol;
    }
  }
  return text;
}

std::string local_count(std::int64_t count) { return local_digits(with_commas(count)); }

std::string filled_phrase(std::string_view key, std::span<const PhraseValue> values) {
  std::string text;
  for (const PatternPiece& piece : language::pattern_pieces(pattern_for(key))) {
    if (!piece.is_slot) {
      text += piece.text;
      continue;
    }
    const auto value = std::ranges::find(values, piece.text, &PhraseValue::name);
    if (value == values.end()) {
      throw std::logic_error(fmt::format("'{}' needs the value '{}'", key, piece.text));
    }
    text += form_for(value->text, piece.forms);
  }
  return text;
}

std::string phrase(std::string_view key, std::initializer_list<PhraseValue> values) {
  return filled_phrase(key, {values.begin(), values.size()});
}

std::string all_of_list(std::span<const std::string> items) {
  return joined_list(items, "list.and");
}

std::string any_of_list(std::span<const std::string> items) {
  return joined_list(items, "list.or");
}

std::string translated(std::string_view english, std::string_view prefix) {
  if (scoped_catalogue == nullptr || scoped_catalogue == &english_catalogue()) {
    return std::string(english);
  }
  const std::size_t indent = std::min(english.find_first_not_of(' '), english.size());
  const auto& patterns = english_catalogue().patterns();
  PatternMatch best;
  for (auto entry = patterns.lower_bound(prefix);
       entry != patterns.end() && entry->first.starts_with(prefix); ++entry) {
    const auto match = match_pattern(entry->second, english.substr(indent));
    if (match && match->fixed_bytes > best.fixed_bytes) {
      best = *match;
      best.key = entry->first;
    }
  }
  if (best.key.empty()) {
    return std::string(english);
  }
  std::vector<PhraseValue> values;
  for (const auto& [name, text] : best.values) {
    values.emplace_back(name, stored_value(text));
  }
  return std::string(indent, ' ') + filled_phrase(best.key, values);
}

std::string translated_label(std::string_view label) {
  constexpr std::string_view dot = " · ";
  const std::size_t at = label.find(dot);
  return at == std::string_view::npos ? translated_entry(label)
                                      : translated_setting(label.substr(0, at)).append(dot) +
                                            translated_entry(label.substr(at + dot.size()));
}

std::string translated_key(std::string_view key) {
  const std::string_view last = key.substr(key.rfind('.') + 1);
  std::string word = translated(last, "key.");
  return word == last ? std::string(key) : word;
}

std::string translated_setting(std::string_view value) {
  if (parse_number(value)) {
    return local_digits(value);
  }
  const std::string name = lower(value);
  std::string word = translated(name, "stored.world.");
  if (word == name) {
    return std::string(value);
  }
  return name == value ? word : capitalised(word);
}

}  // namespace pathreel
