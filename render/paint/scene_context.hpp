#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "canvas/picture.hpp"
#include "canvas/typesetter.hpp"
#include "storyboard/storyboard.hpp"
#include "style/theme.hpp"
#include "timeline/timeline.hpp"
#include "trace/run_summary.hpp"
#include "trace/trace.hpp"

namespace pathreel::paint {

struct GradientScale;

/// Sizes in pixels for one frame size.
struct Metrics {
  int small = 0;  ///< The least size of any text: 12 in a small GIF, 18 or more at 1080p.
  int body = 0;
  int heading = 0;
  int title = 0;
  int margin = 0;  ///< Round the frame.
  int gap = 0;     ///< Between cards, and inside them.
  int radius = 0;
};

Metrics metrics_for(Size frame);
/// With the larger type of an explanation or a phone's clip, and the look's `text_scale`.
Metrics metrics_for(const story::Storyboard& storyboard, const story::Scene& scene);

/// The frame's size for a message: "1920 × 1080", or "3.3in x 2in".
std::string frame_in_words(const story::Storyboard& storyboard);

/// Where the worlds of a scene stand in view of the scenes around it. Each list is by panel, and
/// may be shorter than the scene has panels.
struct WorldPlaces {
  std::vector<Rect> fixed;   ///< In place of the areas that the layout would choose.
  std::vector<Rect> before;  ///< Their areas in the scene before, if it shows the same worlds.
  std::vector<Rect> after;
};

/// What the painters of one scene share. It outlives them.
struct SceneContext {
  const trace::Trace& trace;
  const trace::RunSummaries& summaries;
  const story::Storyboard& storyboard;
  const story::Scene& scene;
  const timeline::SceneTexts& texts;
  canvas::Typesetter& type;
  style::Theme theme;
  Metrics metrics;
  /// The frame less its margins, the footer and the band kept for cues and quizzes.
  Rect area;
  WorldPlaces places{};
  /// What the footer leaves free of its line below `area`, for a legend. It may be empty.
  Rect beside_footer{};
  /// The gradient's scale, kept here by `scale_of` so that it is worked out once.
  mutable std::shared_ptr<const GradientScale> gradient{};
};

/// Whether numbers are to be hidden, because a lecturer's question about them stands.
bool hides_results(const timeline::Moment& moment);

/// Whether a panel's world is on its way to another scene or from one. Its layout then leaves it
/// out, because it is drawn over the fade.
bool is_handed_over(const SceneContext& context, const timeline::Moment& moment, std::size_t panel);

/// `from` at 0 and `to` at 1.
Rect rect_between(Rect from, Rect to, double share);

/// Adds a part that was laid out beforehand.
void add_all(canvas::Picture& picture, const canvas::Picture& part);

/// Lays one scene out when it is made, and then describes any moment of it.
/// A picture depends on the moment alone, never on those painted before.
class ScenePainter {
 public:
  ScenePainter() = default;
  virtual ~ScenePainter() = default;
  ScenePainter(const ScenePainter&) = delete;
  ScenePainter& operator=(const ScenePainter&) = delete;

  virtual void paint(canvas::Picture& picture, const timeline::Moment& moment) = 0;
  /// The area that each of its views was given, by panel.
  [[nodiscard]] virtual std::vector<Rect> world_areas() const { return {}; }
  /// Its flat colours beyond the theme's own, the most important first.
  [[nodiscard]] virtual std::vector<Color> key_colors() const { return {}; }
};

}  // namespace pathreel::paint
