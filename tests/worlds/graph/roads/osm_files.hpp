#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "base/text.hpp"

// Tiny OpenStreetMap files. Their nodes 100 to 199 form a lattice whose points lie 0.001° apart:
// the tens digit counts eastward from 20° E, and the last digit northward from the equator.
namespace pathreel::test {

/// `tags` are as in "highway=primary oneway=yes".
inline std::string osm_tags(std::string_view tags) {
  std::string text;
  for (const std::string_view tag : split_words(tags)) {
    text += fmt::format(R"(<tag k="{}" v="{}"/>)", split(tag, '=')[0], split(tag, '=')[1]);
  }
  return text;
}

inline std::string osm_way(int id, std::string_view nodes,
                           std::string_view tags = "highway=residential") {
  std::string text = fmt::format(R"(<way id="{}">)", id);
  for (const std::string_view node : split_words(nodes)) {
    text += fmt::format(R"(<nd ref="{}"/>)", node);
  }
  return text + osm_tags(tags) + "</way>\n";
}

/// A street along each row and each column of the lattice.
inline std::string osm_blocks() {
  std::string ways;
  for (int line = 0; line < 10; ++line) {
    std::string across;
    std::string up;
    for (int place = 0; place < 10; ++place) {
      across += fmt::format("{} ", 100 + 10 * place + line);
      up += fmt::format("{} ", 100 + 10 * line + place);
    }
    ways += osm_way(1 + line, across) + osm_way(11 + line, up);
  }
  return ways;
}

inline std::string osm_file(const std::string& ways) {
  std::string text = "<?xml version='1.0' encoding='UTF-8'?>\n<osm version=\"0.6\">\n";
  for (int id = 100; id < 200; ++id) {
    text +=
        fmt::format(R"(<node id="{}" lat="0.00{}" lon="20.00{}"/>)", id, id % 10, id / 10 % 10) +
        "\n";
  }
  return text + ways + "</osm>\n";
}

}  // namespace pathreel::test
