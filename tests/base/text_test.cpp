#include "base/text.hpp"

#include <gtest/gtest.h>

#include "base/value.hpp"
#include "support/process.hpp"

namespace pathreel {
namespace {

TEST(Text, SuggestsTheNearestNameOrListsAll) {
  const std::vector<std::string> known{"size", "seed", "diagonal"};
  EXPECT_EQ(suggest("szie", known), "did you mean 'size'?");
  EXPECT_EQ(suggest("Diagonals", known), "did you mean 'diagonal'?");
  EXPECT_EQ(suggest("colour", known), "use size, seed or diagonal");
  EXPECT_EQ(suggest("x", std::vector<std::string>{"g", "h"}), "use g or h");
}

TEST(Text, NumbersAreDecimalWholeAndFinite) {
  EXPECT_EQ(parse_integer("010"), 10);
  EXPECT_EQ(parse_integer("+7"), 7);
  EXPECT_EQ(parse_number("1e-2"), 0.01);
  for (const char* text : {"", "1x", "0x10", "+-1", "nan", "inf", "1e999", "1,5"}) {
    EXPECT_FALSE(parse_integer(text)) << text;
    EXPECT_FALSE(parse_number(text)) << text;
  }
}

TEST(Text, FiguresReadAsPeopleWriteThem) {
  EXPECT_EQ(with_commas(-1234567), "-1,234,567");
  EXPECT_EQ(with_commas(-123), "-123");
  EXPECT_EQ(short_number(5.82842712), "5.828");
  EXPECT_EQ(short_number(100, 0), "100");
  EXPECT_EQ(short_number(-0.0001), "0");
  EXPECT_EQ(byte_size(999'999), "1 MB");
  EXPECT_EQ(byte_size(1'940'000), "1.9 MB");
}

TEST(Text, WordsAreOfLettersInAnyScriptAndNotOfSigns) {
  for (const std::string_view letter : {"a", "Z", "7", "ü", "ț", "θ", "ב", "ố", "北"}) {
    EXPECT_TRUE(is_in_word(letter, 0) && is_in_word(letter, letter.size() - 1)) << letter;
    EXPECT_FALSE(is_in_word(letter, letter.size()));
  }
  for (const std::string_view sign : {" ", "_", "\u00a0", "«", "×", "’", "…", "→", "。"}) {
    EXPECT_FALSE(is_in_word(sign, 0) || is_in_word(sign, sign.size() - 1)) << sign;
  }
}

TEST(Text, AReplacementIsNotSearchedAgain) {
  EXPECT_EQ(replaced("{a}-{a}{", "{a}", "<{a}>"), "<{a}>-<{a}>{");
}

TEST(Text, FindsEachKindOfInvalidUtf8) {
  EXPECT_FALSE(invalid_utf8("Θ* √2 迷路 😀"));
  for (const char* bad :
       {"\x80", "\xC0\xAF", "\xE0\x80\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x88"}) {
    EXPECT_EQ(invalid_utf8(std::string("ab") + bad), 2U);
  }
}

TEST(Text, IsCutBetweenCharactersEvenIfItIsBinary) {
  EXPECT_EQ(first_characters("é迷😀x", 3), "é迷😀");
  EXPECT_EQ(first_characters(std::string(1000, '\x80'), 3), "\x80\x80\x80");
}

TEST(Text, ControlCodesNeverReachATerminal) {
  EXPECT_EQ(printable("é\x1b[2J\r\xC2\x9B\xFF\n"), "é\\x1b[2J\\x0d\\x9b\\xff\n");
  EXPECT_EQ(json_string("é\x1b\xC2\x9B\xFF\"\\\n"), "\"é\\u001b\\u009b\uFFFD\\\"\\\\\\n\"");
}

TEST(Text, AFormulaStaysTextInASpreadsheet) {
  EXPECT_EQ(csv_text("A*"), "A*");
  EXPECT_EQ(csv_text("=1+1"), "'=1+1");
  EXPECT_EQ(csv_text(" @SUM(1,2)"), "\"' @SUM(1,2)\"");
  EXPECT_EQ(csv_text("say \"hi\""), "\"say \"\"hi\"\"\"");
}

TEST(Text, AShellGivesBackEachQuotedWord) {
  for (const std::string word : {"plain.yaml", "", "it's $HOME `id` *", "a\\b \"c\"\nd", "~"}) {
    EXPECT_EQ(test::execute({"sh", "-c", "printf '[%s]' " + shell_word(word)}).out,
              "[" + word + "]");
  }
}

TEST(Text, HtmlAndAddressesEscapeTheirMarks) {
  EXPECT_EQ(html_text("<a href=\"x\">&'"), "&lt;a href=&quot;x&quot;&gt;&amp;&#39;");
  EXPECT_EQ(url_path("a b/é#1:2.gif"), "a%20b/%C3%A9%231%3A2.gif");
}

TEST(Json, OnlyRealNumbersAndFlagsGoBare) {
  Value list = Value::list({Value::string("12"), Value::number(0.5), Value::flag(true), Value()});
  for (const char* text : {"010", ".5", "1.", "+1", "-3e2"}) {
    list.items.push_back(Value::plain(text));
  }
  Value map;
  map.set("k", list);
  EXPECT_EQ(to_json(map), R"({"k":["12",0.5,true,null,"010",".5","1.","+1",-3e2]})");
}

}  // namespace
}  // namespace pathreel
