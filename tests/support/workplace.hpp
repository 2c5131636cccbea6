#pragma once

#include <gmock/gmock.h>

#include <chrono>
#include <functional>
#include <set>
#include <thread>

#include "base/text.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace pathreel::test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

inline const std::string small_race =
    "grid: {generator: empty, size: 6}\nalgorithms: [bfs]\n"
    "video: {size: 480x270, fps: 10, duration: 2s}\n";

/// A fresh folder in which to use the program as a user would.
class Workplace : public ::testing::Test {
 protected:
  /// A line for the shell, in which `pathreel` is the built program.
  static std::vector<std::string> shell_command(const std::string& line) {
    return {"bash", "-o", "pipefail", "-c",
            "PATH=" + shell_word(build_dir().string()) + ":$PATH\n" + line};
  }

  Finished shell(const std::string& line) { return execute(shell_command(line), folder.path()); }

  /// What the line prints; it must succeed.
  std::string succeed(const std::string& line) {
    const Finished finished = shell(line);
    EXPECT_EQ(finished.status, 0) << line << '\n' << finished.err;
    return finished.out;
  }

  /// What the line complains of; it must end with `status` and print no result.
  std::string refusal(const std::string& line, int status = 2) {
    const Finished finished = shell(line);
    EXPECT_EQ(finished.status, status) << line;
    EXPECT_EQ(finished.out, "") << line;
    return finished.err;
  }

  /// Every file below a folder, but for the records of batches.
  std::set<std::string> files(const std::string& below = ".") {
    std::set<std::string> names;
    if (exists(folder / below)) {
      for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / below)) {
        const std::string name = entry.path().lexically_relative(folder / below).string();
        if (!entry.is_directory() && name.find(".pathreel/") == std::string::npos) {
          names.insert(name);
        }
      }
    }
    return names;
  }

  /// The deadline only keeps a broken program from hanging the test.
  static bool eventually(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 20'000 && !condition(); ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return condition();
  }

  TempDir folder;
};

}  // namespace pathreel::test
