#include <gmock/gmock.h>

#include <string>

#include "loading.hpp"

namespace pathreel::scenario {
namespace {

TEST(YamlText, ThatATagOrAnAnchorWouldSwallowIsAnError) {
  for (const std::string title : {"!Draft", "!Draft two", "! Draft", "!!Draft"}) {
    EXPECT_EQ(faults_of((city + "title: ").append(title)),
              Lines{"2:8: YAML reads a word that starts with ! as a tag; put the text in quotes"});
  }
  EXPECT_EQ(faults_of(city + "title: &Co"),
            Lines{"2:8: YAML reads a word after & as an anchor; put the text in quotes"});
  EXPECT_EQ(storyboard_of(city + "title: '!Draft'").title, "!Draft");
  EXPECT_EQ(storyboard_of(city + "title: !!str 12").title, "12");
}

TEST(YamlText, ReadsAnEmojiAsJsonWritesItOnlyInDoubleQuotes) {
  const Value read = parse(R"({a: "x\ud83d\ude00\uD83D\uDE80 y", b: '\ud83d\ude00', c: 1})");
  EXPECT_EQ(read.find("a")->text, "x😀🚀 y");
  EXPECT_EQ(read.find("b")->text, R"(\ud83d\ude00)");
  EXPECT_EQ(read.find("c")->where.column, 58);
}

TEST(YamlText, ThatAnotherReaderWouldTakeForANumberIsWrittenInQuotes) {
  for (const std::string text : {"0x1F", "0o17", "0b11", "1_000", "1e999", "2024-05-01", "N"}) {
    EXPECT_EQ(to_yaml(Value::string(text)), '"' + text + "\"\n");
  }
  for (const std::string text : {"1920x1080", "20s", "1..100"}) {
    EXPECT_EQ(to_yaml(Value::string(text)), text + '\n');
  }
}

}  // namespace
}  // namespace pathreel::scenario
