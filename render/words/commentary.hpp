#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "timeline/cast.hpp"
#include "words/narrator.hpp"

namespace pathreel::timeline {

/// The captions of a scene's ticks, each written when it is first wanted.
class Commentary {
 public:
  /// The cast must outlive it.
  explicit Commentary(const Cast& cast);

  /// One for each panel.
  const std::vector<Caption>& at(std::int64_t tick);
  /// The fresh captions as one subtitle. Those of several panels each follow their label.
  [[nodiscard]] std::string subtitle(const std::vector<Caption>& captions) const;

 private:
  const Cast* cast_;
  std::vector<std::optional<Narrator>> narrators_;
  std::map<std::int64_t, std::vector<Caption>> written_;
};

}  // namespace pathreel::timeline
