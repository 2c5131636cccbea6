#include "encode/video/picture_encoder.hpp"

#include <algorithm>
#include <cmath>

namespace pathreel::encode {

int key_frame_interval(const VideoSpec& video) {
  // A key frame costs as much as a hundred others, and those between decode very quickly.
  const double seconds = video.compression > 0 ? 30 : 10;
  return std::max(static_cast<int>(std::lround(video.fps * seconds)), 1);
}

Encoder open_picture_encoder(const VideoSpec& video, Codec codec, AVPixelFormat layout) {
  Encoder encoder(std::move(codec));
  AVCodecContext& context = encoder.context();
  context.width = video.size.width;
  context.height = video.size.height;
  context.pix_fmt = layout;
  context.framerate = av_d2q(video.fps, 1'000'000);
  context.time_base = av_inv_q(context.framerate);
  context.gop_size = key_frame_interval(video);
  context.color_range = AVCOL_RANGE_MPEG;
  context.colorspace = AVCOL_SPC_BT709;
  context.color_primaries = AVCOL_PRI_BT709;
  context.color_trc = AVCOL_TRC_IEC61966_2_1;
  context.chroma_sample_location = AVCHROMA_LOC_CENTER;
  encoder.open();
  return encoder;
}

AvFrame picture_for(Encoder& encoder) {
  const AVCodecContext& context = encoder.context();
  AvFrame picture(allocated(av_frame_alloc()));
  picture->width = context.width;
  picture->height = context.height;
  picture->format = context.pix_fmt;
  picture->color_range = context.color_range;
  picture->colorspace = context.colorspace;
  picture->color_primaries = context.color_primaries;
  picture->color_trc = context.color_trc;
  picture->chroma_location = context.chroma_sample_location;
  encoder.check(av_frame_get_buffer(picture.get(), 0));
  return picture;
}

}  // namespace pathreel::encode
