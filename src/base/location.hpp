#pragma once

#include <memory>
#include <string>

namespace pathreel {

/// A text that the user wrote, kept so that an error can quote its line.
struct Source {
  std::string name;  ///< As the user would type it: a path, or `--set`.
  std::string text;  ///< UTF-8 with `\n` line ends.
};

/// A place in a source. Lines and columns count from 1, columns in characters; 0 is unknown.
struct Location {
  std::shared_ptr<const Source> source;
  int line = 0;
  int column = 0;
};

}  // namespace pathreel
