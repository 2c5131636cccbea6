#include "canvas/rasteriser.hpp"

#include <utility>

#include "canvas/layer.hpp"
#include "canvas/pairing.hpp"

namespace pathreel::canvas {

struct Rasteriser::State {
  Easel easel;
  Picture picture{};
  std::vector<Layer> layers{};  ///< One for each of the picture's items.
  bool whole = false;           ///< False until a draw ends without a throw.

  void start_afresh(Size size) {
    picture.items.clear();
    layers.clear();
    easel.frame = {0, 0, size.width, size.height};
    easel.pixels = Pixels(size);
    easel.damage = Damage(size);
    easel.scratch.assign(easel.pixels.all().size(), 0);
    easel.damage.add(easel.frame);
  }

  /// Carries the layers over to the next picture, and finds the damage.
  void follow(Picture next) {
    if (next.background != picture.background) {
      easel.damage.add(easel.frame);
    }
    const std::vector<int> partners = pair_items(picture.items, next.items);
    std::vector<bool> carried(layers.size());
    std::vector<Layer> next_layers;
    next_layers.reserve(next.items.size());
    for (std::size_t i = 0; i < next.items.size(); ++i) {
      const int old = partners[i];
      if (old != unpaired && layers[old].follow(picture.items[old], next.items[i], easel)) {
        carried[old] = true;
        next_layers.push_back(std::move(layers[old]));
      } else {
        next_layers.emplace_back(next.items[i], easel);
      }
    }
    for (std::size_t old = 0; old < layers.size(); ++old) {
      if (!carried[old]) {
        layers[old].damage_all(easel.damage);
      }
    }
    layers = std::move(next_layers);
    picture = std::move(next);
    easel.damage.settle();
  }

  void redraw() {
    if (easel.damage.rects().empty()) {
      return;
    }
    for (const Rect& area : easel.damage.rects()) {
      easel.pixels.fill(area, opaque_pixel(picture.background));
    }
    for (std::size_t i = 0; i < layers.size(); ++i) {
      layers[i].draw(picture.items[i], easel);
    }
  }
};

Rasteriser::Rasteriser(Typesetter& typesetter)
    : state_(std::make_unique<State>(State{Easel{typesetter}})) {}

Rasteriser::~Rasteriser() = default;

Frame Rasteriser::draw(Picture picture) {
  if (!std::exchange(state_->whole, false) || picture.size != state_->picture.size) {
    state_->start_afresh(picture.size);
  }
  state_->follow(std::move(picture));
  state_->redraw();
  state_->whole = true;
  return {state_->picture.size, state_->easel.pixels.all(), state_->easel.damage.rects()};
}

}  // namespace pathreel::canvas
