#include "encode/video/video_track.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include "encode/video/picture_encoder.hpp"
#include "encode/video/yuv.hpp"

namespace pathreel::encode {
namespace {

YuvPlanes planes_of(const AVFrame& picture) {
  const bool shared = picture.format == AV_PIX_FMT_NV12;
  return {picture.data[0],     picture.data[1],     shared ? picture.data[1] + 1 : picture.data[2],
          picture.linesize[0], picture.linesize[1], shared ? 2 : 1};
}

/// Lets the encoder pass over the blocks outside `changed` without looking at them.
void hint_at_changes([[maybe_unused]] AVFrame& picture,
                     [[maybe_unused]] std::span<const Rect> changed) {
#if PATHREEL_LIBAV_TAKES_HINTS
  av_frame_remove_side_data(&picture, AV_FRAME_DATA_VIDEO_HINT);
  AVVideoHint* hint = allocated(av_video_hint_create_side_data(&picture, changed.size()));
  hint->type = AV_VIDEO_HINT_TYPE_CHANGED;
  std::transform(changed.begin(), changed.end(), av_video_hint_rects(hint), [&](const Rect& area) {
    const Rect part = intersection(area, {0, 0, picture.width, picture.height});
    const auto field = [&](int value) { return part.empty() ? 0U : static_cast<unsigned>(value); };
    return AVVideoRect{field(part.x), field(part.y), field(part.width), field(part.height)};
  });
#endif
}

}  // namespace

VideoTrack::VideoTrack(const VideoSpec& video, const Codec& codec, AVPixelFormat layout)
    : video_(video),
      encoder_(open_picture_encoder(video, codec, layout)),
      picture_(picture_for(encoder_)) {
  if (encoder_.context().codec_id == AV_CODEC_ID_H264) {
    repeats_.emplace(video, codec);
  }
}

AvPackets VideoTrack::add(const Frame& frame, bool must_be_key) {
  const std::int64_t index = count_++;
  // The encoder counts only the frames that it sees, so key frames are placed here.
  const bool key = must_be_key || index == next_key_frame_;
  // Where repeats are left out, only a last frame tells a player how long the one before is held.
  const bool marks_end = !repeats_ && count_ == video_.frame_count;
  if (frame.damage.empty() && !key && !marks_end) {
    return {};
  }
  if (key) {
    next_key_frame_ = index + key_frame_interval(video_);
  }

  AvPackets ready = collect();
  // This copies the picture only if the encoder still holds it.
  encoder_.check(av_frame_make_writable(picture_.get()));
  const Rect whole{0, 0, frame.size.width, frame.size.height};
  const std::span<const Rect> changed = index == 0 ? std::span(&whole, 1) : frame.damage;
  for (const Rect& area : changed) {
    convert_to_yuv(frame, area, planes_of(*picture_));
  }
  hint_at_changes(*picture_, changed);
  picture_->pts = index;
  picture_->pict_type = key ? AV_PICTURE_TYPE_I : AV_PICTURE_TYPE_NONE;
  encoding_ = std::async(video_.threads > 1 ? std::launch::async : std::launch::deferred,
                         [this] { return encoder_.encode(*picture_); });
  return repeats_ ? repeats_->fill_gaps(std::move(ready)) : std::move(ready);
}

AvPackets VideoTrack::flush() {
  AvPackets packets = collect();
  AvPackets last = encoder_.flush();
  std::move(last.begin(), last.end(), std::back_inserter(packets));
  if (repeats_) {
    packets = repeats_->fill_gaps(std::move(packets));
    repeats_->repeat_until(count_, packets);
  }
  return packets;
}

AvPackets VideoTrack::collect() { return encoding_.valid() ? encoding_.get() : AvPackets{}; }

}  // namespace pathreel::encode
