#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "paint/scene_context.hpp"

namespace pathreel::paint {

/// What a header counts, as in "step 236 of 323".
struct StepCounter {
  std::int64_t last = 0;
};

/// "BFS vs A*", for a scene without a title. It is empty where no search is shown.
std::string lineup_title(const SceneContext& context);

/// The scene's title and subtitle at the top of an area, with a clock on the right if wanted.
class Header {
 public:
  /// `subtitle` and `title` stand in where the scene gives none; without any title the subtitle
  /// takes its place. A small frame has room for no subtitle.
  Header(const SceneContext& context, Rect area, const std::string& subtitle,
         std::optional<StepCounter> clock = std::nullopt, std::string title = {});

  /// What is left of the area, a gap below the header.
  [[nodiscard]] Rect below() const { return below_; }
  /// With `secret` the clock reads "step ?".
  void paint(canvas::Picture& picture, std::int64_t count = 0, bool secret = false) const;

 private:
  /// Returns where the room for the title ends.
  int place_clock(const SceneContext& context, const StepCounter& clock, Point end, int size,
                  int room);

  std::vector<canvas::Text> texts_;
  std::optional<canvas::Text> count_;
  std::optional<canvas::Text> total_;
  canvas::Text unit_;  ///< Placed as for a count without digits.
  canvas::Typesetter* type_;
  Rect below_;
};

/// The credit of a map's data in the top right corner of `area`, over a picture without a footer.
std::vector<canvas::Shape> lay_out_bare_credit(const SceneContext& context, Rect area);

/// The look's course footer and logo, and the credit of a map's data, along the bottom of `area`,
/// which loses the room they take.
std::vector<canvas::Shape> lay_out_footer(const SceneContext& context, Rect& area);

/// What is free of the footer's line, between its words and a credit. Empty beside a logo.
Rect room_beside_footer(const SceneContext& context, const std::vector<canvas::Shape>& footer);

}  // namespace pathreel::paint
