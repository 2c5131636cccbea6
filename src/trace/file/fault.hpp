#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace pathreel::trace::file {

/// What is wrong with a trace, and how to mend it. `read_trace` adds the file and the line.
class Fault : public std::runtime_error {
 public:
  /// Without a line, it is about the one being read.
  explicit Fault(const std::string& message, std::int64_t line = 0, int column = 1)
      : std::runtime_error(message), line_(line), column_(column) {}

  [[nodiscard]] std::int64_t line() const { return line_; }
  [[nodiscard]] int column() const { return column_; }

 private:
  std::int64_t line_;
  int column_;
};

inline Fault damaged(const std::string& what, std::int64_t line = 0) {
  return Fault(what + "; copy the file again, or run its scenario again", line);
}

/// It is about the whole file, so it stands at the first line.
inline Fault over_the_limit(const std::string& limit) {
  return Fault("the trace is over the limit of " + limit + "; record fewer steps", 1);
}

}  // namespace pathreel::trace::file
