#include "canvas/layer.hpp"

#include "canvas/text_engine.hpp"

namespace pathreel::canvas {
namespace {

Rect clip_of(const Item& item, const Rect& frame) {
  return intersection(item.clip.value_or(frame), frame);
}

/// Adds what lies in `area` but not in `spared`.
void damage_outside(const Rect& area, const Rect& spared, Damage& damage) {
  const Rect hole = intersection(area, spared);
  if (area.empty() || hole.empty()) {
    damage.add(area);
    return;
  }
  damage.add({area.x, area.y, area.width, hole.y - area.y});
  damage.add({area.x, hole.bottom(), area.width, area.bottom() - hole.bottom()});
  damage.add({area.x, hole.y, hole.x - area.x, hole.height});
  damage.add({hole.right(), hole.y, area.right() - hole.right(), hole.height});
}

std::vector<Stamp> stamps_of(const Shape& shape, Easel& easel) {
  if (const auto* box = std::get_if<Box>(&shape)) {
    return easel.stamp_maker.stamps(*box);
  }
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    return easel.stamp_maker.stamps(*circle, easel.frame);
  }
  if (const auto* polygon = std::get_if<Polygon>(&shape)) {
    return StampMaker::stamps(*polygon, easel.frame);
  }
  return easel.typesetter.engine().stamps(std::get<Text>(shape));
}

}  // namespace

Layer::Layer(const Item& item, Easel& easel) : clip_(clip_of(item, easel.frame)) {
  prepare(item.shape, easel);
  damage_all(easel.damage);
}

void Layer::prepare(const Shape& shape, Easel& easel) {
  if (const auto* lines = std::get_if<Lines>(&shape)) {
    bounds_ = art_.emplace<Stroke>(*lines, easel.frame).bounds();
  } else if (const auto* tiles = std::get_if<Tiles>(&shape)) {
    bounds_ = tiles_bounds(*tiles);
    art_.emplace<Lattice>(*tiles, easel.stamp_maker);
  } else if (const auto* image = std::get_if<Image>(&shape)) {
    bounds_ = art_.emplace<Sprite>(*image, easel.frame).bounds();
  } else {
    for (const Stamp& stamp : art_.emplace<std::vector<Stamp>>(stamps_of(shape, easel))) {
      bounds_ = hull(bounds_, stamp.rect);
    }
  }
}

bool Layer::follow_shape(const Shape& before, const Shape& after, Easel& easel) {
  if (before.index() != after.index()) {
    return false;
  }
  if (const auto* tiles = std::get_if<Tiles>(&after)) {
    const auto& old = std::get<Tiles>(before);
    if (!same_lattice(old, *tiles)) {
      return false;
    }
    damage_changed_tiles(old, *tiles, clip_, easel.damage);
    return true;
  }
  if (before == after) {
    return true;
  }
  const auto* lines = std::get_if<Lines>(&after);
  const auto* old = std::get_if<Lines>(&before);
  if (lines == nullptr || lines->color != old->color || lines->width != old->width) {
    return false;
  }
  const Stroke was = std::move(std::get<Stroke>(art_));
  prepare(after, easel);
  std::get<Stroke>(art_).damage_changes(was, clip_, easel.damage);
  return true;
}

bool Layer::follow(const Item& before, const Item& after, Easel& easel) {
  // The shape changes within the old clip, and then the clip moves over the new shape.
  if (!follow_shape(before.shape, after.shape, easel)) {
    return false;
  }
  if (const Rect clip = clip_of(after, easel.frame); clip != clip_) {
    damage_outside(intersection(bounds_, clip), clip_, easel.damage);
    damage_outside(intersection(bounds_, clip_), clip, easel.damage);
    clip_ = clip;
  }
  return true;
}

void Layer::damage_all(Damage& damage) const {
  if (const auto* stroke = std::get_if<Stroke>(&art_)) {
    stroke->damage_all(clip_, damage);
  } else {
    damage.add(intersection(bounds_, clip_));
  }
}

void Layer::draw(const Item& item, Easel& easel) {
  const Damage& damage = easel.damage;
  Pixels& pixels = easel.pixels;
  const Rect shown = intersection(bounds_, clip_);
  if (const auto* stroke = std::get_if<Stroke>(&art_)) {
    stroke->draw(shown, damage, easel.scratch, pixels);
  } else if (auto* lattice = std::get_if<Lattice>(&art_)) {
    const auto& tiles = std::get<Tiles>(item.shape);
    damage.for_each(shown, [&](const Rect& area) { lattice->draw(tiles, area, pixels); });
  } else if (const auto* sprite = std::get_if<Sprite>(&art_)) {
    damage.for_each(shown, [&](const Rect& area) { sprite->draw(area, pixels); });
  } else if (damage.touches(shown)) {
    for (const Stamp& stamp : std::get<std::vector<Stamp>>(art_)) {
      damage.for_each(intersection(stamp.rect, shown), [&](const Rect& area) {
        pixels.press(*stamp.mask, stamp.rect, stamp.color, area);
      });
    }
  }
}

}  // namespace pathreel::canvas
