#include "canvas/vector_file.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib.h>

#include <algorithm>
#include <map>
#include <new>

#include "base/interrupt.hpp"
#include "canvas/cairo.hpp"
#include "canvas/vector_page.hpp"

namespace pathreel::canvas {
namespace {

cairo_status_t append_bytes(void* bytes, const unsigned char* data, unsigned int length) {
  try {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

void add_page(cairo_surface_t* surface, const Picture& picture, double scale,
              Typesetter& typesetter) {
  const CairoContext cairo(cairo_create(surface));
  cairo_scale(cairo.get(), scale, scale);
  draw_page(cairo.get(), picture, typesetter);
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

std::string to_svg(const Picture& picture, Typesetter& typesetter) {
  std::string svg;
  {
    const CairoSurface surface(cairo_svg_surface_create_for_stream(
        append_bytes, &svg, picture.size.width, picture.size.height));
    check_cairo(cairo_surface_status(surface.get()));
    cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PX);
    add_page(surface.get(), picture, 1, typesetter);
    finish(surface.get());
  }
  for (const char* stem : {"surface", "image", "source-"}) {
    svg = renumber(svg, stem);
  }
  return svg;
}

std::string to_pdf(std::span<const Picture> pages, double points_per_pixel,
                   const std::string& title, Typesetter& typesetter) {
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
      cairo_pdf_surface_set_size(surface.get(), page.size.width * points_per_pixel,
                                 page.size.height * points_per_pixel);
      add_page(surface.get(), page, points_per_pixel, typesetter);
    }
    finish(surface.get());
  }
  return pdf;
}

}  // namespace pathreel::canvas
