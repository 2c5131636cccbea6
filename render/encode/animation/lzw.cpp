#include "encode/animation/lzw.hpp"

#include <algorithm>
#include <cstring>

namespace pathreel::encode {
namespace {

constexpr int max_code_bits = 12;
constexpr std::size_t max_codes = 1U << max_code_bits;
constexpr std::size_t max_sub_block = 255;

/// How many of the first pixels equal `value`.
std::size_t run_length(std::span<const std::uint8_t> pixels, std::uint8_t value) {
  const std::uint64_t eight = 0x0101010101010101U * value;
  std::size_t length = 0;
  while (length + 8 <= pixels.size() && std::memcmp(&pixels[length], &eight, 8) == 0) {
    length += 8;
  }
  while (length < pixels.size() && pixels[length] == value) {
    ++length;
  }
  return length;
}

std::string in_sub_blocks(const std::string& bytes) {
  std::string blocks;
  for (std::size_t start = 0; start < bytes.size(); start += max_sub_block) {
    blocks += static_cast<char>(std::min(max_sub_block, bytes.size() - start));
    blocks.append(bytes, start, max_sub_block);
  }
  return blocks + '\0';
}

}  // namespace

Lzw::Lzw(int depth, std::uint8_t transparent)
    : depth_(depth), transparent_(transparent), table_(max_codes << depth) {}

void Lzw::put(int code) {
  pending_ |= static_cast<std::uint32_t>(code) << pending_bits_;
  for (pending_bits_ += code_bits_; pending_bits_ >= 8; pending_bits_ -= 8) {
    bytes_ += static_cast<char>(pending_);
    pending_ >>= 8U;
  }
}

void Lzw::forget() {
  for (Code* entry : learnt_) {
    if (entry != nullptr) {
      *entry = 0;
    }
  }
  // The single pixels, the code that clears the table, and the one that ends the picture.
  learnt_.assign((1U << depth_) + 2, nullptr);
  runs_.assign(1, transparent_);
  code_bits_ = depth_ + 1;
}

void Lzw::learn(Code string, std::uint8_t pixel) {
  const auto code = static_cast<Code>(learnt_.size());
  learnt_.push_back(&longer(string, pixel));
  *learnt_.back() = code;
  if (string == runs_.back() && pixel == transparent_) {
    runs_.push_back(code);
  }
}

Lzw::Code Lzw::match(std::span<const std::uint8_t> fresh, std::span<const std::uint8_t> shown,
                     std::size_t& position) {
  const std::size_t run = run_length(
      fresh.subspan(position, std::min(runs_.size(), fresh.size() - position)), transparent_);
  Code string = run > 0 ? runs_[run - 1] : fresh[position];
  std::size_t next = position + std::max<std::size_t>(run, 1);
  for (; next < fresh.size(); ++next) {
    Code extended = longer(string, fresh[next]);
    if (extended == 0) {
      extended = longer(string, shown[next]);
    }
    if (extended == 0) {
      break;
    }
    string = extended;
  }
  position = next;
  return string;
}

std::string Lzw::compress(std::span<const std::uint8_t> fresh,
                          std::span<const std::uint8_t> shown) {
  const int clear_code = 1 << depth_;
  bytes_.clear();
  pending_ = 0;
  pending_bits_ = 0;
  forget();
  put(clear_code);
  for (std::size_t position = 0; position < fresh.size();) {
    const Code string = match(fresh, shown, position);
    put(string);
    if (learnt_.size() == max_codes) {
      put(clear_code);
      forget();
      continue;
    }
    // The decoder counts a code for every string, the last one too.
    code_bits_ += learnt_.size() == std::size_t{1} << code_bits_ ? 1 : 0;
    if (position < fresh.size()) {
      learn(string, fresh[position]);
    }
  }
  put(clear_code + 1);
  if (pending_bits_ > 0) {
    bytes_ += static_cast<char>(pending_);
  }
  return static_cast<char>(depth_) + in_sub_blocks(bytes_);
}

}  // namespace pathreel::encode
