#include "support/layout_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "canvas/rasteriser.hpp"

namespace pathreel::test {
namespace {

struct PlacedText {
  const canvas::Text* text;
  Rect ink;
  std::optional<Rect> clip;
};

double relative_luminance(Color color) {
  const auto linear = [](double value) {
    value /= 255;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue);
}

bool hidden_later(const canvas::Picture& picture, std::size_t index, Rect ink) {
  for (std::size_t i = index + 1; i < picture.items.size(); ++i) {
    const canvas::Item& item = picture.items[i];
    const auto* box = std::get_if<canvas::Box>(&item.shape);
    if (box != nullptr && box->fill.alpha == 255 && box->rect.contains(ink) &&
        (!item.clip || item.clip->contains(ink))) {
      return true;
    }
  }
  return false;
}

std::vector<PlacedText> visible_texts(const canvas::Picture& picture, canvas::Typesetter& type) {
  std::vector<PlacedText> texts;
  for (std::size_t i = 0; i < picture.items.size(); ++i) {
    const auto* text = std::get_if<canvas::Text>(&picture.items[i].shape);
    if (text == nullptr || text->text.empty() || text->color.alpha == 0) {
      continue;
    }
    // A line's box has leading above and below that holds no ink.
    const Rect ink = type.bounds(*text).inset(0, text->font.size / 5);
    if (!hidden_later(picture, i, ink)) {
      texts.push_back({text, ink, picture.items[i].clip});
    }
  }
  return texts;
}

/// A hairline in a text's own colour across the whole of it belongs to the text, not to its ground.
bool strikes_out(const canvas::Item& item, const std::vector<PlacedText>& texts) {
  const auto* box = std::get_if<canvas::Box>(&item.shape);
  return box != nullptr && std::ranges::any_of(texts, [&](const PlacedText& placed) {
           return box->fill == placed.text->color &&
                  box->rect.height * 10 <= placed.text->font.size &&
                  box->rect.width <= placed.ink.width + placed.text->font.size &&
                  intersection(box->rect, placed.ink).width == placed.ink.width &&
                  !intersection(box->rect, placed.ink).empty();
         });
}

/// The share of the pixels under a text on which it is too faint.
double faint_share(const Frame& ground, const PlacedText& placed) {
  const Rect area = intersection(placed.ink, {0, 0, ground.size.width, ground.size.height});
  const Color ink = placed.text->color;
  int faint = 0;
  std::uint32_t last = 0;
  bool last_faint = false;
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::uint32_t* row = ground.pixels.data() + y * ground.size.width;
    for (int x = area.x, end = area.right(); x < end; ++x) {
      if (row[x] != last) {
        last = row[x];
        const Color below = rgb(last);
        const auto over = [&](int top, int bottom) {
          return static_cast<std::uint8_t>(bottom + (top - bottom) * ink.alpha / 255);
        };
        const Color seen{over(ink.red, below.red), over(ink.green, below.green),
                         over(ink.blue, below.blue), 255};
        last_faint = wcag_contrast(seen, below) < 4.5;
      }
      faint += last_faint ? 1 : 0;
    }
  }
  return area.empty() ? 0 : static_cast<double>(faint) / (area.width * area.height);
}

}  // namespace

double wcag_contrast(Color a, Color b) {
  const double ratio = (relative_luminance(a) + 0.05) / (relative_luminance(b) + 0.05);
  return ratio < 1 ? 1 / ratio : ratio;
}

std::vector<std::string> texts_of(const canvas::Picture& picture) {
  std::vector<std::string> texts;
  for (const canvas::Item& item : picture.items) {
    if (const auto* text = std::get_if<canvas::Text>(&item.shape)) {
      texts.push_back(text->text);
    }
  }
  return texts;
}

std::vector<std::string> layout_faults(const canvas::Picture& picture, canvas::Typesetter& type,
                                       int least_size) {
  canvas::Picture shapes = picture;
  const std::vector<PlacedText> texts = visible_texts(picture, type);
  std::erase_if(shapes.items, [&](const canvas::Item& item) {
    return std::holds_alternative<canvas::Text>(item.shape) || strikes_out(item, texts);
  });
  canvas::Rasteriser rasteriser(type);
  const Frame ground = rasteriser.draw(std::move(shapes));

  std::vector<std::string> faults;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const PlacedText& placed = texts[i];
    const auto report = [&](const std::string& fault) {
      faults.push_back(
          fmt::format("'{}' at {},{} {}", placed.text->text, placed.ink.x, placed.ink.y, fault));
    };
    if (!Rect{0, 0, picture.size.width, picture.size.height}.contains(placed.ink)) {
      report("is outside the frame");
    }
    if (placed.clip && !placed.clip->contains(placed.ink)) {
      report("is clipped");
    }
    if (placed.text->font.size < least_size) {
      report(fmt::format("is only {} px", placed.text->font.size));
    }
    // A corner of its box may graze a rounded edge.
    if (faint_share(ground, placed) > 0.03) {
      report("is under 4.5:1");
    }
    for (std::size_t j = 0; j < i; ++j) {
      if (!intersection(placed.ink, texts[j].ink).empty()) {
        report(fmt::format("overlaps '{}'", texts[j].text->text));
      }
    }
  }
  return faults;
}

}  // namespace pathreel::test
