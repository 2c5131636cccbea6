#include "base/programs/stray_processes.hpp"

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <fstream>
#include <iterator>
#include <vector>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace pathreel {
namespace {

/// The kernel gives orphans to the main thread. A system without this file lists none.
std::set<pid_t> children_of_main_thread() {
  std::ifstream list(fmt::format("/proc/self/task/{}/children", getpid()));
  return {std::istream_iterator<pid_t>(list), std::istream_iterator<pid_t>()};
}

}  // namespace

StrayProcesses::StrayProcesses() : inherited_(children_of_main_thread()) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

void StrayProcesses::end_all_outside(const std::set<pid_t>& groups) const {
  // The end of one stray leaves us its children, so it takes a round for each generation.
  for (;;) {
    std::vector<pid_t> killed;
    for (const pid_t child : children_of_main_thread()) {
      const pid_t group = getpgid(child);
      const bool spared = inherited_.contains(child) || groups.contains(child) ||
                          groups.contains(group) || group == getpgrp();
      if (!spared && kill(child, SIGKILL) == 0) {
        killed.push_back(child);
      }
    }
    if (killed.empty()) {
      return;
    }
    for (const pid_t child : killed) {
      while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
      }
    }
  }
}

}  // namespace pathreel
