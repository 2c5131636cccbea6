#include <fmt/format.h>

#include "base/error.hpp"
#include "base/input_file.hpp"
#include "base/text.hpp"
#include "layouts/painter.hpp"
#include "pipeline/writers/writers.hpp"
#include "player/player_page.hpp"

namespace pathreel::pipeline {
namespace {

/// A browser holds a page's video several times over while it opens it.
constexpr std::uint64_t max_embedded_bytes = 200'000'000;

std::vector<std::vector<canvas::ChoiceArea>> choice_areas_of(const PreparedOutput& prepared,
                                                             const timeline::FilmIndex& index) {
  const story::Storyboard& storyboard = prepared.output.storyboard;
  canvas::Typesetter typesetter(storyboard.scenes.front().look.font);
  paint::Painter painter(prepared.trace, storyboard, *prepared.timeline, typesetter);
  std::vector<std::vector<canvas::ChoiceArea>> areas;
  areas.reserve(index.quizzes.size());
  for (const timeline::IndexedQuiz& quiz : index.quizzes) {
    areas.push_back(painter.paint(prepared.timeline->frame(quiz.begin)).choice_areas);
  }
  return areas;
}

}  // namespace

std::vector<std::filesystem::path> write_player(const WriteRequest& request) {
  const PreparedOutput& prepared = request.prepared;
  const story::Storyboard& storyboard = prepared.output.storyboard;
  OutputFile video(std::filesystem::path(request.destination).replace_extension(".player.mp4"));
  write_video(request, video);

  player::PlayerFilm film{storyboard, *prepared.timeline,
                          timeline::index_film(*prepared.timeline, storyboard)};
  film.choice_areas = choice_areas_of(prepared, film.index);
  film.description = alt_text(prepared.trace, storyboard);
  if (!prepared.output.embed) {
    film.video_name = video.destination().filename().string();
  } else if (video.size() <= max_embedded_bytes) {
    film.video_bytes = read_bytes(video.temporary(), max_embedded_bytes);
  } else {
    throw WorkError(fmt::format(
        "the video of '{}' takes {}, and a page holds {} at most; give the output 'embed: false'",
        request.destination.string(), byte_size_beside(video.size(), max_embedded_bytes),
        byte_size(max_embedded_bytes)));
  }

  OutputFile page(request.destination);
  player::write_player_page(film, page);
  std::vector<std::filesystem::path> files{page.destination()};
  if (!prepared.output.embed) {
    video.commit();
    files.push_back(video.destination());
  }
  page.commit();
  return files;
}

}  // namespace pathreel::pipeline
