#include "language/phrase.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "base/input_file.hpp"
#include "language/catalogue.hpp"
#include "scenario/yaml/yaml_reader.hpp"

namespace pathreel::language {
namespace {

SharedCatalogue english_with(const std::string& yaml) {
  return with_strings(*built_in_catalogue("en"),
                      scenario::parse_yaml(decode_text("my.yaml", yaml)));
}

TEST(Phrase, FollowsTheLanguagesNumbersAndPlurals) {
  EXPECT_EQ(phrase("node.count", {{"count", 0}}), "0 nodes");
  const LanguageScope french(built_in_catalogue("fr").get());
  EXPECT_EQ(phrase("node.count", {{"count", 0}}), "0 nœud");
  EXPECT_EQ(phrase("node.count", {{"count", 1204}}), "1\u00a0204 nœuds");
  EXPECT_EQ(local_digits("1,204.5"), "1\u00a0204,5");
}

TEST(Phrase, HasALanguageForEachThread) {
  const LanguageScope german(built_in_catalogue("de").get());
  std::string other;
  std::thread([&] { other = phrase("legend.goal"); }).join();
  EXPECT_EQ(other, "Goal");
  EXPECT_EQ(phrase("legend.goal"), "Ziel");
}

TEST(Phrase, TranslatesWhatATraceStoresAndLeavesOtherText) {
  const LanguageScope german(built_in_catalogue("de").get());
  EXPECT_EQ(translated("  while queue is not empty:"), "  solange Schlange nicht leer:");
  EXPECT_EQ(translated("lowest g + 1.5h"), "kleinstes g + 1,5h");
  EXPECT_EQ(translated_label("Greedy (weight 2.5, no cycles) #2"),
            "Greedy (Gewicht 2,5, ohne Zyklen) #2");
  EXPECT_EQ(translated_label("Mine (v1.2, {x})"), "Mine (v1.2, {x})");
}

TEST(Strings, CanAddALanguageWithThreeForms) {
  const SharedCatalogue polish = english_with(R"(number.few: "*2 *3 *4"
number.many: "*12 *13 *14"
node.count: "{count|węzeł|węzły|węzłów}")");
  const LanguageScope scope(polish.get());
  for (const auto& [count, form] : {std::pair(1, "węzeł"), std::pair(22, "węzły"),
                                    std::pair(12, "węzłów"), std::pair(5, "węzłów")}) {
    EXPECT_EQ(phrase("node.count", {{"count", count}}), form);
  }
}

TEST(Labels, NameAGeneratorInTheLanguageAndKeepItsCapital) {
  const LanguageScope spanish(built_in_catalogue("es").get());
  EXPECT_EQ(translated_setting("tree"), "árbol");
  EXPECT_EQ(translated_label("Tree · Greedy"), "Árbol · " + translated_label("Greedy"));
  EXPECT_EQ(translated_label("Tree"), "Tree");
  EXPECT_EQ(translated_setting("MyMap"), "MyMap");
}

TEST(Strings, NameEachFault) {
  const auto fault = [](const std::string& yaml) {
    try {
      english_with(yaml);
    } catch (const InputError& error) {
      return error.diagnostics().front().message;
    }
    return std::string();
  };
  EXPECT_EQ(fault("legend.gaol: Ziel"),
            "unknown string 'legend.gaol'; did you mean 'legend.goal'?");
  EXPECT_EQ(fault("caption.expand: 'Take {nod}'"),
            "caption.expand has no value 'nod'; did you mean 'node'?");
  EXPECT_EQ(fault("caption.expand: 'Take {node'"),
            "a brace here has no partner; write a value as {name}, and a plain brace twice");
  EXPECT_EQ(fault("caption.expand: {node}"),
            "caption.expand needs words; write them in double quotes");
}

}  // namespace
}  // namespace pathreel::language
