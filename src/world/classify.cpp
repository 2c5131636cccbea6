#include <algorithm>

#include "base/text.hpp"
#include "world/maps/map_file.hpp"
#include "world/world_spec.hpp"

namespace pathreel::world {
namespace {

/// Small numbers with gaps between them. A maze of digits has no gaps.
bool looks_like_tiles(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c == ',' || c == ';'; }, ' ');
  const std::vector<std::string_view> numbers = words(text);
  return !numbers.empty() && std::all_of(numbers.begin(), numbers.end(), [](std::string_view word) {
    return word == "_" || (word.size() <= 3 && parse_integer(word));
  });
}

}  // namespace

FileKind classify_file(const std::filesystem::path& file) {
  const FileHead head = head_of(file);
  if (looks_like_tiles(head.text) && head.extension != ".yaml" && head.extension != ".yml") {
    return FileKind::puzzle;
  }
  return find_map_format(head) != nullptr ? FileKind::map : FileKind::other;
}

}  // namespace pathreel::world
