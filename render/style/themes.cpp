#include <array>
#include <initializer_list>

#include "style/theme.hpp"

namespace pathreel::style {
namespace {

std::vector<Color> colors(std::initializer_list<std::uint32_t> hexes) {
  std::vector<Color> result;
  for (const std::uint32_t hex : hexes) {
    result.push_back(rgb(hex));
  }
  return result;
}

Theme dark_theme() {
  return {
      .background = rgb(0x0d1017),
      .panel = rgb(0x171c26),
      .raised = rgb(0x283040),
      .text = rgb(0xf0f3f6),
      .muted = rgb(0x9da8bb),
      .good = rgb(0x4be0a0),
      .warning = rgb(0xffb84d),
      .bad = rgb(0xff8585),
      .grid = rgb(0x0d1017),
      .wall = rgb(0x545e76),
      .floor = rgb(0x293040),
      .mud = rgb(0x7d5a36),
      .water = rgb(0x1f5596),
      .coin = rgb(0xffc233),
      .frontier = rgb(0xffffff),
      .backward = rgb(0xffa033),
      .current = rgb(0xff4747),
      .path = rgb(0xffe347),
      .casing = rgb(0x0d1017),
      .marker = rgb(0xffffff),
      .guard = rgb(0xff7a45),
      .highlight = rgb(0xffe347),
      .gradient = colors({0x27c985, 0x1cb0c4, 0x4688ea, 0x9668e6, 0xe85fae}),
      .series =
          colors({0x56b4e9, 0xf0a500, 0xc792ea, 0x3ddc97, 0xff7b72, 0xf0e442, 0xff9bd2, 0x8c9eff,
                  0x4de1e1, 0xb5d96b, 0xd9a679, 0xd5dbe5, 0x2fa89a, 0xe066c4, 0xff8f40, 0x8f9bb0}),
  };
}

Theme light_theme() {
  return {
      .background = rgb(0xf1f3f6),
      .panel = rgb(0xffffff),
      .raised = rgb(0xe2e6ed),
      .text = rgb(0x151a23),
      .muted = rgb(0x535e70),
      .good = rgb(0x0a6e45),
      .warning = rgb(0x8f4d00),
      .bad = rgb(0xb82323),
      .grid = rgb(0xffffff),
      .wall = rgb(0x434c5e),
      .floor = rgb(0xe3e7ee),
      .mud = rgb(0xc9a274),
      .water = rgb(0x8ab8ea),
      .coin = rgb(0xffb800),
      .frontier = rgb(0x0f1420),
      .backward = rgb(0xd96500),
      .current = rgb(0xe02828),
      .path = rgb(0xffdd1f),
      .casing = rgb(0x151a23),
      .marker = rgb(0xffffff),
      .guard = rgb(0xe8590c),
      .highlight = rgb(0xd6007a),
      .gradient = colors({0x52d69b, 0x4cc6d8, 0x74a7f5, 0xb08df0, 0xf583c0}),
      .series =
          colors({0x1474c4, 0xc97400, 0x8a4fd1, 0x0f9460, 0xd6403a, 0x8c8200, 0xcc4699, 0x4553c9,
                  0x008f9c, 0x5a8a1a, 0x96602e, 0x3a4354, 0x0b635b, 0x8f1f78, 0xe35c14, 0x778399}),
  };
}

Theme parchment_theme() {
  return {
      .background = rgb(0xeadcbb),
      .panel = rgb(0xf5ecd5),
      .raised = rgb(0xe0d0aa),
      .text = rgb(0x33230f),
      .muted = rgb(0x644f33),
      .good = rgb(0x355a1d),
      .warning = rgb(0x7d4200),
      .bad = rgb(0x94241a),
      .grid = rgb(0xf5ecd5),
      .wall = rgb(0x66503a),
      .floor = rgb(0xe4d5b0),
      .mud = rgb(0xb08d5c),
      .water = rgb(0x8bacb5),
      .coin = rgb(0xe8b020),
      .frontier = rgb(0x24170a),
      .backward = rgb(0x1f5d8a),
      .current = rgb(0xb5281c),
      .path = rgb(0xffb81f),
      .casing = rgb(0x33230f),
      .marker = rgb(0xfffaf0),
      .guard = rgb(0xa63d1e),
      .highlight = rgb(0x1f5d8a),
      .gradient = colors({0x8fb27c, 0xb5b56a, 0xd4a95e, 0xcf8a63, 0xb87f92}),
      .series =
          colors({0x2f668c, 0xa8650a, 0x7a4a8c, 0x47752e, 0xa83828, 0x7d7314, 0xa84a72, 0x45498f,
                  0x22787a, 0x6b7f3a, 0x7a4f28, 0x3d352b, 0x1f5445, 0x6e2450, 0xbd5726, 0x756e63}),
  };
}

/// Okabe and Ito's colours, and a gradient that runs along blue and yellow and in lightness.
Theme colorblind_theme() {
  Theme theme = dark_theme();
  theme.good = rgb(0x6cc3f5);
  theme.warning = rgb(0xf0e442);
  theme.bad = rgb(0xff9955);
  theme.backward = rgb(0xf0e442);
  theme.current = rgb(0xf2660d);
  theme.path = rgb(0xfff04d);
  theme.guard = rgb(0xe69f00);
  theme.gradient = colors({0x2f62d9, 0x4a8fdb, 0x86abc4, 0xb8b08f, 0xd6ac4a});
  const std::vector<Color> first =
      colors({0x56b4e9, 0xe69f00, 0xf0f3f6, 0xcc79a7, 0x00b386, 0xf0e442, 0xf2660d, 0x5c7cfa});
  const std::vector<Color> rest =
      colors({0xb3e0ff, 0xffd699, 0x8f9bb0, 0xf5c2e0, 0x8cebd0, 0xa8a03a, 0xb3805c, 0xb0a3ff});
  theme.series = first;
  theme.series.insert(theme.series.end(), rest.begin(), rest.end());
  return theme;
}

/// Greys on white: everything survives a monochrome printer.
Theme print_theme() {
  return {
      .background = rgb(0xffffff),
      .panel = rgb(0xf7f7f7),
      .raised = rgb(0xe0e0e0),
      .text = rgb(0x000000),
      .muted = rgb(0x4d4d4d),
      .good = rgb(0x000000),
      .warning = rgb(0x404040),
      .bad = rgb(0x404040),
      .grid = rgb(0xe6e6e6),
      .wall = rgb(0x4d4d4d),
      .floor = rgb(0xffffff),
      .mud = rgb(0xb8b8b8),
      .water = rgb(0x858585),
      .coin = rgb(0xffffff),
      .frontier = rgb(0x000000),
      .backward = rgb(0x707070),
      .current = rgb(0x000000),
      .path = rgb(0xffffff),
      .casing = rgb(0x000000),
      .marker = rgb(0xffffff),
      .guard = rgb(0x707070),
      .highlight = rgb(0x000000),
      .gradient = colors({0xcccccc, 0x999999}),
      .series =
          colors({0x000000, 0x8c8c8c, 0x474747, 0x6b6b6b, 0x242424, 0x7d7d7d, 0x383838, 0x595959,
                  0x080808, 0x878787, 0x4d4d4d, 0x707070, 0x292929, 0x787878, 0x333333, 0x5e5e5e}),
      .shaped_marks = true,
  };
}

}  // namespace

std::span<const ThemeInfo> themes() {
  static constexpr std::array<ThemeInfo, 5> table{{
      {"dark", "Bright cells on near black, for screens", dark_theme},
      {"light", "For bright rooms and light pages", light_theme},
      {"parchment", "A medieval city in muted earth tones", parchment_theme},
      {"colorblind", "Dark, in colours that need no sense of red and green", colorblind_theme},
      {"print", "Greys on white, for a monochrome printer", print_theme},
  }};
  return table;
}

}  // namespace pathreel::style
