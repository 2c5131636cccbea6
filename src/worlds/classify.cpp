#include <algorithm>

#include "base/text.hpp"
#include "worlds/grid/maps/map_file.hpp"
#include "worlds/world_spec.hpp"

namespace pathreel::worlds {
namespace {

/// Small numbers with gaps between them. A maze of digits has no gaps.
bool looks_like_tiles(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c == ',' || c == ';'; }, ' ');
  const std::vector<std::string_view> numbers = split_words(text);
  return !numbers.empty() && std::all_of(numbers.begin(), numbers.end(), [](std::string_view word) {
    return word == "_" || (word.size() <= 3 && parse_integer(word));
  });
}

}  // namespace

FileKind classify_file(const std::filesystem::path& file) {
  const FileHead head = head_of(file);
  const bool map = find_map_format(head) != nullptr;
  const bool named_otherwise =
      (map && head.extension != ".txt") || head.extension == ".yaml" || head.extension == ".yml";
  if (!named_otherwise && looks_like_tiles(head.text)) {
    return FileKind::puzzle;
  }
  return map ? FileKind::map : FileKind::other;
}

}  // namespace pathreel::worlds
