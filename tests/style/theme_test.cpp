#include "style/theme.hpp"

#include <gmock/gmock.h>

#include <set>

#include "base/error.hpp"
#include "support/layout_check.hpp"

namespace pathreel::style {
namespace {

void expect_legible_text(const Theme& theme) {
  for (const Color ink : {theme.text, theme.muted, theme.good, theme.warning, theme.bad}) {
    for (const Color ground : {theme.background, theme.panel, theme.raised}) {
      EXPECT_GE(test::wcag_contrast(ink, ground), 4.5);
    }
  }
}

TEST(Contrast, MatchesThePublishedValues) {
  EXPECT_NEAR(contrast(rgb(0x000000), rgb(0xffffff)), 21, 1e-9);
  EXPECT_NEAR(contrast(rgb(0xffffff), rgb(0x767676)), 4.54, 0.005);
  EXPECT_NEAR(contrast(rgb(0x0000ff), rgb(0xffffff)), 8.59, 0.005);
}

TEST(Themes, TextIsLegibleOnEveryGround) {
  ASSERT_EQ(themes().size(), 5U);
  for (const ThemeInfo& info : themes()) {
    SCOPED_TRACE(info.name);
    expect_legible_text(info.make());
  }
}

TEST(Themes, SixteenEntriesHaveColoursOfTheirOwnThatShowOnACard) {
  for (const ThemeInfo& info : themes()) {
    const Theme theme = info.make();
    std::set<int> seen;
    for (const Color color : theme.series) {
      seen.insert(color.red << 16 | color.green << 8 | color.blue);
      EXPECT_GE(test::wcag_contrast(color, theme.panel), 3) << info.name << " " << seen.size();
    }
    EXPECT_EQ(seen.size(), 16U) << info.name;
  }
}

TEST(Themes, InkIsLegibleOnAnyColour) {
  for (const ThemeInfo& info : themes()) {
    const Theme theme = info.make();
    for (std::uint32_t hex = 0; hex <= 0xffffff; hex += 9973) {
      ASSERT_GE(test::wcag_contrast(ink_on(theme, rgb(hex)), rgb(hex)), 4.5) << hex;
      ASSERT_GE(test::wcag_contrast(legible(theme.path, rgb(hex)), rgb(hex)), 4.5) << hex;
    }
  }
}

TEST(Overrides, ReplaceRolesAndTheGradient) {
  story::Look look;
  look.colors["path"] = rgb(0x123456);
  look.gradient = {rgb(0x000000), rgb(0xc86400), rgb(0xffffff)};
  const Theme theme = make_theme(look);
  EXPECT_EQ(theme.path, rgb(0x123456));
  EXPECT_EQ(gradient_at(theme, 0.25), rgb(0x643200));
  EXPECT_EQ(gradient_at(theme, 1), rgb(0xffffff));
  look.gradient = {rgb(0x00c853)};
  EXPECT_EQ(gradient_at(make_theme(look), 0.7), rgb(0x00c853));
}

TEST(Overrides, TextFollowsANewBackground) {
  for (const ThemeInfo& info : themes()) {
    for (const std::uint32_t hex :
         {0xffffffU, 0x000000U, 0x00c853U, 0x003262U, 0x8c1515U, 0x777777U}) {
      story::Look look{.theme = std::string(info.name), .colors = {{"background", rgb(hex)}}};
      SCOPED_TRACE(look.theme + " " + std::to_string(hex));
      expect_legible_text(make_theme(look));
    }
  }
}

TEST(Overrides, UnknownNamesAreErrors) {
  using testing::StrEq;
  using testing::ThrowsMessage;
  EXPECT_THAT([] { make_theme({.theme = "darc"}); },
              ThrowsMessage<InputError>(StrEq("there is no theme 'darc'; did you mean 'dark'?")));
  const story::Look look{.colors = {{"paths", rgb(0)}}};
  EXPECT_THAT(
      [&] { make_theme(look); },
      ThrowsMessage<InputError>(StrEq("there is no colour role 'paths'; did you mean 'path'?")));
}

}  // namespace
}  // namespace pathreel::style
