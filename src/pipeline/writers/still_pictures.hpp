#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "canvas/picture.hpp"
#include "canvas/typesetter.hpp"
#include "layouts/painter.hpp"
#include "pipeline/prepared_output.hpp"

namespace pathreel::pipeline {

/// An output's pages, or a picture for each of its moments. What cannot fit is an InputError.
class StillPictures {
 public:
  /// Both arguments must outlive it.
  StillPictures(const PreparedOutput& prepared, Notices& notices);

  [[nodiscard]] std::size_t count() const { return painter_ ? moments_.size() : pages_.size(); }
  /// Quickest in rising order.
  canvas::Picture picture(std::size_t index);
  /// The least rectangle that holds all that any of them shows on its background.
  Rect shown_area();
  canvas::Typesetter& typesetter() { return typesetter_; }

 private:
  void check_type_on_paper(const canvas::Picture& picture, const story::PrintSize& size);

  const story::Output& output_;
  Notices& notices_;
  canvas::Typesetter typesetter_;
  std::vector<canvas::Picture> pages_;
  std::optional<paint::Painter> painter_;
  std::vector<timeline::Moment> moments_;
  bool warned_of_cut_ = false;
};

}  // namespace pathreel::pipeline
