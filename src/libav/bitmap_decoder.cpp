#include "libav/bitmap_decoder.hpp"

#include <array>

#include "base/text.hpp"
#include "libav/libav.hpp"

namespace pathreel {
namespace {

std::vector<Color> rgba_pixels(const AVFrame& frame) {
  const Handle<SwsContext, sws_freeContext> converter(allocated(
      sws_getContext(frame.width, frame.height, static_cast<AVPixelFormat>(frame.format),
                     frame.width, frame.height, AV_PIX_FMT_RGBA,
                     SWS_POINT | SWS_ACCURATE_RND | SWS_BITEXACT, nullptr, nullptr, nullptr)));
  const std::size_t count = static_cast<std::size_t>(frame.width) * frame.height;
  // The converter may write a little past the last pixel.
  std::vector<Color> pixels(count + AV_INPUT_BUFFER_PADDING_SIZE);
  const std::array<std::uint8_t*, 4> planes{reinterpret_cast<std::uint8_t*>(pixels.data())};
  const std::array<int, 4> strides{4 * frame.width};
  sws_scale(converter.get(), frame.data, frame.linesize, 0, frame.height, planes.data(),
            strides.data());
  pixels.resize(count);
  return pixels;
}

}  // namespace

DecodedBitmap decode_bitmap(std::string_view bytes, std::string_view format,
                            std::int64_t most_pixels) {
  const AVCodec* codec = avcodec_find_decoder(format == "JPEG"  ? AV_CODEC_ID_MJPEG
                                              : format == "BMP" ? AV_CODEC_ID_BMP
                                                                : AV_CODEC_ID_PNG);
  const AvCodecContext decoder(allocated(avcodec_alloc_context3(codec)));
  // Otherwise libav fills in what a damaged file lacks.
  decoder->err_recognition = AV_EF_EXPLODE;
  decoder->max_pixels = most_pixels;
  decoder->flags |= AV_CODEC_FLAG_BITEXACT;
  check_libav(avcodec_open2(decoder.get(), codec, nullptr), "decode a picture");

  const AvPacket packet(allocated(av_packet_alloc()));
  check_libav(av_new_packet(packet.get(), static_cast<int>(bytes.size())), "decode a picture");
  bytes.copy(reinterpret_cast<char*>(packet->data), bytes.size());
  const AvFrame frame(allocated(av_frame_alloc()));
  int result = avcodec_send_packet(decoder.get(), packet.get());
  if (result >= 0) {
    result = avcodec_receive_frame(decoder.get(), frame.get());
  }
  if (result < 0) {
    return {.too_large = result == AVERROR(EINVAL)};
  }
  const AVDictionaryEntry* turn = av_dict_get(frame->metadata, "Orientation", nullptr, 0);
  return {{frame->width, frame->height},
          rgba_pixels(*frame),
          turn == nullptr ? 1 : static_cast<int>(parse_integer(trim(turn->value)).value_or(1))};
}

}  // namespace pathreel
