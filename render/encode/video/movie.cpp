#include "encode/video/movie.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <optional>
#include <set>

#include "base/interrupt.hpp"
#include "encode/sound/sound_track.hpp"
#include "encode/text/subtitle_text.hpp"
#include "encode/text/subtitle_track.hpp"
#include "encode/video/mp4_recipe.hpp"
#include "encode/video/video_track.hpp"

namespace pathreel::encode {

void write_movie(const VideoSpec& video, const MovieFormat& format, OutputFile& file) {
  if (video.size.width % 2 != 0 || video.size.height % 2 != 0) {
    throw InputError(fmt::format("a video cannot be {}x{}; make both sides even", video.size.width,
                                 video.size.height));
  }
  const auto time_of = [&](std::int64_t frame) { return static_cast<double>(frame) / video.fps; };

  Muxer muxer(format.muxer, file);
  VideoTrack pictures(video, format.video, format.pixel_layout);
  const AVRational frame_time = pictures.context().time_base;
  const AVStream& picture_stream = muxer.add_stream(pictures.context());
  std::optional<SoundTrack> sound;
  if (!video.sounds.empty()) {
    sound.emplace(video, format.sound, format.sample_layout, muxer);
  }
  SubtitleTrack subtitles(video, format.subtitles, muxer);
  std::set<std::int64_t> key_frames(video.key_frames.begin(), video.key_frames.end());
  for (const story::TimedText& chapter :
       tidy_chapters(video.chapters, time_of(video.frame_count))) {
    muxer.add_chapter(chapter);
    key_frames.insert(std::llround(chapter.start * video.fps));
  }
  muxer.set_tag("title", video.title);
  if (format.carries_recipe) {
    attach_recipe(video.recipe, muxer);
  }

  // The other tracks follow the picture's packets, not its frames. The encoder holds back more
  // frames the more threads it has, and that must not change the order in the file.
  std::int64_t accompanied = 0;
  const auto write = [&](const AvPackets& packets) {
    for (const AvPacket& packet : packets) {
      for (; accompanied <= packet->pts; ++accompanied) {
        if (sound) {
          sound->write_until(time_of(accompanied + 1));
        }
        subtitles.write_until(time_of(accompanied + 1));
      }
      muxer.write(*packet, frame_time, picture_stream);
    }
  };

  muxer.start(format.muxer_settings);
  for (std::int64_t index = 0; index < video.frame_count; ++index) {
    check_interrupt();
    write(pictures.add(video.frame(index), key_frames.contains(index)));
    if (video.progress) {
      video.progress(index + 1);
    }
  }
  write(pictures.flush());
  if (sound) {
    sound->write_until(std::numeric_limits<double>::infinity());
  }
  muxer.finish();
}

}  // namespace pathreel::encode
