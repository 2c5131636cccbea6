#include "canvas/vector_file.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib.h>

#include <algorithm>
#include <bit>
#include <map>
#include <new>
#include <span>
#include <tuple>

#include "base/interrupt.hpp"
#include "canvas/cairo.hpp"
#include "canvas/images/image_reader.hpp"
#include "canvas/raster/line_rasteriser.hpp"
#include "canvas/raster/sprite.hpp"
#include "canvas/raster/tile_rasteriser.hpp"
#include "canvas/text/pango_text.hpp"
#include "canvas/text/text_engine.hpp"

namespace pathreel::canvas {
namespace {

/// Long paths are cut up, because XML readers refuse an attribute of many megabytes.
constexpr std::size_t squares_per_path = 2000;

bool all_in_range(const std::vector<Vec>& points) {
  return std::all_of(points.begin(), points.end(), [](Vec point) { return in_range(point); });
}

Color made_opaque(Color color) { return {color.red, color.green, color.blue, 255}; }

struct VectorPen {
  cairo_t* cairo;
  Typesetter::Engine& engine;
  Rect clip;

  /// False if the colour would draw nothing.
  [[nodiscard]] bool use(Color color) const {
    cairo_set_source_rgba(cairo, color.red / 255.0, color.green / 255.0, color.blue / 255.0,
                          color.alpha / 255.0);
    return color.alpha != 0;
  }

  [[nodiscard]] bool use(Color color, double width) const {
    return width > 0 && in_range(width) && use(color);
  }

  void operator()(const Box& box) const {
    if (box.rect.empty()) {
      return;
    }
    if (use(box.fill)) {
      add_box(cairo, box.rect, box.radius);
      cairo_fill(cairo);
    }
    if (use(box.outline, box.outline_width)) {
      add_box_outline(cairo, box.rect, box.radius, box.outline_width);
      cairo_fill(cairo);
    }
  }

  void operator()(const Circle& circle) const {
    if (!in_range(circle.centre) || !in_range(circle.radius) || circle.radius <= 0) {
      return;
    }
    if (use(circle.fill)) {
      add_circle(cairo, circle.centre, circle.radius);
      cairo_fill(cairo);
    }
    if (use(circle.outline, circle.outline_width)) {
      add_circle_outline(cairo, circle.centre, circle.radius, circle.outline_width);
      cairo_fill(cairo);
    }
  }

  void operator()(const Lines& lines) const {
    if (!use(lines.color, lines.width)) {
      return;
    }
    if (const auto pattern = dash_pattern(lines); pattern[1] > 0) {
      cairo_set_dash(cairo, pattern.data(), 2, 0);
    }
    for (const std::vector<Vec>& points : lines.strokes) {
      if (all_in_range(points)) {
        add_polyline(cairo, points);
      }
    }
    stroke_round(cairo, lines.width);
  }

  void operator()(const Polygon& polygon) const {
    if (!all_in_range(polygon.corners)) {
      return;
    }
    add_polyline(cairo, polygon.corners);
    cairo_close_path(cairo);
    if (use(polygon.fill)) {
      cairo_fill_preserve(cairo);
    }
    if (use(polygon.outline, polygon.outline_width)) {
      stroke_round(cairo, polygon.outline_width);
    }
  }

  void operator()(const Text& text) const {
    if (!use(text.color)) {
      return;
    }
    const auto shaped = engine.shape(text.text, text.font, text.wrap, text.spans);
    const auto layout = engine.lay_out(text.text, text.font, text.wrap, text.spans);
    if (!text.tints.empty()) {
      add_tints(layout.get(), text);
    }
    for (int i = 0; i < std::ssize(shaped->lines); ++i) {
      const Point origin = engine.line_origin(text, i, shaped->lines[i].width);
      cairo_move_to(cairo, origin.x, origin.y);
      pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout.get(), i));
    }
  }

