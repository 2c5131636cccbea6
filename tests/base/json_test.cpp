#include "base/json.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace pathreel {
namespace {

std::string sample_object(JsonSpacing spacing) {
  return JsonObject(spacing)
      .text("z", "a, b: c")
      .integer("n", -3)
      .number("x", 0.1 + 0.2)
      .number("none", std::nullopt)
      .flag("yes", true)
      .raw("list", json_integers(std::vector{1, 2}, spacing))
      .str();
}

TEST(Json, KeepsTheOrderOfKeysInBothSpacings) {
  EXPECT_EQ(sample_object(JsonSpacing::compact),
            R"({"z":"a, b: c","n":-3,"x":0.3,"none":null,"yes":true,"list":[1,2]})");
  EXPECT_EQ(sample_object(JsonSpacing::spaced),
            R"({"z": "a, b: c", "n": -3, "x": 0.3, "none": null, "yes": true, "list": [1, 2]})");
}

TEST(Json, EscapesControlCodesByNumberAndLeavesTypedEscapesAlone) {
  EXPECT_EQ(json_string("\t\r\x7F\\t\xC2\xA0"), "\"\\t\\r\\u007f\\\\t\xC2\xA0\"");
  EXPECT_EQ(json_string("cut short \xC2"), "\"cut short \uFFFD\"");
}

}  // namespace
}  // namespace pathreel
