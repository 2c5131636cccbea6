#pragma once

#include <filesystem>

namespace pathreel {

/// The file of the running program, with links resolved.
std::filesystem::path own_program();

}  // namespace pathreel
