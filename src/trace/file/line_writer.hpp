#pragma once

#include <cstdint>
#include <future>
#include <memory>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "base/output_file.hpp"
#include "trace/file/hashes.hpp"
#include "trace/trace_file.hpp"

struct ZSTD_CCtx_s;

namespace pathreel::trace::file {

/// Records have no spaces.
inline JsonObject compact_object() { return JsonObject(JsonSpacing::compact); }
template <class Items, class ItemJson>
std::string compact_list(const Items& items, const ItemJson& item_json) {
  return json_list(items, item_json, JsonSpacing::compact);
}

/// Writes lines with check records among them, through zstd if the file's name ends in `.zst`.
class LineWriter {
 public:
  /// With `std::launch::async`, one batch of lines is packed and stored while the next is made.
  LineWriter(OutputFile& file, std::launch launch, const TraceLimits& limits);

  /// `line` has no line end.
  void write(std::string_view line);
  /// Writes the line `{"key":json}`.
  void write_record(std::string_view key, std::string_view json);
  /// Adds the end record.
  void finish();

 private:
  struct FreePacker {
    void operator()(ZSTD_CCtx_s* packer) const;
  };

  void append(std::string_view line);
  void flush(bool last);
  void store(bool last);

  OutputFile* file_;
  std::launch launch_;
  TraceLimits limits_;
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
