#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace pathreel::test {

struct Finished {
  int status = 0;  ///< The exit status, or 128 plus the signal.
  std::string out;
  std::string err;
};

/// Runs a program from the PATH in `folder`, without a shell and with nothing on its input.
Finished execute(const std::vector<std::string>& command,
                 const std::filesystem::path& folder = ".");

std::filesystem::path program_path();
/// Runs the built pathreel.
Finished run_pathreel(std::vector<std::string> arguments, const std::filesystem::path& folder);

}  // namespace pathreel::test
