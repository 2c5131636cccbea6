#pragma once

#include <set>
#include <string>
#include <vector>

#include "language/catalogue.hpp"

namespace pathreel::test {

/// English in which each Latin letter is a Cyrillic one.
language::SharedCatalogue nonsense_catalogue();

/// The words of two letters or more, but for names that all languages share and those that the
/// regular expression `typed` matches.
std::set<std::string> latin_words(const std::vector<std::string>& texts,
                                  const std::string& typed = "");

}  // namespace pathreel::test
