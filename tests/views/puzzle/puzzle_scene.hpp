#pragma once

#include <string>
#include <vector>

#include "views/view_kinds.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::test {

/// A scenario, searched and staged, whose panels can be drawn alone in any area.
class PuzzleScene {
 public:
  explicit PuzzleScene(const std::string& yaml, Size frame = {1920, 1080});

  [[nodiscard]] const paint::SceneContext& context() const { return context_; }
  [[nodiscard]] const trace::Run& run(std::size_t panel = 0) const;
  [[nodiscard]] const worlds::Puzzle& puzzle() const;

  /// Every panel at the end of a step, or at its last if it has fewer.
  [[nodiscard]] timeline::Moment at_step(std::int64_t step) const;
  /// Every panel finished, with this many moves played.
  [[nodiscard]] timeline::Moment solving(double played) const;

  /// The view on the ground of a card.
  [[nodiscard]] canvas::Picture draw(paint::WorldView& view, const timeline::Moment& moment) const;
  /// The first panel in a wide area.
  [[nodiscard]] canvas::Picture draw(const timeline::Moment& moment, bool explain = false) const;

 private:
  trace::Trace trace_;
  trace::RunSummaries summaries_;
  story::Storyboard storyboard_;
  timeline::SceneTexts texts_;
  paint::SceneContext context_;
};

}  // namespace pathreel::test
