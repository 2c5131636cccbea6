#pragma once

#include "encode/libav/encoder.hpp"
#include "encode/video_file.hpp"

namespace pathreel::encode {

/// The most frames from one key frame to the next.
int key_frame_interval(const VideoSpec& video);

/// An encoder for the video's size, rate and colour, whose times are frame numbers. `layout` is
/// AV_PIX_FMT_NV12 or AV_PIX_FMT_YUV420P, whichever the codec keeps its frames in.
Encoder open_picture_encoder(const VideoSpec& video, Codec codec, AVPixelFormat layout);

/// A picture that the encoder takes, with its pixels unset.
AvFrame picture_for(Encoder& encoder);

}  // namespace pathreel::encode
