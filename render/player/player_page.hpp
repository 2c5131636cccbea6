#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/output_file.hpp"
#include "canvas/picture.hpp"
#include "storyboard/storyboard.hpp"
#include "timeline/film_index.hpp"
#include "timeline/timeline.hpp"

namespace pathreel::player {

/// A rendered film, and all that its page says of it.
struct PlayerFilm {
  const story::Storyboard& storyboard;
  const timeline::Timeline& timeline;
  timeline::FilmIndex index;
  /// For each quiz, where its choices can be clicked.
  std::vector<std::vector<canvas::ChoiceArea>> choice_areas;
  std::string description;  ///< For those who cannot see it.
  /// The name of the MP4 beside the page. If it is empty, the page holds `video_bytes`.
  std::string video_name;
  std::string video_bytes;
};

/// Writes one page that steps through the film, in the thread's language.
void write_player_page(const PlayerFilm& film, OutputFile& file);

}  // namespace pathreel::player
