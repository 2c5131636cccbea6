#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct XXH3_state_s;

// A trace has two hashes: the seal covers its lines, and the digest its worlds and events.
namespace pathreel::trace::file {

/// A check record follows this many lines, or fewer once they hold this many bytes.
inline constexpr std::size_t block_lines = 250;
inline constexpr std::size_t block_bytes = 1'000'000;

/// Fletcher's two sums over the hashes of all lines so far. The second notices lines that moved.
struct Checksum {
  std::uint64_t sum = 0;
  std::uint64_t sum_of_sums = 0;

  void add(std::string_view line);
  bool operator==(const Checksum&) const = default;
};

/// The record `{"check":"…"}`, or `{"end":"…"}` for the last.
struct CheckRecord {
  Checksum checksum;
  bool last = false;
};

std::string check_line(const CheckRecord& check);
/// Empty unless the line is exactly what `check_line` writes.
std::optional<CheckRecord> read_check_line(std::string_view line);

/// XXH3-128 of a row of signed 64-bit little-endian numbers.
class Digester {
 public:
  Digester();

  template <class... Numbers>
  void add(Numbers... numbers) {
    if (used_ + sizeof...(numbers) > words_.size()) {
      flush();
    }
    ((words_[used_++] = little_endian(static_cast<std::uint64_t>(numbers))), ...);
  }

  template <class Numbers>
  void add_list(const Numbers& numbers) {
    add(numbers.size());
    for (const auto number : numbers) {
      add(number);
    }
  }

  std::string finish();

 private:
  static std::uint64_t little_endian(std::uint64_t word) {
    return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
  }

  void flush();

  std::unique_ptr<XXH3_state_s, void (*)(XXH3_state_s*)> state_;
  std::array<std::uint64_t, 2048> words_{};
  std::size_t used_ = 0;
};

}  // namespace pathreel::trace::file
