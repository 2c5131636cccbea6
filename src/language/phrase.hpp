#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace pathreel {
namespace language {
class Catalogue;
}  // namespace language

/// While it lives, this thread speaks the catalogue's language, so jobs in different languages can
/// render side by side. A thread without one speaks English.
class LanguageScope {
 public:
  /// The catalogue must outlive it. Null is English.
  explicit LanguageScope(const language::Catalogue* catalogue);
  ~LanguageScope();
  LanguageScope(const LanguageScope&) = delete;
  LanguageScope& operator=(const LanguageScope&) = delete;

 private:
  const language::Catalogue* outer_;
};

/// A number that is written the English way, as "1,204.5", with the language's marks: "1.204,5".
std::string local_digits(std::string_view english);
/// With the language's mark between its thousands.
std::string local_count(std::int64_t count);

/// A named value of a phrase. A fraction comes as text, from `local_digits`.
struct PhraseValue {
  PhraseValue(std::string_view value_name, std::string_view value)
      : name(value_name), text(value) {}
  template <std::integral Count>
  PhraseValue(std::string_view value_name, Count count)
      : name(value_name), text(local_count(static_cast<std::int64_t>(count))) {}

  std::string_view name;
  std::string text;
};

/// The catalogue's words for `key`, with the values filled in: `phrase("race.moves", {{"count",
/// 3}})` for "{count} {count|move|moves}". An unknown key or a missing value is a programming
/// error.
std::string phrase(std::string_view key, std::initializer_list<PhraseValue> values = {});
/// The same for values that are gathered as the program runs.
std::string filled_phrase(std::string_view key, std::span<const PhraseValue> values);

/// "a, b and c".
std::string all_of_list(std::span<const std::string> items);
/// "a, b or c".
std::string any_of_list(std::span<const std::string> items);

/// Words that a trace holds in English, such as a line of pseudocode. They are looked for among the
/// English patterns whose keys begin with `prefix`. Any other text comes back as it is.
std::string translated(std::string_view english, std::string_view prefix = "stored.");
/// The same for a label that pathreel made up, as "Greedy (weight 2)". A user's own stays as it is.
std::string translated_label(std::string_view label);
/// A scenario's key or a figure's name, as "grid.size", by its last part. One that the language has
/// no word for stays as it is.
std::string translated_key(std::string_view key);
/// The value of a swept key: a number, the name of a generator, or a user's text.
std::string translated_setting(std::string_view value);

}  // namespace pathreel
