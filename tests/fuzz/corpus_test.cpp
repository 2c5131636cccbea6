#include <gtest/gtest.h>

#include "fuzz/targets.hpp"
#include "support/files.hpp"

namespace pathreel::test {
namespace {

// The corpus holds seeds, and the inputs with which fuzzing once found a fault.
TEST(Corpus, EachInputIsAcceptedOrRefusedAsItsNameSays) {
  int inputs = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(source_dir() / "tests/fuzz/corpus")) {
    if (entry.is_regular_file()) {
      const std::filesystem::path& file = entry.path();
      SCOPED_TRACE(file);
      const auto refusal = refusal_of(file.parent_path().filename().string(), contents(file));
      EXPECT_EQ(refusal.has_value(), file.filename().string().starts_with("refused-"))
          << refusal.value_or("");
      ++inputs;
    }
  }
  EXPECT_GT(inputs, 10);
}

}  // namespace
}  // namespace pathreel::test
