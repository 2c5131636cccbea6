#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <utility>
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

/// The input that an output came from, and how its batch found it.
struct OutputSource {
  std::filesystem::path file;
  std::filesystem::path root;  ///< The folder that was named, or else the file's own.

  bool operator==(const OutputSource&) const = default;
};

/// Its paths are as `real_path` gives them.
OutputSource source_of(const Input& input);

/// A small file in the output folder that says what one output was made from and what came of it.
/// One file for each output lets several processes share the folder without locks.
class OutputStamp {
 public:
  OutputStamp(std::filesystem::path out_dir, const std::filesystem::path& output);
  /// Every stamp that the folder holds.
  static std::vector<OutputStamp> all_in(const std::filesystem::path& out_dir);

  [[nodiscard]] std::vector<StampedFile> files() const;
  /// Empty if there is no stamp, or it does not say.
  [[nodiscard]] std::optional<OutputSource> source() const;
  /// The size of the output's files, if they are still just as `fingerprint` made them.
  [[nodiscard]] std::optional<std::uint64_t> fresh(const std::string& fingerprint) const;
  void record(const std::string& fingerprint, const OutputSource& source,
              std::span<const std::filesystem::path> files) const;
  /// A scenario that has moved takes its unchanged outputs with it.
  void hand_to(const std::string& fingerprint, const OutputSource& source) const;
  void forget() const;

  bool operator<(const OutputStamp& other) const { return file_ < other.file_; }

 private:
  /// The lines after the fingerprint: each a word or a hash, and a path.
  [[nodiscard]] std::vector<std::pair<std::string, std::filesystem::path>> rows() const;

  std::filesystem::path out_dir_;
  std::filesystem::path file_;
};

/// Where a batch keeps its own records.
std::filesystem::path records_folder(const std::filesystem::path& out_dir);

}  // namespace pathreel::pipeline
