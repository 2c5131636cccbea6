#include <gmock/gmock.h>

#include <random>

#include "canvas/rasteriser.hpp"
#include "canvas/specimen.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"

namespace pathreel::canvas {
namespace {

/// Makes pictures that change at random, in the ways that painters' do and in others.
class Doodler {
 public:
  Doodler(unsigned seed, std::filesystem::path image) : random_(seed), image_(std::move(image)) {}

  void change(Picture& picture) {
    auto& items = picture.items;
    const int count = static_cast<int>(items.size());
    const int choice = count < 6 ? 0 : below(20);
    if (choice < 2) {
      const auto place = items.begin() + below(count + 1);
      items.insert(place, choice == 1 ? Item(items[below(count)]) : Item{shape(), clip()});
    } else if (choice < 4) {
      items.erase(items.begin() + below(count));
    } else if (choice == 4) {
      std::swap(items[below(count)], items[below(count)]);
    } else if (choice < 8) {
      items[below(count)].clip = clip();
    } else if (choice == 8 && below(8) == 0) {
      picture.background = color();
      picture.size.width += below(2);
    } else {
      std::visit([this](auto& one) { alter(one); }, items[below(count)].shape);
    }
  }

 private:
  int below(int limit) { return static_cast<int>(random_() % limit); }
  double length(int limit) { return below(limit * 7) / 7.0; }
  Vec place() { return {length(130) - 15, length(100) - 15}; }
  Point pixel() { return {below(110) - 15, below(80) - 15}; }
  Rect rect() { return {below(110) - 15, below(80) - 15, below(70) - 3, below(70) - 3}; }
  std::optional<Rect> clip() { return below(2) == 0 ? std::nullopt : std::optional(rect()); }
  Tile tile() {
    return {color(), color(), color(), static_cast<std::uint8_t>(below(3) * below(9))};
  }

  Color color() {
    constexpr std::array<std::uint8_t, 4> alphas{0, 110, 255, 255};
    Color color = rgb(random_());
    color.alpha = alphas[below(4)];
    return color;
  }

  Shape shape() {
    switch (below(10)) {
      case 0:
        return Box{rect(), color(), length(12), color(), length(5)};
      case 1:
        return Circle{place(), length(30), color(), color(), length(5)};
      case 2:
        return Polygon{{place(), place(), place(), place()}, color(), color(), length(5)};
      case 3:
        return Text{"Åjax 10 שלום", pixel(),       {10 + below(2) * 9},
                    color(),        Align::centre, below(80)};
      case 4:
        return Image{image_, rect()};
      case 7:
        return streets();
      case 5:
      case 6:
        return lattice();
      default:
        return Lines{{{place(), place(), place()}}, color(), length(7), below(3) == 0 ? 5.0 : 0.0};
    }
  }

  Segments streets() {
    std::vector<Segment> pieces(1 + below(100));
    for (Segment& piece : pieces) {
      piece = {place(), {}, length(5)};
      piece.to = {piece.from.x + length(12) - 6, piece.from.y + length(12) - 6};
    }
    return {std::make_shared<const std::vector<Segment>>(pieces),
            std::vector<std::uint8_t>(pieces.size()),
            {rgb(random_()), rgb(random_()), rgb(random_())}};
  }

  Tiles lattice() {
    Tiles tiles{pixel(),
                1 + below(20),
                1 + below(9),
                1 + below(2) * below(14),
                below(2) * below(4),
                below(2) * length(5),
                below(3),
                color()};
    while (std::ssize(tiles.tiles) < tiles.columns * tiles.rows) {
      tiles.tiles.push_back(below(2) == 0 ? tile() : Tile{rgb(random_())});
    }
    return tiles;
  }

  void alter(Box& box) { box.radius = length(12); }
  void alter(Circle& circle) { circle.outline_width = length(5); }
  void alter(Polygon& polygon) { polygon.corners[1] = place(); }
  void alter(Text& text) { text.font.mono = !text.font.mono; }
  void alter(Image& image) { image.rect.width += 3; }

  void alter(Segments& segments) {
    segments.shades[below(static_cast<int>(segments.shades.size()))] =
        static_cast<std::uint8_t>(below(3));
    segments.palette[0] = below(12) == 0 ? rgb(random_()) : segments.palette[0];
  }

  void alter(Tiles& tiles) {
    tiles.tiles[below(tiles.columns * tiles.rows)] = tile();
    tiles.gap += below(12) == 0 ? 1 : 0;
    tiles.ground = below(12) == 0 ? color() : tiles.ground;
  }

  void alter(Lines& lines) {
    auto& points = lines.strokes[below(static_cast<int>(lines.strokes.size()))];
    const int size = static_cast<int>(points.size());
    const int choice = below(6);
    if (choice == 0 && size > 0) {
      points.erase(points.begin() + below(size));
    } else if (choice == 1) {
      lines.strokes.push_back({place(), place()});
      std::swap(lines.strokes.front(), lines.strokes.back());
    } else if (choice == 2) {
      lines.dash = length(2) * 5;
    } else {
      const auto at = points.begin() + below(size + 1);
      points.insert(at, place());
    }
  }

