#pragma once

#include <string>

#include "base/geometry.hpp"
#include "storyboard/look.hpp"

namespace pathreel::words {

/// While it lives, this thread names cells as a scene's look asks. Without one they are (x, y).
class CellNamesScope {
 public:
  explicit CellNamesScope(const story::Look& look);
  ~CellNamesScope();
  CellNamesScope(const CellNamesScope&) = delete;
  CellNamesScope& operator=(const CellNamesScope&) = delete;

 private:
  story::CellNames outer_;
};

bool cells_have_letters();

/// With letters, columns run from A to Z and on from AA, and rows count from 1.
std::string column_name(story::CellNames names, int x);
std::string row_name(story::CellNames names, int y);
/// "C4" for (2, 3).
std::string lettered_name(Point cell);

}  // namespace pathreel::words
