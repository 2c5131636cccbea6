#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace pathreel::test {

TempDir::TempDir() {
  std::string pattern = (std::filesystem::temp_directory_path() / "pathreel-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) {
    throw std::runtime_error("cannot make a temporary folder");
  }
  path_ = pattern;
}

TempDir::~TempDir() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempDir::write(const std::filesystem::path& name, std::string_view bytes) {
  auto file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

std::string contents(const std::filesystem::path& file) {
  const std::ifstream in(file, std::ios::binary);
  if (!in) {
    throw std::runtime_error("cannot read " + file.string());
  }
  std::ostringstream bytes;
  bytes << in.rdbuf();
  return bytes.str();
}

std::filesystem::path source_dir() { return PATHREEL_SOURCE_DIR; }

std::filesystem::path build_dir() { return PATHREEL_BUILD_DIR; }

std::string python_program() { return PATHREEL_PYTHON; }

std::optional<std::filesystem::path> data_dir() {
  const char* folder = std::getenv("PATHREEL_TEST_DATA");
  if (folder == nullptr || *folder == '\0') {
    return std::nullopt;
  }
  return folder;
}

}  // namespace pathreel::test
