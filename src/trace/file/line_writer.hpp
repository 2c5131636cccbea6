#pragma once

#include <cstdint>
#include <future>
#include <memory>
#include <string>
#include <string_view>

#include "base/output_file.hpp"
#include "trace/file/checksum.hpp"

struct ZSTD_CCtx_s;

namespace pathreel::trace::file {

/// Writes lines with check records among them, through zstd if the file's name ends in `.zst`.
class LineWriter {
 public:
  /// With `std::launch::async`, one batch of lines is packed and stored while the next is made.
  LineWriter(OutputFile& file, std::launch launch);

  /// `line` has no line end.
  void write(std::string_view line);
  /// Adds the end record.
  void finish();

 private:
  struct FreePacker {
    void operator()(ZSTD_CCtx_s* packer) const;
  };

  void append(std::string_view line);
  void flush(bool last);
  void store(bool last);
  void keep_readable();

  OutputFile* file_;
  std::launch launch_;
  std::unique_ptr<ZSTD_CCtx_s, FreePacker> packer_;
  std::string text_;
  std::string batch_;  ///< The lines that are being stored.
  std::string packed_;
  Checksum checksum_;
  std::size_t unchecked_lines_ = 0;
  std::size_t unchecked_bytes_ = 0;
  std::uint64_t total_bytes_ = 0;
  std::int64_t total_lines_ = 0;
  std::future<void> stored_;  ///< Last, so that it is waited for while the rest still lives.
};

}  // namespace pathreel::trace::file
