#include "canvas/text/fonts.hpp"

#include <fmt/format.h>
#include <fontconfig/fcfreetype.h>

#include <algorithm>
#include <filesystem>
#include <new>
#include <vector>

#include "base/error.hpp"
#include "base/programs/own_program.hpp"
#include "base/text.hpp"

namespace pathreel::canvas {
namespace {

namespace fs = std::filesystem;

using FontSet = Handle<FcFontSet, FcFontSetDestroy>;
using FontPattern = Handle<FcPattern, FcPatternDestroy>;
using FontList = std::vector<FontPattern>;

/// The name that the chosen font goes by, since its own may be a bundled font's or hold a comma.
constexpr const char* chosen_family = "Chosen";

const FcChar8* fc_text(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

std::string property(const FcPattern* font, const char* name) {
  FcChar8* text = nullptr;
  return FcPatternGetString(font, name, 0, &text) == FcResultMatch
             ? reinterpret_cast<const char*>(text)
             : "";
}

/// Glyphs are drawn from their outlines, in one colour, and shaped from OpenType tables.
bool drawable(const FcPattern* font) {
  FcBool color = FcFalse;
  FcBool outline = FcFalse;
  FcPatternGetBool(font, FC_COLOR, 0, &color);
  FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
  const std::string format = property(font, FC_FONTFORMAT);
  return color == FcFalse && outline != FcFalse && (format == "TrueType" || format == "CFF");
}

void append_drawable(FontList& list, const FcFontSet* set) {
  for (int i = 0; set != nullptr && i < set->nfont; ++i) {
    if (drawable(set->fonts[i])) {
      list.emplace_back(FcPatternDuplicate(set->fonts[i]));
    }
  }
}

void append_file(FontList& list, const fs::path& file) {
  const FontSet set(FcFontSetCreate());
  FcFreeTypeQueryAll(fc_text(file.c_str()), -1, nullptr, nullptr, set.get());
  append_drawable(list, set.get());
}

fs::path font_folder() {
  std::error_code error;
  const fs::path home = own_program().parent_path();
  // The build folder, an installation's bin, and a test program's folder.
  for (const fs::path& root : {home, home.parent_path(), home.parent_path().parent_path()}) {
    if (fs::is_directory(root / "share/pathreel/fonts", error)) {
      return root / "share/pathreel/fonts";
    }
  }
  throw WorkError(fmt::format("the fonts are missing from {}; build or install pathreel again",
                              (home.parent_path() / "share/pathreel/fonts").string()));
}

FontList bundled(std::initializer_list<const char*> names) {
  const fs::path folder = font_folder();
  FontList list;
  for (const char* name : names) {
    const std::size_t before = list.size();
    std::error_code error;
    fs::path file = (folder / name).replace_extension(".otf");
    append_file(list, fs::exists(file, error) ? file : file.replace_extension(".ttf"));
    if (list.size() == before) {
      throw WorkError(fmt::format("cannot read the font {} in {}; build or install pathreel again",
                                  name, folder.string()));
    }
  }
  return list;
}

FontList installed() {
  const FontConfig config(FcInitLoadConfigAndFonts());
  FontList list;
  if (config) {
    append_drawable(list, FcConfigGetFonts(config.get(), FcSetSystem));
  }
  // The order settles ties, and must not be that of a folder's entries.
  std::stable_sort(list.begin(), list.end(), [](const auto& a, const auto& b) {
    return property(a.get(), FC_FILE) < property(b.get(), FC_FILE);
  });
  return list;
}

/// Each list is read once, when it is first needed.
const FontList& fonts_of(FontScope scope) {
  if (scope == FontScope::faces) {
    static const FontList faces =
        bundled({"Inter-Regular", "Inter-Medium", "Inter-Bold", PATHREEL_MONO_FONTS});
    return faces;
  }
  if (scope == FontScope::fallback) {
    static const FontList fallback = bundled({"DejaVuSans", "DejaVuSans-Bold", "Inter-Italic",
                                              "Inter-MediumItalic", "Inter-BoldItalic"});
    return fallback;
  }
  static const FontList system = installed();
  return system;
}

FontList family_named(const std::string& name) {
  std::vector<std::string> known;
  for (const FontScope scope : {FontScope::faces, FontScope::fallback, FontScope::system}) {
    FontList family;
    for (const FontPattern& font : fonts_of(scope)) {
      known.push_back(property(font.get(), FC_FAMILY));
      if (lower(known.back()) == lower(name)) {
        family.emplace_back(FcPatternDuplicate(font.get()));
      }
    }
    if (!family.empty()) {
      return family;
    }
  }
  const std::string hint = suggest(name, known);
  throw InputError(fmt::format(
      "no font is called {}; {}", in_quotes(name),
      hint.starts_with("did") ? hint : "name an installed family, or a .ttf or .otf file"));
}

FontList chosen_fonts(const std::string& chosen) {
  const std::string extension = lower(fs::path(chosen).extension().string());
  FontList list;
  if (extension == ".ttf" || extension == ".otf" || extension == ".ttc" ||
      chosen.find('/') != std::string::npos) {
    if (std::error_code error; fs::is_regular_file(chosen, error)) {
      append_file(list, chosen);
    }
    if (list.empty()) {
      throw InputError(fmt::format("cannot read the font '{}'; name a TrueType or OpenType file",
                                   printable(chosen)));
    }
  } else {
    list = family_named(chosen);
  }
  for (const FontPattern& font : list) {
    FcPatternDel(font.get(), FC_FAMILY);
    FcPatternDel(font.get(), FC_FAMILYLANG);
    FcPatternAddString(font.get(), FC_FAMILY, fc_text(chosen_family));
  }
  return list;
}

FontConfig empty_config() {
  FontConfig config(FcConfigCreate());
  if (!config || FcConfigBuildFonts(config.get()) == FcFalse) {
    throw std::bad_alloc();
  }
  return config;
}

void add_fonts(FcConfig* config, const FontList& list) {
  for (const FontPattern& font : list) {
    FcFontSetAdd(FcConfigGetFonts(config, FcSetSystem), FcPatternDuplicate(font.get()));
  }
}

}  // namespace

FontConfig load_fonts(FontScope scope, const std::string& chosen) {
  // Pango and Cairo consult the current configuration, which would otherwise be the user's.
  [[maybe_unused]] static const FcBool detached = FcConfigSetCurrent(empty_config().get());

  FontConfig config = empty_config();
  if (!chosen.empty()) {
    add_fonts(config.get(), chosen_fonts(chosen));
  }
  for (const FontScope nearer : {FontScope::faces, FontScope::fallback, FontScope::system}) {
    if (nearer <= scope) {
      add_fonts(config.get(), fonts_of(nearer));
    }
  }
  return config;
}

const char* font_families(bool mono) {
  return mono ? "JetBrains Mono,DejaVu Sans Mono,Inter,DejaVu Sans"
              : "Chosen,Inter,JetBrains Mono,DejaVu Sans";
}

}  // namespace pathreel::canvas
