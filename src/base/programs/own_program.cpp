#include "base/programs/own_program.hpp"

#ifdef __APPLE__
#include <mach-o/dyld.h>

#include <array>
#include <climits>
#include <cstdint>
#endif

namespace pathreel {

std::filesystem::path own_program() {
#ifdef __APPLE__
  std::array<char, PATH_MAX> name{};
  auto size = static_cast<std::uint32_t>(name.size());
  _NSGetExecutablePath(name.data(), &size);
  return std::filesystem::canonical(name.data());
#else
  return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

}  // namespace pathreel
