#include <fmt/format.h>

#include <array>

#include "base/text.hpp"
#include "libav/libav.hpp"
#include "worlds/grid/grid_limits.hpp"
#include "worlds/grid/maps/images/image.hpp"

namespace pathreel::worlds {
namespace {

using RgbaPixel = std::array<std::uint8_t, 4>;

AvFrame decoded_picture(std::string_view bytes, std::string_view format, const Location& where) {
  const AVCodec* codec = avcodec_find_decoder(format == "JPEG"  ? AV_CODEC_ID_MJPEG
                                              : format == "BMP" ? AV_CODEC_ID_BMP
                                                                : AV_CODEC_ID_PNG);
  const AvCodecContext decoder(allocated(avcodec_alloc_context3(codec)));
  // Otherwise libav fills in what a damaged file lacks.
  decoder->err_recognition = AV_EF_EXPLODE;
  // It counts the padding of rows too, so the exact limit is checked later.
  decoder->max_pixels = 2 * max_cells;
  decoder->flags |= AV_CODEC_FLAG_BITEXACT;
  check_libav(avcodec_open2(decoder.get(), codec, nullptr), "decode a picture");

  const AvPacket packet(allocated(av_packet_alloc()));
  check_libav(av_new_packet(packet.get(), static_cast<int>(bytes.size())), "decode a picture");
  bytes.copy(reinterpret_cast<char*>(packet->data), bytes.size());
  AvFrame frame(allocated(av_frame_alloc()));
  int result = avcodec_send_packet(decoder.get(), packet.get());
  if (result >= 0) {
    result = avcodec_receive_frame(decoder.get(), frame.get());
  }
  if (result == AVERROR(EINVAL)) {
    throw InputError(where, fmt::format("the {} has more than {} pixels; scale it down", format,
                                        with_commas(max_cells)));
  }
  if (result < 0) {
    throw InputError(
        where, fmt::format("the {} is damaged, cut short or of a rare kind; save it again as a PNG",
                           format));
  }
  return frame;
}

std::vector<RgbaPixel> rgba_pixels(const AVFrame& frame) {
  const Handle<SwsContext, sws_freeContext> converter(allocated(
      sws_getContext(frame.width, frame.height, static_cast<AVPixelFormat>(frame.format),
                     frame.width, frame.height, AV_PIX_FMT_RGBA,
                     SWS_POINT | SWS_ACCURATE_RND | SWS_BITEXACT, nullptr, nullptr, nullptr)));
  const std::size_t count = static_cast<std::size_t>(frame.width) * frame.height;
  // The converter may write a little past the last pixel.
  std::vector<RgbaPixel> pixels(count + AV_INPUT_BUFFER_PADDING_SIZE);
  const std::array<std::uint8_t*, 4> planes{pixels.front().data()};
  const std::array<int, 4> strides{4 * frame.width};
  sws_scale(converter.get(), frame.data, frame.linesize, 0, frame.height, planes.data(),
            strides.data());
  pixels.resize(count);
  return pixels;
}

}  // namespace

GreyImage decode_with_libav(std::string_view bytes, std::string_view format, Greys greys,
                            const Location& where) {
  const AvFrame frame = decoded_picture(bytes, format, where);
  GreyImage image{checked_size(frame->width, frame->height, where), {}, where};
  for (const auto& [red, green, blue, alpha] : rgba_pixels(*frame)) {
    if (greys == Greys::as_stored && alpha < 255) {
      image.transparent.push_back(static_cast<trace::Node>(image.greys.size()));
    }
    const int grey = (77 * red + 150 * green + 29 * blue) / 256;
    const int on_white = 255 - (255 - grey) * alpha / 255;
    image.greys.push_back(static_cast<std::uint8_t>(greys == Greys::as_seen ? on_white : grey));
  }
  return image;
}

}  // namespace pathreel::worlds
