#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace pathreel::trace::file {

/// A check record follows this many lines, or fewer once they hold this many bytes.
inline constexpr std::size_t block_lines = 250;
inline constexpr std::size_t block_bytes = 1'000'000;

std::uint64_t hash_line(std::string_view line);

/// Fletcher's two sums, over the hashes of all lines so far. The second weighs each line by its
/// place, so the difference between two checksums tells which line changed.
struct Checksum {
  std::uint64_t sum = 0;
  std::uint64_t sum_of_sums = 0;

  void add(std::uint64_t hash) {
    sum += hash;
    sum_of_sums += sum;
  }
  bool operator==(const Checksum&) const = default;
};

/// The line `{"check":"…"}`, or `{"end":"…"}` for the last.
std::string check_line(const Checksum& checksum, bool last);

struct Check {
  Checksum checksum;
  bool last = false;
};
/// Empty unless the line is exactly what `check_line` writes.
std::optional<Check> read_check_line(std::string_view line);
/// Whether it has the key of a check or end record, or the digits of that checksum.
bool resembles_check_line(std::string_view line, const Checksum& checksum);

struct Damage {
  enum class Kind : std::uint8_t { changed, missing_before, added, several };
  Kind kind = Kind::several;
  std::size_t index = 0;  ///< Into the hashes; their count stands for the check record itself.
};

/// Why `before` and the lines with these hashes do not add up to `stated`.
Damage find_damage(const Checksum& before, std::span<const std::uint64_t> hashes,
                   const Checksum& stated);

}  // namespace pathreel::trace::file
