#include "canvas/raster/layer.hpp"

#include "canvas/text/text_engine.hpp"

namespace pathreel::canvas {
namespace {

Rect clip_of(const Item& item, const Rect& frame) {
  return intersection(item.clip.value_or(frame), frame);
}

/// Adds what lies in `area` but not in `spared`.
void damage_outside(const Rect& area, const Rect& spared, DamageMap& damage) {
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

std::vector<MaskStamp> stamps_of(const Shape& shape, DrawTarget& target) {
  if (const auto* box = std::get_if<Box>(&shape)) {
    return target.stamp_maker.stamps(*box);
  }
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    return target.stamp_maker.stamps(*circle, target.frame);
  }
  if (const auto* polygon = std::get_if<Polygon>(&shape)) {
    return StampMaker::stamps(*polygon, target.frame);
  }
  return target.typesetter.engine().stamps(std::get<Text>(shape));
}

}  // namespace

Layer::Layer(const Item& item, DrawTarget& target) : clip_(clip_of(item, target.frame)) {
  prepare(item.shape, target);
  damage_all(target.damage);
}

void Layer::prepare(const Shape& shape, DrawTarget& target) {
  if (const auto* lines = std::get_if<Lines>(&shape)) {
    bounds_ = prepared_.emplace<LineRasteriser>(*lines, target.frame).bounds();
  } else if (const auto* tiles = std::get_if<Tiles>(&shape)) {
    bounds_ = tiles_bounds(*tiles);
    prepared_.emplace<TileRasteriser>(*tiles, target.stamp_maker);
  } else if (const auto* segments = std::get_if<Segments>(&shape)) {
    bounds_ = prepared_.emplace<SegmentRasteriser>(*segments, target.frame).bounds();
  } else if (const auto* image = std::get_if<Image>(&shape)) {
    bounds_ = prepared_.emplace<Sprite>(*image, target.frame).bounds();
  } else {
    for (const MaskStamp& stamp :
         prepared_.emplace<std::vector<MaskStamp>>(stamps_of(shape, target))) {
      bounds_ = hull(bounds_, stamp.rect);
    }
  }
}

bool Layer::follow_shape(const Shape& before, const Shape& after, DrawTarget& target) {
  if (before.index() != after.index()) {
    return false;
  }
  if (const auto* tiles = std::get_if<Tiles>(&after)) {
    const auto& old = std::get<Tiles>(before);
    if (!same_geometry(old, *tiles)) {
      return false;
    }
    damage_changed_tiles(old, *tiles, clip_, target.damage);
    return true;
  }
  if (const auto* segments = std::get_if<Segments>(&after)) {
    const auto& old = std::get<Segments>(before);
    if (old.pieces != segments->pieces || old.palette != segments->palette) {
      return false;
    }
    damage_changed_shades(old, *segments, clip_, target.damage);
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
  const LineRasteriser was = std::move(std::get<LineRasteriser>(prepared_));
  prepare(after, target);
  std::get<LineRasteriser>(prepared_).damage_changes(was, clip_, target.damage);
  return true;
}

bool Layer::follow(const Item& before, const Item& after, DrawTarget& target) {
  // First the change of shape is found within the old clip, and then the change of clip.
  if (!follow_shape(before.shape, after.shape, target)) {
    return false;
  }
  if (const Rect clip = clip_of(after, target.frame); clip != clip_) {
    damage_outside(intersection(bounds_, clip), clip_, target.damage);
    damage_outside(intersection(bounds_, clip_), clip, target.damage);
    clip_ = clip;
  }
  return true;
}

void Layer::damage_all(DamageMap& damage) const {
  if (const auto* stroke = std::get_if<LineRasteriser>(&prepared_)) {
    stroke->damage_all(clip_, damage);
  } else {
    damage.add(intersection(bounds_, clip_));
  }
}

void Layer::draw(const Item& item, DrawTarget& target) {
  const DamageMap& damage = target.damage;
  Pixels& pixels = target.pixels;
  const Rect shown = intersection(bounds_, clip_);
  if (const auto* stroke = std::get_if<LineRasteriser>(&prepared_)) {
    stroke->draw(shown, damage, target.scratch, pixels);
  } else if (auto* lattice = std::get_if<TileRasteriser>(&prepared_)) {
    const auto& tiles = std::get<Tiles>(item.shape);
    damage.for_each(shown, [&](const Rect& area) { lattice->draw(tiles, area, pixels); });
  } else if (const auto* strokes = std::get_if<SegmentRasteriser>(&prepared_)) {
    const auto& segments = std::get<Segments>(item.shape);
    damage.for_each(shown, [&](const Rect& area) { strokes->draw(segments, area, pixels); });
  } else if (const auto* sprite = std::get_if<Sprite>(&prepared_)) {
    damage.for_each(shown, [&](const Rect& area) { sprite->draw(area, pixels); });
  } else if (damage.touches(shown)) {
    for (const MaskStamp& stamp : std::get<std::vector<MaskStamp>>(prepared_)) {
      damage.for_each(intersection(stamp.rect, shown), [&](const Rect& area) {
        pixels.press(*stamp.mask, stamp.rect, stamp.color, area);
      });
    }
  }
}

}  // namespace pathreel::canvas
