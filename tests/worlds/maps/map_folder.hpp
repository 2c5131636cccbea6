#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "../worlds.hpp"
#include "support/files.hpp"

namespace pathreel::test {

/// Writes map files, and reads them as a scenario would.
class MapFolder : public testing::Test {
 protected:
  std::string saved(const std::string& name, const std::string& bytes, const std::string& keys) {
    folder_.write(name, bytes);
    return fmt::format("grid: {{file: '{}', {}}}", name, keys);
  }
  worlds::Grid grid(const std::string& name, const std::string& bytes,
                    const std::string& keys = "") {
    return grid_of(saved(name, bytes, keys), 1, folder_.path());
  }
  std::string read(const std::string& name, const std::string& bytes,
                   const std::string& keys = "") {
    return test::text_of(grid(name, bytes, keys));
  }
  std::string faults(const std::string& name, const std::string& bytes,
                     const std::string& keys = "") {
    return faults_of(saved(name, bytes, keys), folder_.path());
  }
  std::vector<std::string> notices(const std::string& name, const std::string& bytes,
                                   const std::string& keys = "") {
    return notices_of(saved(name, bytes, keys), 1, folder_.path());
  }

  TempDir folder_;
};

inline double cost_to_goal(const worlds::Grid& grid) {
  return costs_from_start(grid)[grid.goals[0]];
}

}  // namespace pathreel::test