  /// Fills one part of every square that shows, with a path for each colour.
  template <typename AddPart>
  void fill_parts(const Tiles& tiles, Color Tile::*part, bool join, AddPart add_part) const {
    std::map<std::uint32_t, std::vector<std::pair<Rect, const Tile*>>> by_color;
    const Tile* tile = tiles.tiles.data();
    for (int row = 0; row < tiles.rows; ++row) {
      for (int column = 0; column < tiles.columns; ++column, ++tile) {
        const Rect square = tile_rect(tiles, column, row);
        if ((tile->*part).alpha == 0 || intersection(square, clip).empty()) {
          continue;
        }
        auto& squares = by_color[std::bit_cast<std::uint32_t>(tile->*part)];
        if (join && !squares.empty() && squares.back().first.y == square.y &&
            squares.back().first.right() == square.x) {
          squares.back().first.width += square.width;
        } else {
          squares.emplace_back(square, tile);
        }
      }
    }
    for (const auto& [color, squares] : by_color) {
      check_interrupt();
      static_cast<void>(use(std::bit_cast<Color>(color)));
      for (std::size_t i = 0; i < squares.size(); ++i) {
        add_part(squares[i].first, *squares[i].second);
        if ((i + 1) % squares_per_path == 0 || i + 1 == squares.size()) {
          cairo_fill(cairo);
        }
      }
    }
  }

  void operator()(const Tiles& tiles) const {
    const Rect bounds = tiles_bounds(tiles);
    if (bounds.empty()) {
      return;
    }
    (*this)(Box{bounds, made_opaque(tiles.ground)});
    if (tiles.gap <= 0 && !(tiles.radius > 0)) {
      // A viewer lets the ground through where squares meet between its pixels. Larger squares lie
      // below them, so that a neighbour's colour shows instead.
      fill_parts(tiles, &Tile::fill, true, [&](const Rect& square, const Tile&) {
        add_box(cairo, intersection(square.inset(-1, -1), bounds), 0);
      });
    }
    fill_parts(tiles, &Tile::fill, !(tiles.radius > 0),
               [&](const Rect& square, const Tile&) { add_box(cairo, square, tiles.radius); });
    if (tiles.outline_width > 0) {
      fill_parts(tiles, &Tile::outline, false, [&](const Rect& square, const Tile&) {
        add_box_outline(cairo, square, tiles.radius, tiles.outline_width);
      });
    }
    fill_parts(tiles, &Tile::dot, false, [&](const Rect& square, const Tile& tile) {
      if (tile.dot_size != 0) {
        add_circle(cairo, {square.x + square.width / 2.0, square.y + square.height / 2.0},
                   tile.dot_size / 2.0);
      }
    });
  }

  void operator()(const Segments& segments) const {
    // Pieces that go on from each other in one colour and width become one polyline.
    std::map<std::tuple<bool, double, std::uint8_t>, std::vector<std::vector<Vec>>> by_look;
    for (std::size_t i = 0; i < segments.shades.size(); ++i) {
      const Segment& piece = (*segments.pieces)[i];
      auto& strokes = by_look[{segments.shades[i] != 0, piece.width, segments.shades[i]}];
      if (strokes.empty() || strokes.back().back() != piece.from) {
        strokes.push_back({piece.from});
      }
      strokes.back().push_back(piece.to);
    }
    for (const auto& [look, strokes] : by_look) {
      check_interrupt();
      const auto [shaded, width, shade] = look;
      for (std::size_t first = 0; first < strokes.size(); first += squares_per_path) {
        const auto some =
            std::span(strokes).subspan(first, std::min(squares_per_path, strokes.size() - first));
        (*this)(Lines{{some.begin(), some.end()}, segments.palette[shade], width});
      }
    }
  }

  void operator()(const Image& image) const {
    paint_fitted(cairo, read_image_file(image.file).get(), image.rect);
  }
};

/// Draws a picture as Cairo's own paths and text, a unit to a pixel.
void draw_page(cairo_t* cairo, const Picture& picture, const Rect& page, Typesetter& typesetter) {
  if (!picture.transparent) {
    VectorPen{cairo, typesetter.engine(), page}(Box{page, made_opaque(picture.background)});
  }
  for (const Item& item : picture.items) {
    const Rect clip = intersection(item.clip.value_or(page), page);
    if (clip.empty()) {
      continue;
    }
    cairo_save(cairo);
    if (clip != page) {
      add_box(cairo, clip, 0);
      cairo_clip(cairo);
    }
    std::visit(VectorPen{cairo, typesetter.engine(), clip}, item.shape);
    cairo_new_path(cairo);
    cairo_restore(cairo);
  }
}

