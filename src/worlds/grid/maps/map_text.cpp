#include "worlds/grid/maps/map_text.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "worlds/grid/cells.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {
namespace {

/// A symbol that is not in use. It tries the name's initial, then the ASCII letters, then the
/// characters from U+0100 on.
std::string spare_symbol(const Terrain& terrain, const MapLegend& used) {
  const std::string_view letters = "abcdefghijklnopqrstuvxyzABCDEFHIJKLMNOPQRTUVWXYZ";
  std::string wanted = terrain.name.substr(0, 1);
  if (terrain.coin && !wanted.empty() && wanted[0] >= 'a' && wanted[0] <= 'z') {
    wanted[0] = static_cast<char>(wanted[0] - 'a' + 'A');
  }
  for (const char letter : wanted + std::string(letters)) {
    if (letters.find(letter) != std::string_view::npos && !used.contains(std::string(1, letter))) {
      return {letter};
    }
  }
  for (unsigned code = 0x100;; ++code) {
    std::string symbol{static_cast<char>(0xC0U | (code >> 6U)),
                       static_cast<char>(0x80U | (code & 0x3FU))};
    if (!used.contains(symbol)) {
      return symbol;
    }
  }
}

std::vector<std::string> choose_symbols(const Grid& grid, MapLegend& added) {
  MapLegend standard = standard_legend();
  standard.erase(" ");
  std::vector<std::string> symbols;
  for (const Terrain& terrain : grid.terrains) {
    const auto usual = std::find_if(standard.begin(), standard.end(), [&](const auto& entry) {
      return entry.second.terrain == terrain && entry.second.mark == MapEnd::none;
    });
    symbols.push_back(usual != standard.end() ? usual->first : spare_symbol(terrain, added));
    if (usual == standard.end()) {
      added[symbols.back()] = {terrain};
    }
  }
  return symbols;
}

void overlay_path(const Grid& grid, std::span<const trace::Node> path, std::string& overlay) {
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Point from = grid.point(path[i == 0 ? 0 : i - 1]);
    const Point to = grid.point(path[i]);
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    for (int step = 1; step <= steps; ++step) {
      const auto between = [&](int a, int b) {
        return a + static_cast<int>(std::lround(static_cast<double>((b - a) * step) / steps));
      };
      overlay[grid.node({between(from.x, to.x), between(from.y, to.y)})] = '*';
    }
  }
}

}  // namespace

Marks lossless_marks(const Grid& grid) {
  const auto is_plain = [&grid](trace::Node cell) { return grid.terrain(cell) == plain_terrain(); };
  const bool in_reading_order = std::adjacent_find(grid.goals.begin(), grid.goals.end(),
                                                   std::greater_equal{}) == grid.goals.end();
  return {is_plain(grid.start),
          in_reading_order &&
              std::all_of(grid.goals.begin(), grid.goals.end(),
                          [&](trace::Node goal) { return is_plain(goal) && goal != grid.start; })};
}

MapText write_map(const Grid& grid, Marks marks, std::span<const trace::Node> path) {
  std::string overlay(grid.cells.size(), '\0');
  overlay_path(grid, path, overlay);
  for (const trace::Node goal : grid.goals) {
    overlay[goal] = marks.goals ? 'G' : overlay[goal];
  }
  overlay[grid.start] = marks.start ? 'S' : overlay[grid.start];

  MapText text;
  const std::vector<std::string> symbols = choose_symbols(grid, text.legend);
  for (trace::Node cell = 0; cell < grid.cells.size(); ++cell) {
    if (overlay[cell] != '\0') {
      text.rows += overlay[cell];
    } else {
      text.rows += symbols[grid.cells[cell]];
    }
    if (grid.point(cell).x == grid.width - 1) {
      text.rows += '\n';
    }
  }
  return text;
}

}  // namespace pathreel::worlds
