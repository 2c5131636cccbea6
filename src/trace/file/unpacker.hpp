#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "trace/trace_file.hpp"

struct ZSTD_DCtx_s;

namespace pathreel::trace::file {

/// A file's text piece by piece, whether it is UTF-8, UTF-16 or zstd.
class Unpacker {
 public:
  /// A file that cannot be opened is an InputError.
  Unpacker(std::filesystem::path file, const TraceLimits& limits);

  /// The next piece, valid until the next call; empty at the end. Damage, or a size past
  /// the limits, is a Fault.
  std::string_view next();
  /// From here on, the lower limits of a trace without a seal hold.
  void limit_as_unsealed();

 private:
  struct Close {
    void operator()(std::FILE* file) const;
    void operator()(ZSTD_DCtx_s* decoder) const;
  };

  void refill();
  std::string_view next_decoded();
  void check_size() const;

  std::filesystem::path path_;
  TraceLimits limits_;
  std::unique_ptr<std::FILE, Close> file_;
  std::unique_ptr<ZSTD_DCtx_s, Close> decoder_;
  std::string input_;
  std::string_view unread_;
  std::string output_;
  std::uint64_t file_bytes_ = 0;
  std::uint64_t stated_bytes_ = 0;  ///< The least that it unpacks to, as far as it tells.
  std::uint64_t unpacked_bytes_ = 0;
  bool in_frame_ = false;
  bool sealed_ = true;
};

}  // namespace pathreel::trace::file
