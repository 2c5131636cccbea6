#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "base/error.hpp"
#include "base/text.hpp"
#include "layouts/scene_painters.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint {
namespace {

class TitleCardPainter final : public ScenePainter {
 public:
  explicit TitleCardPainter(const SceneContext& context) : context_(context) {
    const Rect area = context.area;
    double scale = 1;
    while (set_type(scale) > area.height * 9 / 10 && scale > 0.1) {
      scale *= 0.94;
    }
    const int height = set_type(scale);
    if (height > area.height) {
      throw InputError(context.scene.where,
                       fmt::format("this card's words are too long for a {} × {} frame; shorten "
                                   "them, or share them among several cards",
                                   context.storyboard.size.width, context.storyboard.size.height));
    }
    top_ = area.y + (area.height - height) * 9 / 20;
  }

  void paint(canvas::Picture& picture, const timeline::Moment& moment) override {
    const bool moves = context_.storyboard.effects;
    const double shown = moves ? moment.entrance : 1;
    const auto rise = static_cast<int>(std::lround((1 - shown) * context_.metrics.gap));
    for (canvas::Text text : texts_) {
      text.at.y += top_ + rise;
      text.color = style::mix(context_.theme.background, text.color, shown);
      picture.add(std::move(text));
    }
    const int pitch = rule_.width / tiles;
    for (int tile = 0; tile < std::ceil(tiles * moment.entrance); ++tile) {
      picture.add(canvas::Box{{rule_.x + tile * pitch, top_ + rule_.y, rule_.height, rule_.height},
                              tile_color(tile),
                              rule_.height / 5.0});
    }
  }

  [[nodiscard]] std::vector<Color> key_colors() const override {
    std::vector<Color> colors(tiles);
    for (int tile = 0; tile < tiles; ++tile) {
      colors[tile] = tile_color(tile);
    }
    return colors;
  }

 private:
  /// The line under the title is drawn as this many expanded cells.
  static constexpr int tiles = 9;

  [[nodiscard]] Color tile_color(int tile) const {
    return style::gradient_at(context_.theme, tile / (tiles - 1.0));
  }

  /// Sets the words from a top of 0 down, and returns their height.
  int set_type(double scale) {
    const timeline::SceneTexts& script = context_.texts;
    const style::Theme& theme = context_.theme;
    const Metrics& metrics = context_.metrics;
    const auto sized = [&](double size) {
      return std::max(metrics.small, static_cast<int>(size * scale));
    };
    const std::string& film = context_.storyboard.title;
    const std::string& title = script.title.empty() ? film : script.title;
    const int space = static_cast<int>(metrics.title * scale * 0.7);
    texts_.clear();
    int y = 0;
    if (title != film && context_.scene.title != film) {
      y = add(film, {sized(metrics.heading), canvas::Weight::medium}, theme.muted, y, space / 3);
    }
    y = add(title, {sized(metrics.title * 2), canvas::Weight::bold}, theme.text, y, space / 3);
    y = add(script.subtitle, {sized(metrics.title * 0.8), canvas::Weight::medium}, theme.muted, y,
            space / 3);
    const int side = std::max(4, space * 2 / 3);
    const int pitch = side + std::max(1, side / 4);
    rule_ = {context_.area.x + (context_.area.width - tiles * pitch + pitch - side) / 2,
             y + space * 2 / 3, tiles * pitch, side};
    y = rule_.bottom() + (script.text.empty() ? 0 : space * 3 / 2);
    return add_body({sized(metrics.title), canvas::Weight::regular}, y);
  }

  [[nodiscard]] int measure() const {
    const Rect area = context_.area;
    return area.width > area.height && area.height > 40 * context_.metrics.small
               ? area.width * 4 / 5
               : area.width;
  }

  int add(std::string_view words, const canvas::Font& font, Color color, int y, int after) {
    if (words.empty()) {
      return y;
    }
    const Point at{context_.area.x + context_.area.width / 2, y};
    texts_.push_back(balanced(
        context_, {std::string(words), at, font, color, canvas::Align::centre, measure()}));
    return y + context_.type.measure(words, font, measure()).height + after;
  }

  /// Each typed line is a paragraph. Three or more read as a list, and share a left edge.
  int add_body(const canvas::Font& font, int y) {
    const std::string& text = context_.texts.text;
    const std::string_view body(text.data(), text.find_last_not_of("\r\n ") + 1);
    const std::vector<std::string_view> paragraphs = split(body, '\n');
    const std::size_t first = texts_.size();
    for (std::size_t index = 0; index < paragraphs.size(); ++index) {
      y = add(paragraphs[index], font, context_.theme.text, index == 0 ? y : y + font.size / 2, 0);
    }
    if (texts_.size() - first >= 3) {
      int widest = 0;
      for (const canvas::Text& line : std::span(texts_).subspan(first)) {
        widest = std::max(widest, context_.type.measure(line.text, font, line.wrap).width);
      }
      for (canvas::Text& line : std::span(texts_).subspan(first)) {
        line.at.x -= widest / 2;
        line.align = canvas::Align::left;
      }
    }
    return y;
  }

  const SceneContext& context_;
  std::vector<canvas::Text> texts_;
  Rect rule_;
  int top_ = 0;
};

}  // namespace

std::unique_ptr<ScenePainter> make_title_card_painter(const SceneContext& context) {
  return std::make_unique<TitleCardPainter>(context);
}

}  // namespace pathreel::paint
