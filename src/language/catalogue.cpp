#include "language/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <stdexcept>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "language/pattern.hpp"

namespace pathreel::language {
namespace {

struct CatalogueTopic {
  std::string_view code;
  std::string_view yaml;
};

/// The project's own files hold only comments and lines of `key: "pattern"`, without escapes.
Catalogue::Patterns patterns_in(std::string_view yaml) {
  Catalogue::Patterns patterns;
  for (const std::string_view line : split(yaml, '\n')) {
    if (!line.empty() && !line.starts_with('#')) {
      const std::size_t first = line.find('"') + 1;
      patterns.emplace(line.substr(0, line.find(':')), line.substr(first, line.rfind('"') - first));
    }
  }
  return patterns;
}

/// French sets a space before some marks, and no line may break there.
void bind_punctuation(std::string& pattern) {
  for (std::size_t at = pattern.find(' '); at != std::string::npos;
       at = pattern.find(' ', at + 1)) {
    const std::string_view before = std::string_view(pattern).substr(0, at);
    const std::string_view after = std::string_view(pattern).substr(at + 1);
    if ((after.find_first_of(":;?!%") == 0 && !after.starts_with("!=")) || after.starts_with("»") ||
        before.ends_with("«")) {
      pattern.replace(at, 1, "\u00a0");
    }
  }
}

void check_pattern(const Member& given, const std::string& english, Errors& errors) {
  const std::vector<std::string> known = value_names(english);
  try {
    for (const std::string& name : value_names(given.value.text)) {
      if (std::ranges::count(known, name) == 0) {
        errors.add(given.value.where,
                   fmt::format("{} has no value {}; {}", given.key, in_quotes(name),
                               known.empty() ? "it takes none" : suggest(name, known)));
      }
    }
  } catch (const std::invalid_argument& fault) {
    errors.add(given.value.where, fault.what());
  }
}

}  // namespace

Catalogue::Catalogue(Patterns patterns) : patterns_(std::move(patterns)) {
  for (auto& entry : patterns_) {
    bind_punctuation(entry.second);
  }
}

const std::string& Catalogue::pattern(std::string_view key) const {
  const auto found = patterns_.find(key);
  if (found == patterns_.end()) {
    throw std::logic_error(fmt::format("the catalogue has no key '{}'", key));
  }
  return found->second;
}

std::string catalogue_yaml(std::string_view code) {
  static const std::vector<CatalogueTopic> topics{
#include "catalogue_rows.inc"
  };
  std::string yaml;
  for (const CatalogueTopic& topic : topics) {
    if (topic.code == code) {
      append_part(yaml, "\n", topic.yaml);
    }
  }
  return yaml;
}

const SharedCatalogue& built_in_catalogue(std::string_view code) {
  static std::mutex mutex;
  static std::map<std::string, SharedCatalogue> loaded;
  const std::lock_guard lock(mutex);
  SharedCatalogue& catalogue = loaded[std::string(code)];
  if (!catalogue) {
    catalogue = std::make_shared<const Catalogue>(patterns_in(catalogue_yaml(code)));
  }
  return catalogue;
}

SharedCatalogue with_strings(const Catalogue& base, const Value& strings) {
  if (!strings.is_map() && !strings.is_null()) {
    throw InputError(strings.where,
                     "a strings file has a line of key: \"words\" for each change; "
                     "'pathreel list strings' prints one to start from");
  }
  const Catalogue::Patterns& english = built_in_catalogue("en")->patterns();
  std::vector<std::string> keys;
  for (const auto& entry : english) {
    keys.push_back(entry.first);
  }
  Catalogue::Patterns patterns = base.patterns();
  Errors errors;
  for (const Member& given : strings.members) {
    const auto known = english.find(given.key);
    if (known == english.end()) {
      const std::string advice = suggest(given.key, keys);
      errors.add(given.where,
                 fmt::format("unknown string {}; {}", in_quotes(given.key),
                             advice.ends_with('?') ? advice : "'pathreel list strings' has all"));
    } else if (!given.value.is_scalar()) {
      errors.add(given.where,
                 fmt::format("{} needs words; write them in double quotes", given.key));
    } else {
      check_pattern(given, known->second, errors);
      patterns[given.key] = given.value.text;
    }
  }
  errors.throw_if_any();
  return std::make_shared<const Catalogue>(std::move(patterns));
}

}  // namespace pathreel::language
