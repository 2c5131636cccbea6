#include "canvas/rasteriser.hpp"

#include <utility>

#include "canvas/raster/item_pairs.hpp"
#include "canvas/raster/layer.hpp"

namespace pathreel::canvas {

struct Rasteriser::State {
  DrawTarget target;
  Picture picture{};
  std::vector<Layer> layers{};  ///< One for each of the picture's items.
  bool whole = false;           ///< False until a draw ends without a throw.

  void start_afresh(Size size) {
    picture.items.clear();
    layers.clear();
    target.frame = {0, 0, size.width, size.height};
    target.pixels = Pixels(size);
    target.damage = DamageMap(size);
    target.scratch.assign(target.pixels.all().size(), 0);
    target.damage.add(target.frame);
  }

  /// Carries the layers over to the next picture, and finds the damage.
  void follow(Picture next) {
    if (next.background != picture.background || next.transparent != picture.transparent) {
      target.damage.add(target.frame);
    }
    const std::vector<int> partners = pair_items(picture.items, next.items);
    std::vector<bool> carried(layers.size());
    std::vector<Layer> next_layers;
    next_layers.reserve(next.items.size());
    for (std::size_t i = 0; i < next.items.size(); ++i) {
      const int old = partners[i];
      if (old != unpaired && layers[old].follow(picture.items[old], next.items[i], target)) {
        carried[old] = true;
        next_layers.push_back(std::move(layers[old]));
      } else {
        next_layers.emplace_back(next.items[i], target);
      }
    }
    for (std::size_t old = 0; old < layers.size(); ++old) {
      if (!carried[old]) {
        layers[old].damage_all(target.damage);
      }
    }
    layers = std::move(next_layers);
    picture = std::move(next);
    target.damage.settle();
  }

  void redraw() {
    if (target.damage.rects().empty()) {
      return;
    }
    for (const Rect& area : target.damage.rects()) {
      target.pixels.fill(area, picture.transparent ? 0 : opaque_pixel(picture.background));
    }
    for (std::size_t i = 0; i < layers.size(); ++i) {
      layers[i].draw(picture.items[i], target);
    }
  }
};

Rasteriser::Rasteriser(Typesetter& typesetter)
    : state_(std::make_unique<State>(State{DrawTarget{typesetter}})) {}

Rasteriser::~Rasteriser() = default;

Frame Rasteriser::draw(Picture picture) {
  if (!std::exchange(state_->whole, false) || picture.size != state_->picture.size) {
    state_->start_afresh(picture.size);
  }
  state_->follow(std::move(picture));
  state_->redraw();
  state_->whole = true;
  return {state_->picture.size, state_->target.pixels.all(), state_->target.damage.rects(),
          state_->picture.transparent};
}

}  // namespace pathreel::canvas
