#pragma once

#include <sys/types.h>

#include <set>

namespace pathreel {

/// Catches the processes that leave a program's group, and so escape the signal that ends it. On
/// Linux they become our children once their parent is gone. Elsewhere this does nothing.
class StrayProcesses {
 public:
  /// Makes this process the one that inherits its descendants' orphans.
  StrayProcesses();

  /// Kills and reaps every child that is in none of these process groups.
  void end_all_outside(const std::set<pid_t>& groups) const;

 private:
  /// A shell can hand us children of its own, as in `pathreel > >(tee log)`.
  std::set<pid_t> inherited_;
};

}  // namespace pathreel
