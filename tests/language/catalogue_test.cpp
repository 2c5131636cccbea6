#include "language/catalogue.hpp"

#include <gmock/gmock.h>

#include "base/input_file.hpp"
#include "base/text.hpp"
#include "language/pattern.hpp"
#include "scenario/yaml/yaml_reader.hpp"

namespace pathreel::language {
namespace {

TEST(Catalogues, EachHasEveryKeyWithTheSameValues) {
  const Catalogue::Patterns& english = built_in_catalogue("en")->patterns();
  ASSERT_FALSE(english.empty());
  for (const std::string_view code : split_words(language_codes)) {
    const Catalogue::Patterns& own = built_in_catalogue(code)->patterns();
    for (const auto& [key, pattern] : english) {
      ASSERT_TRUE(own.contains(key)) << code << " lacks " << key;
      EXPECT_EQ(value_names(own.at(key)), value_names(pattern)) << code << ": " << key;
    }
    for (const auto& entry : own) {
      EXPECT_TRUE(english.contains(entry.first)) << "only " << code << " has " << entry.first;
    }
  }
}

TEST(Catalogues, EachReadsTheSameAsYamlAndHasNoKeyTwice) {
  for (const std::string_view code : split_words(language_codes)) {
    const Value strings = scenario::parse_yaml(decode_text("all.yaml", catalogue_yaml(code)));
    EXPECT_EQ(with_strings(Catalogue({}), strings)->patterns(),
              built_in_catalogue(code)->patterns())
        << code;
  }
}

}  // namespace
}  // namespace pathreel::language
