#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "canvas/image_file.hpp"
#include "layouts/scene_painters.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint {
namespace {

using CardLine = std::vector<story::TextPiece>;

/// Each typed line is a paragraph. Blank ones at the end are left out.
std::vector<CardLine> paragraphs_of(const CardLine& body) {
  std::vector<CardLine> paragraphs(1);
  for (const story::TextPiece& piece : body) {
    if (!piece.formula.empty()) {
      paragraphs.back().push_back(piece);
      continue;
    }
    const std::string_view words = piece.plain;
    const std::size_t end =
        &piece == &body.back() ? words.find_last_not_of("\r\n ") + 1 : words.size();
    for (const std::string_view line : split(words.substr(0, end), '\n')) {
      paragraphs.back().push_back({std::string(line)});
      paragraphs.emplace_back();
    }
    paragraphs.pop_back();
  }
  return paragraphs;
}

/// Puts the pieces in `text`, whose font is set. No power or index is smaller than `least` pixels.
void write_pieces(const CardLine& pieces, int least, canvas::Text& text) {
  const bool right_to_left =
      std::ranges::any_of(pieces, canvas::runs_right_to_left, &story::TextPiece::plain);
  const auto pixels = [&](double share) {
    return static_cast<int>(std::lround(share * text.font.size));
  };
  for (const story::TextPiece& piece : pieces) {
    if (piece.formula.empty()) {
      text.text += piece.plain;
      continue;
    }
    // Between left-to-right marks, a formula's brackets and digits keep their order in Hebrew.
    const std::string_view mark = right_to_left ? "\xe2\x80\x8e" : "";
    text.text += mark;
    for (const story::FormulaRun& run : piece.formula) {
      text.spans.push_back({text.text.size(), text.text.size() + run.text.size(), run.italic,
                            std::max(least, pixels(run.scale)), pixels(run.rise)});
      text.text += run.text;
    }
    text.text += mark;
  }
}

class TitleCardPainter final : public ScenePainter {
 public:
  explicit TitleCardPainter(const SceneContext& context)
      : context_(context), column_(context.area) {
    if (context.scene.image) {
      lay_out_with_image(*context.scene.image);
    } else {
      if (column_.width > column_.height && column_.height > 40 * context.metrics.small) {
        column_ = column_.inset(column_.width / 10, 0);
      }
      centre(fit_words(1, column_.height * 9 / 10));
    }
  }

