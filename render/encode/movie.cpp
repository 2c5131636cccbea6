#include "encode/movie.hpp"

#include <fmt/core.h>

#include <cmath>
#include <optional>
#include <set>

#include "base/interrupt.hpp"
#include "encode/passages.hpp"
#include "encode/recipe.hpp"
#include "encode/sound_track.hpp"
#include "encode/subtitle_track.hpp"
#include "encode/video_track.hpp"

namespace pathreel::encode {

void write_movie(const VideoSpec& film, const MovieFormat& format, OutputFile& file) {
  if (film.size.width % 2 != 0 || film.size.height % 2 != 0) {
    throw InputError(fmt::format("a video cannot be {}x{}; make both sides even", film.size.width,
                                 film.size.height));
  }
  const auto time_of = [&](std::int64_t frame) { return static_cast<double>(frame) / film.fps; };

  Muxer muxer(format.muxer, file);
  VideoTrack video(film, format.video, format.pixel_layout, muxer);
  std::optional<SoundTrack> sound;
  if (!film.sounds.empty()) {
    sound.emplace(film, format.sound, format.sample_layout, muxer);
  }
  SubtitleTrack subtitles(film, format.subtitles, muxer);
  std::set<std::int64_t> key_frames;
  for (const story::TimedText& chapter : tidy_chapters(film.chapters, time_of(film.frame_count))) {
    muxer.add_chapter(chapter);
    key_frames.insert(std::llround(chapter.start * film.fps));
  }
  muxer.set_tag("title", film.title);
  if (format.carries_recipe) {
    attach_recipe(film.recipe, muxer);
  }

  muxer.start(format.muxer_settings);
  for (std::int64_t index = 0; index < film.frame_count; ++index) {
    check_interrupt();
    video.add(film.frame(index), key_frames.contains(index));
    if (sound) {
      sound->write_until(time_of(index + 1));
    }
    subtitles.write_until(time_of(index + 1));
    if (film.progress) {
      film.progress(index + 1);
    }
  }
  video.flush();
  if (sound) {
    sound->flush();
  }
  muxer.finish();
}

}  // namespace pathreel::encode
