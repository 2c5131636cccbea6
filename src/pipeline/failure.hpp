#pragma once

#include <string>

namespace pathreel::pipeline {

/// Why one input came to nothing, kept so that the others can go on.
struct Failure {
  std::string input;
  std::string message;
  bool bad_input = false;
  bool located = false;  ///< The message begins with a file and line.
  std::string plain{};   ///< The message without the quoted lines and their carets.
};

/// The failure for the exception being handled. An interrupt is thrown on.
Failure current_failure(const std::string& input);

}  // namespace pathreel::pipeline
