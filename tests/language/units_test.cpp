#include "language/units.hpp"

#include <gtest/gtest.h>

#include <string>

namespace pathreel::test {
namespace {

/// With plain spaces, which are easier to read here.
std::string said(const char* unit, double cost, Precision precision = Precision::journey) {
  std::string text = in_unit(unit, cost, precision);
  EXPECT_EQ(text.find(' '), std::string::npos) << "a line could break inside " << text;
  for (std::size_t at = 0; (at = text.find("\u00a0")) != std::string::npos;) {
    text.replace(at, 2, " ");
  }
  return text;
}

TEST(Units, DistancesTurnToKilometresAsTheyRoundUpToOne) {
  EXPECT_EQ(said("metres", 0), "0 m");
  EXPECT_EQ(said("metres", 999.4), "999 m");
  EXPECT_EQ(said("metres", 999.5), "1.00 km");
  EXPECT_EQ(said("metres", 4781), "4.78 km");
  EXPECT_EQ(said("metres", 99'996), "100 km");
  EXPECT_EQ(said("metres", 1'204'400), "1,204 km");
}

TEST(Units, TimesTakeAtMostTwoUnits) {
  EXPECT_EQ(said("seconds", 0), "0 s");
  EXPECT_EQ(said("seconds", 59.6), "1 min");
  EXPECT_EQ(said("seconds", 272), "4 min 32 s");
  EXPECT_EQ(said("seconds", 740), "12 min");
  EXPECT_EQ(said("seconds", 740, Precision::step), "12 min 20 s");
  EXPECT_EQ(said("seconds", 3580), "1 h");
  EXPECT_EQ(said("seconds", 3599.6, Precision::step), "1 h");
  EXPECT_EQ(said("seconds", 7332), "2 h 2 min");
}

}  // namespace
}  // namespace pathreel::test
