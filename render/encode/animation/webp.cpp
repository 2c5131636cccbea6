#include <webp/encode.h>

#include <array>
#include <fstream>
#include <optional>

#include "base/handle.hpp"
#include "base/parallel.hpp"
#include "encode/animation/animation.hpp"
#include "encode/animation/color_table.hpp"
#include "encode/animation/frame_differ.hpp"
#include "encode/video_file.hpp"

// libwebp's animation encoder, which libav uses too, tries each frame several ways and keeps the
// whole file in memory. Here libwebp packs each patch once, and the container is streamed.

namespace pathreel::encode {
namespace {

/// A file begins "RIFF", its size, "WEBP".
constexpr std::size_t riff_header_bytes = 12;

constexpr int max_waiting_patches = 16;

struct Patch {
  Rect area;
  std::vector<std::uint32_t> pixels;
  bool replaces = false;  ///< Otherwise the picture before shows through its clear pixels.
  int delay = 0;
};

std::string chunk(const char* name, const std::string& body) {
  return name + little_endian(body.size(), 4) + body + std::string(body.size() % 2, '\0');
}

std::string webp_header(Size size, bool has_alpha) {
  const std::string animated = little_endian(0x12, 4);  // Its patches have alpha.
  const std::string ground_and_endless = little_endian(has_alpha ? 0 : 0xFF000000U, 6);
  return "RIFF" + little_endian(0, 4) + "WEBP" +
         chunk("VP8X",
               animated + little_endian(size.width - 1, 3) + little_endian(size.height - 1, 3)) +
         chunk("ANIM", ground_and_endless);
}

/// The patch as a lossless image's chunk.
std::string pack(Patch& patch, story::Quality quality) {
  // By quality. At 0, libwebp would spend bits on every transparent pixel.
  constexpr std::array efforts{1, 1, 3};
  WebPConfig config;
  WebPPicture picture;
  if (WebPConfigInit(&config) == 0 || WebPPictureInit(&picture) == 0 ||
      WebPConfigLosslessPreset(&config, efforts.at(static_cast<std::size_t>(quality))) == 0) {
    throw WorkError("libwebp is not the version that pathreel was built with; build it again");
  }
  config.exact = 1;
  WebPMemoryWriter writer;
  WebPMemoryWriterInit(&writer);
  const Handle<WebPMemoryWriter, WebPMemoryWriterClear> bytes(&writer);
  const Handle<WebPPicture, WebPPictureFree> scratch(&picture);
  picture.use_argb = 1;
  picture.width = picture.argb_stride = patch.area.width;
  picture.height = patch.area.height;
  picture.argb = patch.pixels.data();
  picture.writer = WebPMemoryWrite;
  picture.custom_ptr = &writer;
  if (WebPEncode(&config, &picture) == 0) {
    throw WorkError("cannot encode WebP: libwebp gave error " + std::to_string(picture.error_code));
  }
  return {writer.mem + riff_header_bytes, writer.mem + writer.size};
}

void write_patches(std::vector<Patch>& patches, const VideoSpec& video, OutputFile& file) {
  std::vector<std::string> images(patches.size());
  parallel_for(patches.size(), video.threads,
               [&](std::size_t i) { images[i] = pack(patches[i], video.quality); });
  for (std::size_t i = 0; i < patches.size(); ++i) {
    const Rect& area = patches[i].area;
    std::string frame;
    for (const int field :
         {area.x / 2, area.y / 2, area.width - 1, area.height - 1, patches[i].delay}) {
      frame += little_endian(field, 3);
    }
    frame += patches[i].replaces ? '\2' : '\0';  // Either way it stays.
    file.write(chunk("ANMF", frame + images[i]));
  }
  patches.clear();
}

void write_riff_size(OutputFile& file) {
  const std::uint64_t size = file.size() - 8;
  const std::string action = "write '" + file.destination().string() + "'";
  if (size >= 0xFFFFFFF6U) {
    throw WorkError("cannot " + action + ": a WebP holds at most 4 GB; use MP4");
  }
  std::fstream stream(file.temporary(), std::ios::in | std::ios::out | std::ios::binary);
  stream.seekp(4) << little_endian(size, 4);
  stream.close();
  if (!stream) {
    throw WorkError("cannot " + action + ": its header could not be completed");
  }
}

}  // namespace

void write_webp(const VideoSpec& video, OutputFile& file, Notices& notices) {
  std::optional<ColorTable> palette;
  if (video.compression > 0) {
    palette.emplace(video, (256 >> video.compression) - 1);
  }
  file.write(webp_header(video.size, video.has_alpha));

  // A transparent pixel is black, so no frame holds a 1.
  const std::uint32_t unchanged = video.has_alpha ? 1 : 0;
  FrameDiffer<std::uint32_t> differ(video.size, unchanged);
  std::vector<Patch> patches;
  const auto show = [&](const Frame& frame) {
    return differ.show(frame, [&](std::uint32_t pixel) {
      // A palette has only opaque colours.
      if (frame.has_alpha && pixel < 0xFF000000U) {
        return with_straight_alpha(pixel);
      }
      return palette ? palette->colors()[palette->index_of(pixel)] : pixel | 0xFF000000U;
    });
  };
  const auto begin_picture = [&](const Rect& changed) {
    // A patch starts on even coordinates.
    const Rect area = hull(changed, {changed.x & ~1, changed.y & ~1, 1, 1});
    std::vector<std::uint32_t> fresh =
        changed.empty() ? std::vector{unchanged} : differ.fresh(area);
    // Blending cannot make a pixel less opaque.
    const bool replaces = video.has_alpha && std::ranges::any_of(fresh, [&](std::uint32_t pixel) {
                            return pixel != unchanged && pixel < 0xFF000000U;
                          });
    patches.push_back({area, replaces ? differ.shown(area) : std::move(fresh), replaces});
  };
  const auto end_picture = [&](int delay) {
    patches.back().delay = delay;
    if (std::ssize(patches) >= std::min(2 * video.threads, max_waiting_patches)) {
      write_patches(patches, video, file);
    }
  };
  animate(video,
          {.name = "a WebP",
           .ticks_per_second = 1000,
           .least_delay = 11,
           .most_delay = 0xFFFFFF,
           .show = show,
           .begin_picture = begin_picture,
           .end_picture = end_picture},
          notices);
  write_patches(patches, video, file);
  write_riff_size(file);
}

}  // namespace pathreel::encode
