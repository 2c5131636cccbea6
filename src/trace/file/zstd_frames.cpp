#include "trace/file/zstd_frames.hpp"

#include <zstd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <optional>

#include "base/interrupt.hpp"
#include "trace/trace_file.hpp"

namespace pathreel::trace::file {
namespace {

bool is_skippable(std::uint64_t magic) {
  return (magic & ZSTD_MAGIC_SKIPPABLE_MASK) == ZSTD_MAGIC_SKIPPABLE_START;
}

std::uint64_t from_little_endian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (std::size_t index = bytes.size(); index-- > 0;) {
    number = number << 8U | static_cast<unsigned char>(bytes[index]);
  }
  return number;
}

class FrameWalker {
 public:
  explicit FrameWalker(const std::filesystem::path& file) : stream_(file, std::ios::binary) {}

  /// Of the next frame; none at the end or at damage.
  std::optional<std::uint64_t> next_capacity() {
    const std::uint64_t magic = number(4);
    if (is_skippable(magic)) {
      skip(number(4));
      return 0;
    }
    if (magic != ZSTD_MAGICNUMBER) {
      return std::nullopt;
    }
    const std::uint64_t flags = number(1);
    const std::size_t single_segment = flags >> 5U & 1U;
    const std::array<std::size_t, 4> dictionary_widths{0, 1, 2, 4};
    const std::array<std::size_t, 4> size_widths{single_segment, 2, 4, 8};
    const std::size_t size_width = size_widths[flags >> 6U];
    skip(1 - single_segment + dictionary_widths[flags & 3U]);
    const std::uint64_t stated = number(size_width) + (size_width == 2 ? 256 : 0);
    const std::uint64_t room = room_in_blocks();
    const bool has_checksum = (flags & 4U) != 0;
    skip(has_checksum ? 4 : 0);
    return size_width > 0 ? std::min(stated, room) : room;
  }

 private:
  enum BlockType : std::uint8_t { raw, one_byte_repeated, compressed };

  std::uint64_t room_in_blocks() {
    std::uint64_t room = 0;
    for (bool last = false; !last && stream_;) {
      check_interrupt();
      const std::uint64_t header = number(3);
      const std::uint64_t type = header >> 1U & 3U;
      const std::uint64_t size = header >> 3U;
      last = (header & 1U) != 0;
      room += type == compressed ? ZSTD_BLOCKSIZE_MAX : size;
      skip(type == one_byte_repeated ? 1 : size);
    }
    return room;
  }

  /// 0 past the end of the file.
  std::uint64_t number(std::size_t width) {
    std::array<char, 8> bytes{};
    stream_.read(bytes.data(), static_cast<std::streamsize>(width));
    return stream_ ? from_little_endian({bytes.data(), width}) : 0;
  }

  /// A seek throws the stream's buffer away, so short stretches are read.
  void skip(std::uint64_t bytes) {
    const auto count = static_cast<std::streamsize>(bytes);
    if (count > 4096) {
      stream_.seekg(count, std::ios::cur);
    } else if (count > 0) {
      stream_.ignore(count);
    }
  }

  std::ifstream stream_;
};

}  // namespace

bool starts_as_zstd(std::string_view bytes) {
  const std::uint64_t magic = from_little_endian(bytes.substr(0, 4));
  return magic == ZSTD_MAGICNUMBER || is_skippable(magic);
}

std::uint64_t zstd_capacity(const std::filesystem::path& file) {
  FrameWalker walker(file);
  std::uint64_t capacity = 0;
  while (const std::optional<std::uint64_t> more = walker.next_capacity()) {
    capacity += *more;
    if (capacity > max_unpacked_bytes) {
      break;
    }
  }
  return capacity;
}

std::string skippable_frame(std::uint32_t bytes) {
  std::string frame;
  for (const std::uint32_t word : {std::uint32_t{ZSTD_MAGIC_SKIPPABLE_START}, bytes}) {
    for (unsigned shift = 0; shift < 32; shift += 8) {
      frame += static_cast<char>(word >> shift);
    }
  }
  return frame.append(bytes, '\0');
}

}  // namespace pathreel::trace::file