cairo_status_t append_bytes(void* bytes, const unsigned char* data, unsigned int length) {
  try {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

Rect window_of(const Picture& picture, const PageSetup& setup) {
  return setup.window.value_or(Rect{0, 0, picture.size.width, picture.size.height});
}

Vec page_size(const Picture& picture, const PageSetup& setup) {
  const Vec scale = setup.points_per_pixel.value_or(Vec{1, 1});
  const Rect window = window_of(picture, setup);
  return {window.width * scale.x, window.height * scale.y};
}

void add_page(cairo_surface_t* surface, const Picture& picture, const PageSetup& setup,
              Typesetter& typesetter) {
  const CairoContext cairo(cairo_create(surface));
  const Vec scale = setup.points_per_pixel.value_or(Vec{1, 1});
  const Rect window = window_of(picture, setup);
  cairo_scale(cairo.get(), scale.x, scale.y);
  cairo_translate(cairo.get(), -window.x, -window.y);
  draw_page(cairo.get(), picture, window, typesetter);
  cairo_show_page(cairo.get());
  check_cairo(cairo_status(cairo.get()));
}

void finish(cairo_surface_t* surface) {
  cairo_surface_finish(surface);
  check_cairo(cairo_surface_status(surface));
}

/// Cairo numbers surfaces across the whole process, which would let earlier work change the bytes.
std::string renumber(const std::string& svg, const std::string& stem) {
  std::map<std::string, std::size_t> numbers;
  std::string result;
  std::size_t done = 0;
  for (auto at = svg.find(stem); at != std::string::npos; at = svg.find(stem, at + 1)) {
    const std::size_t digits = at + stem.size();
    const std::size_t end = svg.find_first_not_of("0123456789", digits);
    if (end != digits && svg[end] == '"' && (svg[at - 1] == '"' || svg[at - 1] == '#')) {
      const auto entry = numbers.emplace(svg.substr(digits, end - digits), numbers.size()).first;
      result.append(svg, done, digits - done).append(std::to_string(entry->second));
      done = end;
    }
  }
  return result.append(svg, done);
}

}  // namespace

std::string to_svg(const Picture& picture, Typesetter& typesetter, const PageSetup& setup) {
  std::string svg;
  {
    const Vec size = page_size(picture, setup);
    const CairoSurface surface(
        cairo_svg_surface_create_for_stream(append_bytes, &svg, size.x, size.y));
    check_cairo(cairo_surface_status(surface.get()));
    cairo_svg_surface_set_document_unit(
        surface.get(), setup.points_per_pixel ? CAIRO_SVG_UNIT_PT : CAIRO_SVG_UNIT_PX);
    add_page(surface.get(), picture, setup, typesetter);
    finish(surface.get());
  }
  for (const char* stem : {"surface", "image", "source-"}) {
    svg = renumber(svg, stem);
  }
  return svg;
}

std::string to_pdf(std::span<const Picture> pages, const PageSetup& setup, const std::string& title,
                   Typesetter& typesetter) {
  std::string pdf;
  {
    const CairoSurface surface(cairo_pdf_surface_create_for_stream(append_bytes, &pdf, 1, 1));
    check_cairo(cairo_surface_status(surface.get()));
    // Cairo leaves out a date that it cannot parse.
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "pathreel");
    if (!title.empty()) {
      // One stray byte would make Cairo give up the whole file.
      const Handle<gchar, g_free> valid(g_utf8_make_valid(title.data(), std::ssize(title)));
      cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, valid.get());
    }
    for (const Picture& page : pages) {
      check_interrupt();
      const Vec size = page_size(page, setup);
      cairo_pdf_surface_set_size(surface.get(), size.x, size.y);
      add_page(surface.get(), page, setup, typesetter);
    }
    finish(surface.get());
  }
  return pdf;
}

}  // namespace pathreel::canvas