  void paint(canvas::Picture& picture, const timeline::Moment& moment) override {
    if (image_) {
      picture.add(*image_);
    }
    const bool moves = context_.storyboard.effects;
    const double shown = moves ? moment.entrance : 1;
    const auto rise = static_cast<int>(std::lround((1 - shown) * context_.metrics.gap));
    for (canvas::Text text : texts_) {
      text.at.y += top_ + rise;
      text.color = style::mix(context_.theme.background, text.color, shown);
      picture.add(std::move(text));
    }
    const int pitch = rule_.width / tiles;
    for (int tile = 0; !rule_.empty() && tile < std::ceil(tiles * moment.entrance); ++tile) {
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

  /// The image stands beside a text in a wide frame, and otherwise below the words.
  void lay_out_with_image(const story::CardImage& image) {
    const Rect area = context_.area;
    const Size shape = canvas::image_size(image.file, image.where);
    const int space = 2 * context_.metrics.margin;
    if (!context_.texts.text.empty() && area.width * 4 > area.height * 5) {
      const int width = std::min(area.width / 2, area.height * shape.width / shape.height + 1);
      image_ = {image.file, {area.right() - width, area.y, width, area.height}};
      column_.width -= width + space;
      centre(fit_words(1, area.height * 9 / 10));
      return;
    }
    const int words = fit_words(0.75, area.height * 2 / 5);
    const int above = words == 0 ? 0 : words + space / 2;
    const int height = std::min(area.height - above, area.width * shape.height / shape.width + 1);
    if (area.height - above < area.height / 4) {
      refuse_long_words();
    }
    centre(above + height);
    image_ = {image.file, {area.x, top_ + above, area.width, height}};
  }

  /// A little above the middle, where the eye expects it.
  void centre(int height) { top_ = context_.area.y + (context_.area.height - height) * 9 / 20; }

  /// Shrinks the type from `scale` until the words take `wanted` pixels. Returns their height.
  int fit_words(double scale, int wanted) {
    const auto overflows = [&] {
      return std::ranges::any_of(texts_, [&](const canvas::Text& text) {
        return !text.spans.empty() && context_.type.bounds(text).width > column_.width;
      });
    };
    int height = set_type(scale);
    while ((height > wanted || overflows()) && scale > 0.1) {
      scale *= 0.94;
      height = set_type(scale);
    }
    if (height > column_.height || overflows()) {
      refuse_long_words();
    }
    return height;
  }

  [[noreturn]] void refuse_long_words() const {
    throw InputError(context_.scene.where,
                     fmt::format("this card's words are too long for a {} frame; shorten them, or "
                                 "share them among several cards",
                                 frame_in_words(context_.storyboard)));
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
    const bool untitled = script.title.empty();
    CardLine title = script.card.title;
    if (untitled && !context_.scene.no_title) {
      title.emplace_back().plain = film;
    }
    const int space = static_cast<int>(metrics.title * scale * 0.7);
    texts_.clear();
    int y = 0;
    if (!untitled && script.title != film && context_.scene.title != film) {
      y = add({{film}}, {sized(metrics.heading), canvas::Weight::medium}, theme.muted, y,
              space / 3);
    }
    y = add(title, {sized(metrics.title * 2), canvas::Weight::bold}, theme.text, y, space / 3);
    y = add(script.card.subtitle, {sized(metrics.title * 0.8), canvas::Weight::medium}, theme.muted,
            y, space / 3);
    const canvas::Font body{sized(metrics.title), canvas::Weight::regular};
    if (y == 0 && context_.scene.image) {
      return add_body(body, y);
    }
    const int side = std::max(4, space * 2 / 3);
    const int pitch = side + std::max(1, side / 4);
    rule_ = {column_.x + (column_.width - tiles * pitch + pitch - side) / 2, y + space * 2 / 3,
             tiles * pitch, side};
    y = rule_.bottom() + (script.text.empty() ? 0 : space * 3 / 2);
    return add_body(body, y);
  }

  /// Evens out the lines of a text with formulas, which `balanced` would measure as plain words.
  [[nodiscard]] canvas::Text narrowed(canvas::Text text) const {
    const Rect whole = context_.type.bounds(text);
    const int notch = std::max(1, text.wrap / 12);
    for (canvas::Text narrower = text; (narrower.wrap -= notch) > column_.width / 2;
         text = narrower) {
      const Rect taken = context_.type.bounds(narrower);
      if (taken.height > whole.height || taken.width > narrower.wrap) {
        break;
      }
    }
    return text;
  }

  int add(const CardLine& words, const canvas::Font& font, Color color, int y, int after) {
    canvas::Text text{
        "", {column_.x + column_.width / 2, y}, font, color, canvas::Align::centre, column_.width};
    write_pieces(words, context_.metrics.small, text);
    if (text.text.empty()) {
      return y;
    }
    texts_.push_back(text.spans.empty() ? balanced(context_, text) : narrowed(text));
    return y + context_.type.bounds(texts_.back()).height + after;
  }

  /// Three or more paragraphs read as a list, and share a left edge.
  int add_body(const canvas::Font& font, int y) {
    const std::vector<CardLine> paragraphs = paragraphs_of(context_.texts.card.text);
    const std::size_t first = texts_.size();
    for (std::size_t index = 0; index < paragraphs.size(); ++index) {
      y = add(paragraphs[index], font, context_.theme.text, index == 0 ? y : y + font.size / 2, 0);
    }
    if (texts_.size() - first >= 3) {
      int widest = 0;
      for (const canvas::Text& line : std::span(texts_).subspan(first)) {
        widest = std::max(widest, context_.type.bounds(line).width);
      }
      for (canvas::Text& line : std::span(texts_).subspan(first)) {
        line.at.x -= widest / 2;
        line.align = canvas::Align::left;
      }
    }
    return y;
  }

  const SceneContext& context_;
  Rect column_;  ///< That the words stand in.
  std::optional<canvas::Image> image_;
  std::vector<canvas::Text> texts_;
  Rect rule_;
  int top_ = 0;
};

}  // namespace

std::unique_ptr<ScenePainter> make_title_card_painter(const SceneContext& context) {
  return std::make_unique<TitleCardPainter>(context);
}

}  // namespace pathreel::paint
