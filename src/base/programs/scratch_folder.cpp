#include "base/programs/scratch_folder.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathreel {
namespace {

[[noreturn]] void fail_in_scratch(const std::string& name) {
  throw WorkError(fmt::format("cannot write '{}': {}; set TMPDIR to a folder with room", name,
                              lower(std::generic_category().message(errno))));
}

}  // namespace

ScratchFolder::ScratchFolder() {
  std::string name =
      (absolute(std::filesystem::temp_directory_path()) / "pathreel-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) {
    fail_in_scratch(name);
  }
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view bytes) const {
  std::filesystem::path file = path_ / name;
  std::ofstream stream(file, std::ios::binary);
  if (!stream.write(bytes.data(), std::ssize(bytes)).flush()) {
    fail_in_scratch(file.string());
  }
  return file;
}

}  // namespace pathreel
