#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "timeline/runs/scene_runs.hpp"
#include "words/caption_writer.hpp"

namespace pathreel::timeline {

/// The captions of a scene's ticks, each written when it is first wanted.
class SceneCaptions {
 public:
  /// The runs must outlive it.
  explicit SceneCaptions(const SceneRuns& runs);

  /// One for each panel.
  const std::vector<words::Caption>& at(std::int64_t tick);
  /// The fresh captions as one subtitle. Those of several panels each follow their label.
  [[nodiscard]] std::string subtitle(const std::vector<words::Caption>& captions) const;

 private:
  const SceneRuns* runs_;
  std::vector<std::optional<words::CaptionWriter>> writers_;
  std::map<std::int64_t, std::vector<words::Caption>> written_;
};

}  // namespace pathreel::timeline
