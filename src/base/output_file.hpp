#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace pathreel {

/// An output that is whole or absent: written under a temporary name, synced, then renamed.
///
/// The folder is made if it is missing. Without `commit`, an older file stays as it was. Every
/// failure is a WorkError that names the file and the cause.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path destination);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  [[nodiscard]] const std::filesystem::path& destination() const { return destination_; }
  /// For a library that opens the file by name. It must not replace the file.
  [[nodiscard]] const std::filesystem::path& temporary() const { return temporary_; }

  /// Appends, unbuffered.
  void write(std::string_view bytes);
  /// Empties the file for another attempt.
  void restart();
  [[nodiscard]] std::uint64_t size() const;
  void commit();

 private:
  [[noreturn]] void fail(int code) const;

  std::filesystem::path destination_;
  std::filesystem::path temporary_;
  int descriptor_ = -1;
};

/// Writes and commits in one go.
void write_file(const std::filesystem::path& destination, std::string_view bytes);

}  // namespace pathreel
