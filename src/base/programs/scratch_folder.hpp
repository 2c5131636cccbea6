#pragma once

#include <filesystem>
#include <string_view>

namespace pathreel {

/// A private folder among the system's temporary files, for what other programs read and write.
/// It goes, with all that it holds, when this does.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Makes a file in it, and returns its path. A failure is a WorkError.
  [[nodiscard]] std::filesystem::path write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

}  // namespace pathreel
