#include "words/cell_names.hpp"

#include <utility>

namespace pathreel::words {
namespace {

thread_local story::CellNames names_in_use = story::CellNames::xy;

}  // namespace

CellNamesScope::CellNamesScope(const story::Look& look)
    : outer_(std::exchange(names_in_use, look.cell_names)) {}

CellNamesScope::~CellNamesScope() { names_in_use = outer_; }

bool cells_have_letters() { return names_in_use == story::CellNames::letters; }

std::string column_name(story::CellNames names, int x) {
  if (names == story::CellNames::xy) {
    return std::to_string(x);
  }
  std::string letters;
  for (; x >= 0; x = x / 26 - 1) {
    letters.insert(letters.begin(), static_cast<char>('A' + x % 26));
  }
  return letters;
}

std::string row_name(story::CellNames names, int y) {
  return std::to_string(names == story::CellNames::xy ? y : y + 1);
}

std::string lettered_name(Point cell) {
  return column_name(story::CellNames::letters, cell.x) +
         row_name(story::CellNames::letters, cell.y);
}

}  // namespace pathreel::words
