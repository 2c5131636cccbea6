#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "base/location.hpp"

namespace pathreel {

/// Throws an InputError at `named_at` unless `file` is a regular file.
void require_file(const std::filesystem::path& file, const Location& named_at = {});

/// A file's bytes. An InputError at `named_at` tells why it cannot be read, or is over `limit`.
std::string read_bytes(const std::filesystem::path& file, std::uint64_t limit,
                       const Location& named_at = {});

/// Text as people save it (UTF-8 or UTF-16, a BOM, CRLF or CR), as valid UTF-8 with `\n`.
std::shared_ptr<const Source> decode_text(std::string name, std::string bytes);

/// `read_bytes`, then `decode_text`.
std::shared_ptr<const Source> read_text(const std::filesystem::path& file, std::uint64_t limit,
                                        const Location& named_at = {});

/// The line and column of a byte of the source.
Location place_of_byte(const std::shared_ptr<const Source>& source, std::size_t offset);

/// What is known of a file before it is read, by which its format is recognised.
struct FileHead {
  std::string extension;  ///< In lower case, with its dot.
  std::string text;       ///< Its first few thousand bytes, decoded but not checked.
};

/// The text is empty if the file cannot be read.
FileHead head_of(const std::filesystem::path& file);

}  // namespace pathreel
