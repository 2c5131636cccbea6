#include "scenario/yaml/bulk.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "base/error.hpp"
#include "base/text.hpp"
#include "scenario/limits.hpp"
#include "scenario/yaml/mistakes.hpp"

namespace pathreel::scenario {
namespace {

/// The scanner may queue a token for each of these before it gives a single event.
void refuse_token_flood(const std::shared_ptr<const Source>& source) {
  const std::string_view text = source->text;
  std::size_t tokens = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    const bool spaced = at + 1 < text.size() && (text[at + 1] == ' ' || text[at + 1] == '\n');
    const bool token = byte == '[' || byte == '{' || byte == ',' || byte == '"' || byte == '\'' ||
                       byte == '&' || byte == '*' || byte == '!' ||
                       (spaced && (byte == '-' || byte == ':' || byte == '?'));
    tokens += token ? 1 : 0;
  }
  if (tokens > 2 * most_values) {
    throw InputError({source}, fmt::format("the file has more than {} values; split it, or keep "
                                           "a large map in a file of its own",
                                           with_commas(most_values)));
  }
}

/// The scanner reads a block several times as fast as any other text.
std::size_t bytes_outside_blocks(std::string_view text) {
  std::size_t bytes = 0;
  std::size_t block_indent = std::string_view::npos;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (!trim(line).empty() && indent_of(line) <= block_indent) {
      bytes += line.size();
      block_indent = opens_block(line) ? indent_of(line) : std::string_view::npos;
    }
  }
  return bytes;
}

}  // namespace

void refuse_bulk(const std::shared_ptr<const Source>& source) {
  const std::string_view text = source->text;
  refuse_token_flood(source);
  if (std::count(text.begin(), text.end(), '\n') > most_lines) {
    throw InputError({source}, fmt::format("the file has more than {} lines; split it",
                                           with_commas(most_lines)));
  }
  if (bytes_outside_blocks(text) > most_bytes_outside_blocks) {
    throw InputError({source}, fmt::format("the file has more than {} outside | blocks; write a "
                                           "large map as 'map: |', or keep it in a file of its own",
                                           byte_size(most_bytes_outside_blocks)));
  }
}

}  // namespace pathreel::scenario
