#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pipeline/loaded_job.hpp"

namespace pathreel::pipeline {

/// A hash of all that decides a job's outputs: its scenario, the files that it reads, the
/// options and the program.
std::string fingerprint(const LoadedJob& loaded, const scenario::Overrides& overrides);

/// A file that a batch wrote, with the hash that it had then.
struct StampedFile {
  std::filesystem::path file;
  std::string hash;

  [[nodiscard]] bool is_untouched() const;
};

/// A small file in the output folder that says what one output was made from and what came of it.
/// One file for each output lets several processes share the folder without locks.
class OutputStamp {
 public:
  OutputStamp(std::filesystem::path out_dir, const std::filesystem::path& output);
  /// Every stamp that the folder holds.
  static std::vector<OutputStamp> all_in(const std::filesystem::path& out_dir);

  [[nodiscard]] std::vector<StampedFile> files() const;
  /// The size of the output's files, if they are still just as `fingerprint` made them.
  [[nodiscard]] std::optional<std::uint64_t> fresh(const std::string& fingerprint) const;
  void record(const std::string& fingerprint, std::span<const std::filesystem::path> files) const;
  void forget() const;

  bool operator<(const OutputStamp& other) const { return file_ < other.file_; }

 private:
  std::filesystem::path out_dir_;
  std::filesystem::path file_;
};

/// Where a batch keeps its own records.
std::filesystem::path records_folder(const std::filesystem::path& out_dir);

}  // namespace pathreel::pipeline
