#include <gtest/gtest.h>

#include <algorithm>

#include "support/decoded.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace pathreel::test {
namespace {

std::vector<std::string> picture_names() {
  std::vector<std::string> names;
  for (const auto& file :
       std::filesystem::directory_iterator(source_dir() / "tests/pictures/scenarios")) {
    names.push_back(file.path().stem().string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

/// Another version of Cairo or FreeType shades edges a little differently, which does not count.
int pixels_that_differ(const Bitmap& a, const Bitmap& b) {
  int count = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i) {
    count += a.pixels[i] != b.pixels[i] && channel_gap(rgb(a.pixels[i]), rgb(b.pixels[i])) > 8;
  }
  return count;
}

class ReferencePicture : public testing::TestWithParam<std::string> {};

TEST_P(ReferencePicture, IsDrawnAsBefore) {
  const auto pictures = source_dir() / "tests/pictures";
  if (execute({"sha256sum", "--check", pictures / "expected/fonts.sha256"},
              build_dir() / "share/pathreel/fonts")
          .status != 0) {
    GTEST_SKIP() << "the pictures were drawn with other versions of the fonts";
  }
  const TempDir folder;
  const Finished render = run_pathreel(
      {"render", pictures / "scenarios" / (GetParam() + ".yaml"), "--out-dir", "."}, folder.path());
  ASSERT_EQ(render.status, 0) << render.err;

  const Bitmap drawn = decode_frame(folder / (GetParam() + ".png"));
  const Bitmap expected = decode_frame(pictures / "expected" / (GetParam() + ".png"));
  ASSERT_EQ(drawn.size, expected.size);
  EXPECT_EQ(pixels_that_differ(drawn, expected), 0)
      << "if the change is meant, run tests/pictures/renew.sh";
}

INSTANTIATE_TEST_SUITE_P(All, ReferencePicture, testing::ValuesIn(picture_names()));

}  // namespace
}  // namespace pathreel::test
