#include "base/options.hpp"

#include <gtest/gtest.h>

#include <array>

namespace pathreel {
namespace {

constexpr std::array test_keys{
    OptionSpec{"size", OptionType::size, "20", "", "", 2, 100},
    OptionSpec{"time", OptionType::seconds, "", "", "", 0, 600},
    OptionSpec{"count", OptionType::integer},
    OptionSpec{"most", OptionType::bytes},
    OptionSpec{"rule", OptionType::choice, "never", "", "never no-cut"},
    OptionSpec{"open", OptionType::flag, "true"},
};

std::string read_one(const std::string& key, const std::string& text) {
  Value mapping;
  mapping.set(key, Value::string(text));
  Errors errors;
  const Options options(mapping, test_keys, "grid", errors);
  try {
    errors.throw_if_any();
  } catch (const InputError& error) {
    return error.what();
  }
  return to_json(options.value(key));
}

TEST(Options, EverySpellingGivesOneValue) {
  EXPECT_EQ(read_one("size", "24"), "[24,24]");
  EXPECT_EQ(read_one("size", "30 × 020"), "[30,20]");
  EXPECT_EQ(read_one("size", "30X20"), "[30,20]");
  for (const char* time : {"90", "90s", "1.5m", "1:30", "90000 ms", "90 seconds"}) {
    EXPECT_EQ(read_one("time", time), "\"90s\"") << time;
  }
  for (const char* count : {"1,500,000", "1_500_000", "1.5e6", "01500000"}) {
    EXPECT_EQ(read_one("count", count), "1500000") << count;
  }
  EXPECT_EQ(read_one("most", "1.5 mb"), "1500000");
  EXPECT_EQ(read_one("rule", "No_Cut"), "\"no-cut\"");
  EXPECT_EQ(read_one("open", "No"), "false");
}

TEST(Options, AFaultNamesItsCauseAndItsCure) {
  EXPECT_EQ(read_one("sise", "3"), "unknown key 'sise' in grid; did you mean 'size'?");
  EXPECT_EQ(read_one("size", "1x9"), "size cannot be '1x9'; use sides from 2 to 100");
  EXPECT_EQ(read_one("count", "1,5"), "count cannot be '1,5'; use a whole number of 0 or more");
  EXPECT_EQ(read_one("count", "1e16"),
            "count cannot be '1e16'; use a whole number from 0 to 1000000000000000");
  EXPECT_EQ(read_one("time", "11m"), "time cannot be '11m'; use a time from 0s to 600s");
  EXPECT_EQ(read_one("most", "2MiB"), "most cannot be '2MiB'; write a size as 500KB or 2MB");
  EXPECT_EQ(read_one("rule", "“never”"),
            "rule cannot be '“never”'; its quotes are curly, so type straight ones");
}

TEST(Options, ResolvedHoldsTheDefaults) {
  Errors errors;
  const Options options(Value(), test_keys, "grid", errors);
  EXPECT_FALSE(options.given("size"));
  EXPECT_EQ(to_json(options.resolved()), R"({"size":[20,20],"rule":"never","open":true})");
}

TEST(Errors, ComeInFileOrderWithACaretUnderTheCharacter) {
  const auto source = std::make_shared<const Source>(Source{"a.yaml", "é: 1\nb: \x1b two\n"});
  Errors errors;
  errors.add({source, 2, 6}, "second");
  errors.add({source, 1, 4}, "first");
  errors.add({source, 1, 4}, "first");
  try {
    errors.throw_if_any();
    FAIL();
  } catch (const InputError& error) {
    EXPECT_STREQ(error.what(),
                 "a.yaml:1:4: first\n  é: 1\n     ^\n"
                 "a.yaml:2:6: second\n  b: \\x1b two\n          ^");
  }
}

TEST(Errors, ALongLineIsCutRoundTheCaret) {
  const std::string line = std::string(500, '.') + "X" + std::string(500, '.');
  const std::string text =
      to_string({{std::make_shared<const Source>(Source{"m", line}), 1, 501}, ""});
  const std::size_t second = text.find('\n') + 1;
  const std::size_t third = text.rfind('\n') + 1;
  EXPECT_EQ(text.find('X') - second, text.find('^') - third);
  EXPECT_LT(third - second, 170U);
}

}  // namespace
}  // namespace pathreel
