#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "base/location.hpp"

namespace pathreel {

/// One fault in the input. The message reads "what is wrong; how to mend it".
struct Diagnostic {
  Location where;
  std::string message;
};

/// `file:line:column: message`, then the line and a caret. Free of control codes.
std::string to_string(const Diagnostic& diagnostic);

/// Bad usage or input: exit status 2. `what()` holds every diagnostic, formatted.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message);
  InputError(const Location& where, const std::string& message);
  explicit InputError(std::vector<Diagnostic> diagnostics);

  [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

 private:
  std::vector<Diagnostic> diagnostics_;
};

/// The input was sound but the work failed: exit status 1.
class WorkError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Gathers faults, so that all of a file's errors come at once.
class Errors {
 public:
  /// A repeat of the same message at the same place is dropped.
  void add(const Location& where, std::string message);
  void add(const InputError& error);
  [[nodiscard]] bool empty() const { return diagnostics_.empty(); }
  /// Throws an InputError with the faults in file order, if there are any.
  void throw_if_any() const;

 private:
  std::vector<Diagnostic> diagnostics_;
};

/// What the user should hear although the work goes on. Repeats are dropped.
class Notices {
 public:
  /// Something was adjusted, as in "opened 2 walls".
  void note(const std::string& message);
  /// The result may not be what was meant.
  void warn(const std::string& message);
  /// Each begins "note: " or "warning: ".
  [[nodiscard]] const std::vector<std::string>& lines() const { return lines_; }

 private:
  void add(std::string line);
  std::vector<std::string> lines_;
};

}  // namespace pathreel
