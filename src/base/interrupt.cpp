#include "base/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace pathreel {
namespace {

std::atomic<int> caught_signal{0};

void remember_signal(int signal) { caught_signal.store(signal, std::memory_order_relaxed); }

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = remember_signal;
  sigemptyset(&action.sa_mask);
  for (const int signal : {SIGINT, SIGTERM, SIGXCPU}) {
    sigaction(signal, &action, nullptr);
  }
  // Under `nohup`, the work is meant to outlive its terminal.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) {
    sigaction(SIGHUP, &action, nullptr);
  }
  // A closed pipe and a file size limit then come as errors from `write`.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void check_interrupt() {
  if (const int signal = caught_signal.load(std::memory_order_relaxed); signal != 0) {
    throw Interrupted(signal);
  }
}

}  // namespace pathreel
