#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "encode/video_file.hpp"
#include "pipeline/recipe.hpp"
#include "pipeline/writers/frame_renderer.hpp"
#include "pipeline/writers/size_attempt.hpp"
#include "pipeline/writers/writers.hpp"
#include "timeline/film_index.hpp"

namespace pathreel::pipeline {
namespace {

std::vector<encode::Sound> sounds_of(const WriteRequest& request,
                                     const std::vector<story::TimedText>& chapters) {
  const story::Storyboard& storyboard = request.prepared.output.storyboard;
  const std::optional<story::Excerpt>& excerpt = request.prepared.output.excerpt;
  std::vector<encode::Sound> sounds;
  if (excerpt && excerpt->film.narration) {
    sounds.push_back(
        {excerpt->film.narration->file, -request.prepared.start_in_film, chapters.back().end});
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

/// Each line is heard from the start of its subtitle.
void add_spoken_lines(const story::Voice& voice, encode::VideoSpec& film) {
  for (const story::TimedText& line : film.subtitles) {
    if (const auto clip = voice.clips.find(line.text); clip != voice.clips.end()) {
      film.sounds.push_back({clip->second.file, line.start, line.end});
    }
  }
}

/// A browser shows a frame by decoding all from the key frame before it, so a player's steps need
/// one close by. Each costs as many bytes as a hundred other frames.
std::vector<std::int64_t> key_frames_for_steps(const timeline::FilmIndex& index) {
  constexpr std::int64_t most_frames_to_decode = 90;
  std::vector<std::int64_t> frames;
  std::int64_t last = 0;
  for (const timeline::IndexedStep& step : index.steps) {
    last = std::max(last, index.scenes.at(step.scene).begin);
    if (step.rest - last > most_frames_to_decode) {
      last = frames.emplace_back(step.rest);
    }
  }
  return frames;
}

void encode_storyboard(const WriteRequest& request, const story::Storyboard& storyboard,
                       const timeline::Timeline& timeline, int compression, OutputFile& file) {
  const story::Output& output = request.prepared.output;
  const story::Format format =
      output.format == story::Format::player ? story::Format::mp4 : output.format;
  FrameRenderer renderer(request.prepared.trace, storyboard, timeline);

  encode::VideoSpec film;
  film.size = storyboard.size;
  film.fps = storyboard.fps;
  film.frame_count = timeline.frame_count();
  std::optional<timeline::Moment> shown;
  Frame frame;
  film.frame = [&](std::int64_t index) {
    // Most frames of a lesson repeat the one before.
    if (timeline::Moment moment = timeline.frame(index); moment != shown) {
      frame = renderer.draw(moment);
      shown = std::move(moment);
    } else {
      frame.damage = {};
    }
    return frame;
  };
  if (request.progress) {
    film.progress = [&](std::int64_t done) { request.progress(done, film.frame_count); };
  }
  film.quality = output.quality;
  film.compression = compression;
  film.threads = request.threads;
  film.key_colors = renderer.painter.key_colors();
  film.has_alpha = std::ranges::any_of(
      storyboard.scenes, [](const story::Scene& scene) { return scene.look.transparent; });
  film.title = storyboard.title;
  if (output.recipe && format == story::Format::mp4) {
    film.recipe = recipe_text(request.prepared.trace);
    for (const std::string& named : files_not_carried(request.prepared.trace)) {
      request.notices.note(
          fmt::format("the recipe names '{}' and its checksum, as that world is too large to "
                      "carry; it is looked for from the video's folder",
                      named));
    }
  }
  const std::vector<story::TimedText> chapters = timeline.chapters();
  if (chapters.size() > 1) {
    film.chapters = chapters;
  }
  if (output.format == story::Format::player) {
    film.key_frames = key_frames_for_steps(timeline::index_film(timeline, storyboard));
  }
  film.subtitles = timeline.subtitles();
  film.sounds = sounds_of(request, chapters);
  if (storyboard.voice) {
    // Spoken lines are mono, and a second channel would double the slowest part of a lesson.
    film.sound_channels = 1;
    add_spoken_lines(*storyboard.voice, film);
  }

  encode::encode_video(film, format, file, request.notices);
  warn_of_missing_glyphs(renderer.typesetter, request.notices);
}

/// False if the frame has become too small for what it shows.
bool try_smaller(const WriteRequest& request, const SizeAttempt& attempt, OutputFile& file) {
  story::Storyboard storyboard = request.prepared.output.storyboard;
  storyboard.effects = attempt.effects;
  storyboard.fps = attempt.fps;
  storyboard.size = attempt.size;
  file.restart();
  try {
    const timeline::Timeline timeline(request.prepared.trace, storyboard, request.notices);
    encode_storyboard(request, storyboard, timeline, attempt.compression, file);
  } catch (const InputError&) {
    return false;
  }
  return true;
}

}  // namespace

void write_video(const WriteRequest& request, OutputFile& file) {
  const story::Output& output = request.prepared.output;
  encode_storyboard(request, output.storyboard, *request.prepared.timeline, 0, file);
  if (!output.max_size || file.size() <= *output.max_size) {
    return;
  }
  const std::string name = request.destination.string();
  SizeAttempt attempt = first_attempt(output);
  SizeAttempt smallest = attempt;
  std::uint64_t least_bytes = file.size();
  while (file.size() > *output.max_size) {
    const std::optional<SizeAttempt> next = smaller_attempt(output, attempt, file.size());
    if (!next || !try_smaller(request, *next, file)) {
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
  request.notices.note(fmt::format("to fit in {}, '{}' gave up {}", byte_size(*output.max_size),
                                   name, given_up(output, attempt)));
}

}  // namespace pathreel::pipeline
