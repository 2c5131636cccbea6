#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "base/location.hpp"
#include "storyboard/cue.hpp"
#include "storyboard/look.hpp"
#include "storyboard/voice.hpp"

namespace pathreel::language {
class Catalogue;
}  // namespace pathreel::language

namespace pathreel::story {

struct ChartData;

enum class Show : std::uint8_t { search, card, dashboard, study, handout, worksheet, key };

constexpr bool is_paper(Show show) {
  return show == Show::handout || show == Show::worksheet || show == Show::key;
}

/// One run of a trace, or a world alone while only its carving is shown.
struct Panel {
  std::size_t problem = 0;
  std::optional<std::size_t> run;
  std::string label;
};

/// Both ends included.
struct StepRange {
  std::int64_t first = 0;
  std::int64_t last = 0;
  bool clip = false;  ///< It is cut from a longer scene, so a cue outside it is no error.
};

struct Narration {
  std::filesystem::path file;
  double seconds = 0;  ///< Measured from the file before the timeline is made.
  Location where;
};

/// The image on a card.
struct CardImage {
  std::filesystem::path file;
  std::string key;  ///< As `--set` names it.
  Location where;
};

struct Scene {
  std::string title;
  std::string subtitle;  ///< Empty for a description of the world.
  std::string text;      ///< A card's words.
  Show show = Show::search;
  std::uint64_t seed = 1;
  std::vector<Panel> panels;  ///< A card has them too, for the figures that it quotes.
  Look look;
  std::optional<double> duration;  ///< Seconds, holds included.
  std::optional<double> speed;     ///< Steps a second.
  bool own_clocks = false;         ///< Each panel of a race takes the whole time.
  std::optional<StepRange> steps;  ///< Only these are played.
  std::vector<Cue> cues;
  std::optional<Narration> narration;        ///< It sets the length of a scene without a duration.
  std::shared_ptr<const ChartData> figures;  ///< For a dashboard or a study.
  bool no_title = false;     ///< The title is given as "", so nothing takes its place.
  bool no_subtitle = false;  ///< The same for the subtitle.
  std::optional<CardImage> image;
  Location where;

  /// Whether its own words have a brace, as a quoted figure does.
  [[nodiscard]] bool may_quote_figures() const {
    return (title + subtitle + text).find('{') != std::string::npos;
  }
};

/// The language of pathreel's own words.
struct Wording {
  /// For a `LanguageScope`. The changes in `strings` join it before the timeline is made.
  std::shared_ptr<const language::Catalogue> catalogue;
  std::filesystem::path strings;  ///< Empty for none.
  Location where;
};

/// The size of a figure on paper, in points. It is laid out in pixels like any other frame.
struct PrintSize {
  static constexpr double points_per_pixel = 72.0 / 240;
  /// The smallest type that is 7 pt or more, in pixels.
  static constexpr int least_type = 24;

  double width = 0;
  double height = 0;
  std::string text;  ///< In the scenario's units, as "3.3in x 2in".
  bool operator==(const PrintSize&) const = default;
};

/// What to show, with nothing left to resolve. A picture is a function of this and a trace.
struct Storyboard {
  std::string title;
  std::string student;  ///< Empty outside a class.
  Size size{1920, 1080};
  double fps = 30;
  std::optional<double> duration;  ///< Of the whole file, shared among scenes that give none.
  std::vector<Scene> scenes;       ///< At least one.
  std::optional<Narration> narration;
  std::optional<Voice> voice;
  Wording wording;
  bool effects = true;  ///< Fades, which cost many bytes in a small file.
  /// It has large type and few words, and keeps clear of an app's buttons.
  bool for_phone = false;
  bool loops = false;  ///< It plays again and again, and its first frame is its poster.
  std::optional<PrintSize> print_size;
};

}  // namespace pathreel::story
