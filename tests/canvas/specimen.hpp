#pragma once

#include "canvas/picture.hpp"

namespace pathreel::test {

/// One of every shape but an image, clipped and translucent ones among them.
inline canvas::Picture specimen() {
  using namespace canvas;
  const Color ink = rgb(0xF0F0F5);
  Picture picture{{320, 200}, rgb(0x0D1017)};
  picture.add(Box{{8, 8, 150, 184}, rgb(0x20283A), 12, rgb(0x667788), 2});
  picture.add(Text{"f < g & h --> é", {16, 14}, {16, Weight::bold}, ink});
  picture.add(
      Text{"wrapped and centred", {83, 40}, {14, Weight::regular, true}, ink, Align::centre, 110});
  picture.add(Circle{{45, 120}, 24, rgb(0xFF4444), ink, 3}, Rect{0, 0, 60, 200});
  picture.add(Polygon{{{90, 100}, {145, 125}, {100, 170}}, {60, 130, 255, 160}, ink, 2});
  Tiles tiles{{168, 8}, 6, 4, 24, 2, 4, 2, rgb(0x000000)};
  for (int i = 0; i < 24; ++i) {
    tiles.tiles.push_back({rgb(0x20C080 + i * 0x080003),
                           i % 5 == 0 ? ink : Color{},
                           {0, 0, 0, 90},
                           static_cast<std::uint8_t>(i % 4 * 4)});
  }
  picture.add(tiles);
  picture.add(Lines{{{{180, 20}, {276, 20}, {228, 92}, {228, 10}}}, {255, 224, 48, 180}, 6});
  picture.add(Lines{{{{170, 130}, {250, 180}, {310, 120}}, {{190, 180}}}, ink, 4, 9});
  return picture;
}

}  // namespace pathreel::test
