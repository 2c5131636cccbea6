#include "layouts/picture_blend.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "paint/scene_context.hpp"
#include "style/theme.hpp"

namespace pathreel::paint {
namespace {

/// An outline or a dot that only one of the two has melts into the fill.
canvas::Tile tile_between(const canvas::Tile& from, const canvas::Tile& to, double share) {
  const auto part = [&](Color a, Color b) {
    return a.alpha == 0 && b.alpha == 0
               ? a
               : style::mix(a.alpha == 0 ? from.fill : a, b.alpha == 0 ? to.fill : b, share);
  };
  return {style::mix(from.fill, to.fill, share), part(from.outline, to.outline),
          part(from.dot, to.dot), std::max(from.dot_size, to.dot_size)};
}

/// A grid's picture begins with its tiles.
canvas::Tiles* first_tiles(canvas::Picture& picture) {
  return picture.items.empty() ? nullptr : std::get_if<canvas::Tiles>(&picture.items.front().shape);
}

}  // namespace

canvas::Shape translucent(canvas::Shape shape, double opacity) {
  const auto thin = [opacity](Color& color) {
    color = style::with_alpha(color, opacity * color.alpha / 255);
  };
  std::visit(
      [&](auto& one) {
        if constexpr (requires { one.fill; }) {
          thin(one.fill);
          thin(one.outline);
        } else if constexpr (requires { one.color; }) {
          thin(one.color);
        } else if constexpr (requires { one.palette; }) {
          for (Color& color : one.palette) {
            color = style::mix(one.palette.front(), color, opacity);
          }
        }
      },
      shape);
  return shape;
}

void add_fading_search(canvas::Picture& picture, canvas::Picture searched, canvas::Picture bare,
                       double share) {
  const canvas::Tiles* from = first_tiles(searched);
  if (canvas::Tiles* to = first_tiles(bare); from != nullptr && to != nullptr) {
    if (from->pitch != to->pitch || from->tiles.size() != to->tiles.size()) {
      add_all(picture, searched);
      return;
    }
    for (std::size_t i = 0; i < to->tiles.size(); ++i) {
      to->tiles[i] = tile_between(from->tiles[i], to->tiles[i], share);
    }
    searched.items.erase(searched.items.begin());
  }
  for (canvas::Item& item : bare.items) {
    if (std::ranges::find(searched.items, item.shape, &canvas::Item::shape) ==
        searched.items.end()) {
      item.shape = translucent(std::move(item.shape), share);
    }
    picture.items.push_back(std::move(item));
  }
  for (canvas::Item& item : searched.items) {
    item.shape = translucent(std::move(item.shape), 1 - share);
    picture.items.push_back(std::move(item));
  }
}

}  // namespace pathreel::paint
