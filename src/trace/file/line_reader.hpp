#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "trace/file/hashes.hpp"
#include "trace/file/unpacker.hpp"

namespace pathreel::trace::file {

/// A trace's lines, trimmed, without blank ones and check records.
///
/// Lines are checked a block ahead of their use, so damage is reported as damage and not as
/// whatever nonsense follows from it. Only the first line, which tells the version, comes
/// unchecked.
class LineReader {
 public:
  LineReader(const std::filesystem::path& file, const TraceLimits& limits)
      : unpacker_(file, limits), limits_(limits) {}

  /// Valid until the next call; empty at the end. Damage is a Fault with its line.
  std::string_view next();
  /// From here on, a trace without its check records and its end record is damaged.
  void expect_checks() { sealed_ = true; }
  /// Tells that the first line announced no seal, so that the limits on size are lower.
  void expect_no_checks() { unpacker_.limit_as_unsealed(); }

  /// Of the latest line, from 1.
  [[nodiscard]] std::int64_t number() const { return number_; }
  /// Whether the file ends within the latest line.
  [[nodiscard]] bool cut_short() const { return !line_was_whole_ && number_ == lines_read_; }
  /// The line with that number if it is still at hand, or else nothing.
  [[nodiscard]] std::string_view quote(std::int64_t number) const;

 private:
  struct Line {
    std::size_t offset;
    std::size_t size;
    std::int64_t number;
  };

  [[nodiscard]] std::string_view text(const Line& line) const {
    return {buffer_.data() + line.offset, line.size};
  }
  bool read_more();
  std::optional<Line> read_line();
  void gather_block();
  void check_block();
  void check_ending();
  [[noreturn]] void refuse_block(std::int64_t last_line) const;

  Unpacker unpacker_;
  TraceLimits limits_;
  std::string buffer_;
  std::size_t scanned_ = 0;
  std::int64_t lines_read_ = 0;
  std::size_t blank_bytes_ = 0;  ///< Since the last line that was not blank.
  bool exhausted_ = false;
  bool line_was_whole_ = true;

  std::vector<Line> block_;
  std::optional<CheckRecord> check_;
  Line check_line_{};
  std::size_t delivered_ = 0;
  bool block_checked_ = true;

  Checksum checksum_;
  bool sealed_ = false;
  bool ended_ = false;
  std::int64_t number_ = 0;
};

}  // namespace pathreel::trace::file
