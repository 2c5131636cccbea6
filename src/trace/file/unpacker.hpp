#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

struct ZSTD_DCtx_s;

namespace pathreel::trace::file {

/// A file's text piece by piece, whether it is UTF-8, UTF-16 or zstd.
class Unpacker {
 public:
  /// A file that cannot be opened is an InputError.
  explicit Unpacker(std::filesystem::path file);

  /// The next piece, valid until the next call; empty at the end. Damage, or a size past
  /// the limits, is a Fault.
  std::string_view next();
  /// Sets the limit on size, and looks ahead: a file that will pass a limit is a Fault now, before
  /// its contents fill the memory.
  void measure(bool sealed);

 private:
  struct Close {
    void operator()(std::FILE* file) const;
    void operator()(ZSTD_DCtx_s* decoder) const;
  };

  void refill();
  std::string_view next_decoded();
  [[nodiscard]] std::uint64_t most_bytes() const;
  /// Which limit the file has passed so far; empty if none.
  [[nodiscard]] std::string excess() const;

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, Close> file_;
  std::unique_ptr<ZSTD_DCtx_s, Close> decoder_;
  std::string input_;
  std::string_view unread_;
  std::string output_;
  std::uint64_t file_bytes_ = 0;
  std::uint64_t capacity_ = 0;  ///< The most that it can unpack to, once that is known.
  std::uint64_t unpacked_bytes_ = 0;
  std::int64_t lines_ = 0;
  bool in_frame_ = false;
  bool sealed_ = true;
};

}  // namespace pathreel::trace::file
