#pragma once

#include <exception>

namespace pathreel {

/// Thrown after SIGINT or SIGTERM, so that unwinding removes unfinished files.
class Interrupted : public std::exception {
 public:
  explicit Interrupted(int signal) : signal_(signal) {}
  [[nodiscard]] int signal() const { return signal_; }
  [[nodiscard]] const char* what() const noexcept override { return "interrupted"; }

 private:
  int signal_;
};

/// Starts to catch the signals. Once, from `main`.
void catch_interrupts();

/// Throws Interrupted if a signal came. Long loops call this many times a second, on any thread.
void check_interrupt();

}  // namespace pathreel
