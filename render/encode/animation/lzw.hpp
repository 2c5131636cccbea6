#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace pathreel::encode {

/// GIF's compression, for pictures that leave most pixels as they were.
///
/// Such a pixel may be written as transparent or as its own colour, and whichever lengthens the
/// current string is taken. Runs of them are passed in one step. libav's encoder does neither.
class Lzw {
 public:
  /// Pixels have `depth` bits, from 2 to 8.
  Lzw(int depth, std::uint8_t transparent);

  /// A picture's data, in sub-blocks. `fresh` is `shown` with the unchanged pixels transparent.
  std::string compress(std::span<const std::uint8_t> fresh, std::span<const std::uint8_t> shown);

 private:
  using Code = std::uint16_t;

  Code& longer(Code string, std::uint8_t pixel) { return table_[string << depth_ | pixel]; }
  Code match(std::span<const std::uint8_t> fresh, std::span<const std::uint8_t> shown,
             std::size_t& position);
  void learn(Code string, std::uint8_t pixel);
  void forget();
  void put(int code);

  int depth_;
  std::uint8_t transparent_;
  std::vector<Code> table_;    ///< Each string's extension by each pixel, or 0.
  std::vector<Code*> learnt_;  ///< The entries in use, by code.
  std::vector<Code> runs_;     ///< The strings of 1, 2, 3... transparent pixels.
  int code_bits_ = 0;
  std::string bytes_;
  std::uint32_t pending_ = 0;
  int pending_bits_ = 0;
};

}  // namespace pathreel::encode
