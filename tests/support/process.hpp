#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace pathreel::test {

struct Finished {
  int status = 0;  ///< The exit status, or 128 plus the signal.
  std::string out;
  std::string err;
};

/// A program from the PATH, started in `folder` without a shell and with nothing on its input.
/// It is killed if it still runs at the end.
class Child {
 public:
  Child(std::vector<std::string> command, const std::filesystem::path& folder);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  void signal(int number) const;
  /// What it has written so far.
  [[nodiscard]] std::string out() const;
  [[nodiscard]] std::string err() const;
  Finished wait();

 private:
  TempDir streams_;
  int id_ = 0;
};

/// Starts a `Child` and waits for it.
Finished execute(const std::vector<std::string>& command,
                 const std::filesystem::path& folder = ".");

std::filesystem::path program_path();
/// Runs the built pathreel.
Finished run_pathreel(std::vector<std::string> arguments, const std::filesystem::path& folder);

}  // namespace pathreel::test
