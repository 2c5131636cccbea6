#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "base/value.hpp"

namespace pathreel::language {

/// The codes of the languages that are compiled in.
inline constexpr std::string_view language_codes = "en de es fr";

/// All the words of one language: a pattern for each key. `phrase.hpp` fills patterns in.
class Catalogue {
 public:
  using Patterns = std::map<std::string, std::string, std::less<>>;

  explicit Catalogue(Patterns patterns);

  /// An unknown key is a programming error.
  [[nodiscard]] const std::string& pattern(std::string_view key) const;
  [[nodiscard]] const Patterns& patterns() const { return patterns_; }

 private:
  Patterns patterns_;
};

using SharedCatalogue = std::shared_ptr<const Catalogue>;

/// `code` is one of `language_codes`.
const SharedCatalogue& built_in_catalogue(std::string_view code);

/// The same catalogue as YAML with its comments, for a user to start from.
std::string catalogue_yaml(std::string_view code);

/// `base` with the patterns of a user's `strings` file. Every fault in it is an InputError.
SharedCatalogue with_strings(const Catalogue& base, const Value& strings);

}  // namespace pathreel::language