  std::mt19937 random_;
  std::filesystem::path image_;
};

int area_of(std::span<const Rect> rects) {
  int area = 0;
  for (const Rect& rect : rects) {
    area += rect.width * rect.height;
  }
  return area;
}

/// Copies only what the frame says is damaged, as an encoder does.
void copy_damage(const Frame& frame, test::Bitmap& copy) {
  if (copy.size != frame.size) {
    copy = {frame.size, std::vector<std::uint32_t>(frame.pixels.size())};
  }
  for (const Rect& rect : frame.damage) {
    for (int y = rect.y; y < rect.bottom(); ++y) {
      const int start = y * frame.size.width + rect.x;
      std::copy_n(&frame.pixels[start], rect.width, &copy.pixels[start]);
    }
  }
}

class Redraw : public testing::Test {
 protected:
  /// How many pixels are drawn again to go from the picture before to this one.
  int cost() {
    const Frame frame = rasteriser.draw(picture);
    EXPECT_TRUE(test::copy_of(frame) == test::rasterise(picture, type));
    return area_of(frame.damage);
  }

  Typesetter type;
  Rasteriser rasteriser{type};
  Picture picture{{640, 400}, rgb(0x101010), test::specimen().items};
};

TEST_F(Redraw, APartlyRedrawnFrameEqualsAFreshOne) {
  const test::TempDir folder;
  test::save_png({{9, 7}, rgb(0x884422), {{Circle{{4, 4}, 3, rgb(0xFFFFFF)}}}}, type,
                 folder / "logo.png");
  test::Bitmap copy;
  for (unsigned seed = 1; seed <= 30; ++seed) {
    Doodler doodler(seed, folder / "logo.png");
    picture = {{99, 69}, rgb(0x202020)};
    for (unsigned step = 0; step < 80; ++step) {
      for (unsigned changes = 0; changes <= step % 3; ++changes) {
        doodler.change(picture);
      }
      const Frame frame = rasteriser.draw(picture);
      copy_damage(frame, copy);
      const test::Bitmap fresh = test::rasterise(picture, type);
      ASSERT_TRUE(test::copy_of(frame) == fresh) << "seed " << seed << ", step " << step;
      ASSERT_TRUE(copy == fresh) << "damage at seed " << seed << ", step " << step;
    }
  }
}

TEST_F(Redraw, TheFirstFrameIsAllDamageAndItsRepeatNone) {
  EXPECT_EQ(cost(), 640 * 400);
  EXPECT_EQ(cost(), 0);
}

TEST_F(Redraw, AnInsertedOrRemovedItemCostsOnlyItself) {
  cost();
  picture.items.insert(picture.items.begin() + 1, {Box{{400, 304, 16, 8}, rgb(0xFF0000)}});
  EXPECT_EQ(cost(), 16 * 8);
  picture.items.erase(picture.items.begin() + 1);
  EXPECT_EQ(cost(), 16 * 8);
}

TEST_F(Redraw, AChangedTileCostsOnlyItsBlock) {
  for (const int pitch : {1, 8}) {
    const int side = 384 / pitch;
    picture.add(Tiles{.columns = side,
                      .rows = side,
                      .pitch = pitch,
                      .tiles = std::vector<Tile>(side * side, {rgb(0x333333)})});
    cost();
    std::get<Tiles>(picture.items.back().shape).tiles[side * 20 + 3].fill = rgb(0xFF0000);
    EXPECT_EQ(cost(), 8 * 8);
  }
}

TEST_F(Redraw, AGrowingClipCostsOnlyTheStrip) {
  picture.add(Polygon{{{0, 320}, {640, 320}, {320, 400}}, rgb(0x00FF00)}, Rect{0, 0, 200, 400});
  cost();
  picture.items.back().clip->width += 8;
  EXPECT_EQ(cost(), 8 * 80);
}

TEST_F(Redraw, ALongPathCostsOnlyTheStepsThatChanged) {
  std::vector<Vec> snake;
  for (int i = 0; i < 100'000; ++i) {
    const int along = i / 500 % 2 == 0 ? i % 500 : 499 - i % 500;
    snake.push_back({20.5 + along, 0.5 + 2 * std::floor(i / 500.0)});
  }
  picture.add(Lines{{snake}, {255, 255, 0, 200}, 1});
  cost();
  auto& strokes = std::get<Lines>(picture.items.back().shape).strokes;
  strokes[0].insert(strokes[0].begin(), {17.5, 0.5});
  EXPECT_EQ(cost(), 8 * 8);
  strokes[0].pop_back();
  EXPECT_EQ(cost(), 8 * 8);
  // As a tree grows: strokes come in anywhere.
  strokes.push_back({{602, 386}, {605, 389}});
  strokes.insert(strokes.begin(), {{602, 2}, {605, 5}});
  EXPECT_EQ(cost(), 2 * 8 * 8);
}

TEST_F(Redraw, AFailedDrawSpoilsNoLaterOne) {
  cost();
  Picture broken = picture;
  broken.add(Image{"no-such-logo.png", {0, 0, 20, 20}});
  EXPECT_ANY_THROW(rasteriser.draw(broken));
  EXPECT_EQ(cost(), 640 * 400);
}

}  // namespace
}  // namespace pathreel::canvas
