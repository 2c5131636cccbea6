#pragma once

#include <string>
#include <vector>

#include "paint/legend_row.hpp"
#include "paint/scene_context.hpp"

namespace pathreel::paint {

/// Pages that fill from the top down.
class Booklet {
 public:
  explicit Booklet(const SceneContext& context);

  /// Starts a page with the title, and `subtitle` unless the scene has its own.
  void begin(const std::string& subtitle);
  /// Takes a strip of the page, or of a new one if too little is left.
  Rect take(int height);
  /// Takes a strip and sets the words in it.
  void write(const std::string& words, const canvas::Font& font, Color color);
  void write_legend(std::vector<LegendItem> items);
  void skip(int height);

  [[nodiscard]] int room() const { return left_.height; }
  [[nodiscard]] int page_height() const { return body_.height; }
  /// The latest page.
  canvas::Picture& page() { return pages_.back(); }
  /// With page numbers, if there are several.
  std::vector<canvas::Picture> finish() &&;

 private:
  void turn_page();

  const SceneContext& context_;
  Rect body_;
  std::vector<canvas::Shape> footer_;
  Rect left_;
  std::vector<canvas::Picture> pages_;
};

/// The still of a step. After the last, an agent has also walked the rest of its way.
timeline::Moment moment_after(const timeline::Timeline& timeline, std::int64_t step);

}  // namespace pathreel::paint
