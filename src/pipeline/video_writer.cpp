#include <fmt/core.h>

#include "base/text.hpp"
#include "encode/video_file.hpp"
#include "pipeline/recipe.hpp"
#include "pipeline/size_limit.hpp"
#include "pipeline/studio.hpp"
#include "pipeline/writers.hpp"

namespace pathreel::pipeline {
namespace {

std::vector<encode::Sound> sounds_of(const Rendering& rendering,
                                     const std::vector<story::TimedText>& chapters) {
  const story::Storyboard& storyboard = rendering.output.storyboard;
  const std::optional<story::Excerpt>& excerpt = rendering.output.excerpt;
  std::vector<encode::Sound> sounds;
  if (excerpt && excerpt->film.narration) {
    sounds.push_back({excerpt->film.narration->file, -span_in_film(*excerpt, rendering.trace).start,
                      chapters.back().end});
  } else if (storyboard.narration) {
    sounds.push_back({storyboard.narration->file, 0, chapters.back().end});
  }
  for (std::size_t i = 0; i < storyboard.scenes.size(); ++i) {
    if (const auto& narration = storyboard.scenes[i].narration) {
      sounds.push_back({narration->file, chapters[i].start, chapters[i].end});
    }
  }
  return sounds;
}

void encode_attempt(const Rendering& rendering, const Attempt& attempt, OutputFile& file) {
  const story::Output& output = rendering.output;
  story::Storyboard storyboard = output.storyboard;
  storyboard.effects = attempt.effects;
  storyboard.fps = attempt.fps;
  storyboard.size = attempt.size;
  Studio studio(rendering.trace, storyboard, rendering.notices);

  encode::VideoSpec film;
  film.size = storyboard.size;
  film.fps = storyboard.fps;
  film.frame_count = studio.timeline.frame_count();
  std::optional<timeline::Moment> shown;
  Frame frame;
  film.frame = [&](std::int64_t index) {
    // Most frames of a lesson repeat the one before.
    if (timeline::Moment moment = studio.timeline.frame(index); moment != shown) {
      frame = studio.draw(moment);
      shown = std::move(moment);
    } else {
      frame.damage = {};
    }
    return frame;
  };
  if (rendering.progress) {
    film.progress = [&](std::int64_t done) { rendering.progress(done, film.frame_count); };
  }
  film.quality = output.quality;
  film.compression = attempt.compression;
  film.threads = rendering.threads;
  film.key_colors = studio.painter.key_colors();
  film.title = storyboard.title;
  if (output.recipe && output.format == story::Format::mp4) {
    film.recipe = recipe_text(rendering.trace);
  }
  const std::vector<story::TimedText> chapters = studio.timeline.chapters();
  if (chapters.size() > 1) {
    film.chapters = chapters;
  }
  film.subtitles = studio.timeline.subtitles();
  film.sounds = sounds_of(rendering, chapters);

  encode::encode_video(film, output.format, file, rendering.notices);
  studio.warn_of_missing_glyphs(rendering.notices);
}

/// False if the frame has become too small for what it shows.
bool try_smaller(const Rendering& rendering, const Attempt& attempt, OutputFile& file) {
  file.restart();
  try {
    encode_attempt(rendering, attempt, file);
  } catch (const InputError&) {
    return false;
  }
  return true;
}

}  // namespace

void write_video(const Rendering& rendering, OutputFile& file) {
  const story::Output& output = rendering.output;
  Attempt attempt = first_attempt(output);
  encode_attempt(rendering, attempt, file);
  if (!output.max_size || file.size() <= *output.max_size) {
    return;
  }
  const std::string name = rendering.destination.string();
  Attempt smallest = attempt;
  std::uint64_t least_bytes = file.size();
  while (file.size() > *output.max_size) {
    const std::optional<Attempt> next = smaller_attempt(output, attempt, file.size());
    if (!next || !try_smaller(rendering, *next, file)) {
      throw WorkError(fmt::format(
          "'{}' cannot fit in {}: the smallest is {}, at {}x{} and {} fps; raise max_size, shorten "
          "the video or show fewer panels",
          name, byte_size(*output.max_size), byte_size_beside(least_bytes, *output.max_size),
          smallest.size.width, smallest.size.height, short_number(smallest.fps)));
    }
    attempt = *next;
    if (file.size() < least_bytes) {
      least_bytes = file.size();
      smallest = attempt;
    }
  }
  rendering.notices.note(fmt::format("to fit in {}, '{}' gave up {}", byte_size(*output.max_size),
                                     name, given_up(output, attempt)));
}

}  // namespace pathreel::pipeline
