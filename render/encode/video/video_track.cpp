#include "encode/video/video_track.hpp"

#include <algorithm>
#include <cmath>

#include "encode/video/yuv.hpp"

namespace pathreel::encode {
namespace {

/// A key frame costs as much as a hundred others, and those between decode very quickly.
double key_frame_seconds(const VideoSpec& video) { return video.compression > 0 ? 30 : 10; }

YuvPlanes planes_of(const AVFrame& picture) {
  const bool shared = picture.format == AV_PIX_FMT_NV12;
  return {picture.data[0],     picture.data[1],     shared ? picture.data[1] + 1 : picture.data[2],
          picture.linesize[0], picture.linesize[1], shared ? 2 : 1};
}

}  // namespace

VideoTrack::VideoTrack(const VideoSpec& video, Codec codec, AVPixelFormat layout, Muxer& muxer)
    : encoder_(std::move(codec), muxer), picture_(allocated(av_frame_alloc())) {
  AVCodecContext& context = encoder_.context();
  context.width = picture_->width = video.size.width;
  context.height = picture_->height = video.size.height;
  context.pix_fmt = layout;
  context.framerate = av_d2q(video.fps, 1'000'000);
  context.time_base = av_inv_q(context.framerate);
  context.gop_size =
      std::max(static_cast<int>(std::lround(video.fps * key_frame_seconds(video))), 1);
  context.color_range = picture_->color_range = AVCOL_RANGE_MPEG;
  context.colorspace = picture_->colorspace = AVCOL_SPC_BT709;
  context.color_primaries = picture_->color_primaries = AVCOL_PRI_BT709;
  context.color_trc = picture_->color_trc = AVCOL_TRC_IEC61966_2_1;
  context.chroma_sample_location = picture_->chroma_location = AVCHROMA_LOC_CENTER;
  encoder_.open();
  picture_->format = layout;
  encoder_.check(av_frame_get_buffer(picture_.get(), 0));
}

void VideoTrack::add(const Frame& frame, bool key) {
  // This copies the picture only if the encoder still holds it.
  encoder_.check(av_frame_make_writable(picture_.get()));
  const Rect whole{0, 0, frame.size.width, frame.size.height};
  for (const Rect& area : count_ == 0 ? std::span(&whole, 1) : frame.damage) {
    convert_to_yuv(frame, area, planes_of(*picture_));
  }
  picture_->pts = count_++;
  picture_->pict_type = key ? AV_PICTURE_TYPE_I : AV_PICTURE_TYPE_NONE;
  encoder_.send(*picture_);
}

}  // namespace pathreel::encode
