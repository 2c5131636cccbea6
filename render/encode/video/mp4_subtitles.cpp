#include "encode/video/mp4_subtitles.hpp"

#include <fstream>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

// An MP4 is a tree of boxes (ISO/IEC 14496-12). Each opens with its size and its name.

namespace pathreel::encode {
namespace {

/// Where a box's contents lie in the file.
struct Mp4Box {
  std::streamoff begin = 0;
  std::streamoff end = 0;
};

std::string four_bytes_at(std::istream& mp4, std::streamoff place) {
  std::string bytes(4, '\0');
  mp4.seekg(place).read(bytes.data(), 4);
  return bytes;
}

std::vector<Mp4Box> boxes_named(std::istream& mp4, Mp4Box parent, std::string_view name) {
  constexpr int header_bytes = 8;
  std::vector<Mp4Box> found;
  for (std::streamoff place = parent.begin; place < parent.end;) {
    std::streamoff size = 0;
    for (const unsigned char byte : four_bytes_at(mp4, place)) {
      size = size * 256 + byte;
    }
    if (size < header_bytes) {
      break;  // Only the samples can be so large as to need another header, and they come last.
    }
    if (four_bytes_at(mp4, place + 4) == name) {
      found.push_back({place + header_bytes, place + size});
    }
    place += size;
  }
  return found;
}

}  // namespace

void turn_subtitles_off(OutputFile& file) {
  constexpr char in_movie_but_not_enabled = 2;
  std::fstream mp4(file.temporary(), std::ios::in | std::ios::out | std::ios::binary);
  const auto child = [&](Mp4Box parent, std::string_view name) {
    const std::vector<Mp4Box> found = boxes_named(mp4, parent, name);
    return found.empty() ? Mp4Box{} : found.front();
  };
  const Mp4Box index = child({0, static_cast<std::streamoff>(file.size())}, "moov");
  for (const Mp4Box track : boxes_named(mp4, index, "trak")) {
    const Mp4Box handler = child(child(track, "mdia"), "hdlr");
    if (four_bytes_at(mp4, handler.begin + 8) == "sbtl") {
      // The last byte of the header's flags.
      mp4.seekp(child(track, "tkhd").begin + 3).put(in_movie_but_not_enabled);
    }
  }
  mp4.close();
  if (!mp4) {
    throw WorkError("cannot write '" + file.destination().string() +
                    "': its index could not be completed");
  }
}

}  // namespace pathreel::encode
