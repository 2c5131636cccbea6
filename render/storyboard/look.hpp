#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/color.hpp"

namespace pathreel::story {

enum class Layout : std::uint8_t {
  race,
  explain,
  bare,  ///< The worlds alone, without any surround.
};
enum class ColorBy : std::uint8_t { order, g, h, f };
enum class View : std::uint8_t {
  cells,
  tree,         ///< Each node joined to its parent.
  heat,         ///< How often each run expanded each cell.
  lineup_heat,  ///< One map: how often the whole lineup expanded each cell.
  paths,        ///< One map with every run's path.
};
enum class Walls : std::uint8_t { block, thin };
enum class Carving : std::uint8_t { skip, before, only };
enum class Scale : std::uint8_t { shared, own };
enum class CellNames : std::uint8_t { xy, letters };
/// What `look.hide` can name.
enum class Part : std::uint8_t {
  title,
  subtitle,
  step,
  legend,
  counters,
  verdicts,
  chart,
  comparison,
  pseudocode,
  frontier,
  caption,
  rulers,
};

/// The `look` keys of a scenario.
struct Look {
  std::string theme = "dark";
  Layout layout = Layout::race;
  ColorBy color_by = ColorBy::order;
  View view = View::cells;
  Walls walls = Walls::block;
  Carving carving = Carving::skip;
  CellNames cell_names = CellNames::xy;
  std::optional<Scale> scale;  ///< Empty for shared, unless one run dwarfs another.
  /// The priorities at which lines are drawn. An empty list asks for a few round ones.
  std::optional<std::vector<double>> contours;
  std::optional<bool> search_tree;      ///< Empty for a tree only beside a small graph.
  bool chart = true;                    ///< The frontier chart, where there is room.
  std::map<std::string, Color> colors;  ///< Overrides of the theme, by role.
  std::vector<Color> gradient;          ///< Empty for the theme's.
  std::string font;                     ///< A family or a font file; empty for the default.
  std::string footer;
  std::optional<std::set<Part>> hide;  ///< Empty for the preset's choice.
  double text_scale = 1;
  std::filesystem::path logo;  ///< A PNG or a JPEG; empty for none.
  bool transparent = false;    ///< The background is left out.
  bool crop = false;           ///< A still is trimmed to what it shows.
  bool math = false;           ///< A card has formulas between dollar signs.
  /// What a study plots, by the names in its CSV. Empty for the usual two.
  std::vector<std::string> measures;

  [[nodiscard]] bool hides(Part part) const { return hide && hide->contains(part); }
};

}  // namespace pathreel::story
