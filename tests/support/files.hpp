#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace pathreel::test {

/// A fresh folder that is removed with everything in it.
class TempDir {
 public:
  TempDir();
  ~TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }
  /// Writes a file, making its folders, and returns its path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes);

 private:
  std::filesystem::path path_;
};

std::string contents(const std::filesystem::path& file);
std::filesystem::path source_dir();
std::filesystem::path build_dir();
/// The Python that has the packages which the tests use.
std::string python_program();
/// The folder of public maps and puzzles that `PATHREEL_TEST_DATA` names. Skip without it.
std::optional<std::filesystem::path> data_dir();

}  // namespace pathreel::test
