#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace pathreel::pipeline {

/// Notices saves. It polls, which also works where an editor replaces the file and on a share.
class Watch {
 public:
  /// Starts at once, so that a save during the first render is not missed.
  Watch(std::vector<std::string> inputs, std::filesystem::path out_dir);

  /// Watches these too, from now on.
  void add(std::span<const std::filesystem::path> files);

  /// Returns once an input, a scenario in an input folder or an added file has changed since the
  /// last return, and has then stayed the same for a moment.
  void wait_for_change();

 private:
  using Snapshot = std::map<std::filesystem::path, std::string>;
  [[nodiscard]] Snapshot look() const;

  std::vector<std::string> inputs_;
  std::filesystem::path out_dir_;
  /// They stay watched while a mistake hides them from the scenario.
  std::set<std::filesystem::path> named_files_;
  Snapshot seen_;
};

}  // namespace pathreel::pipeline
