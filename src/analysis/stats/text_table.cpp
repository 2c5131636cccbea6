#include "analysis/stats/text_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "base/text.hpp"

namespace pathreel::stats {
namespace {

constexpr std::size_t widest_label = 32;

// fmt pads by display width, which counts an East Asian character twice.
std::size_t display_width(std::string_view text) {
  const std::size_t room = 2 * text.size();
  return room - (fmt::formatted_size("{:<{}}", text, room) - text.size());
}

std::string cut_short(std::string text) {
  if (display_width(text) <= widest_label) {
    return text;
  }
  text.resize(std::min(text.size(), 4 * widest_label));
  while (invalid_utf8(text) || display_width(text) >= widest_label) {
    text.pop_back();
  }
  return text + "…";
}

// The labels, and the columns from `first` up to `last`.
struct Block {
  std::size_t first = 1;
  std::size_t last = 1;
  std::size_t gap = 2;
  std::size_t width = 0;
};

std::string table_line(const std::vector<TextTable::Field>& row,
                       const std::vector<std::size_t>& widths, const Block& block, bool color) {
  if (row.empty()) {
    return toned(fmt::format("{:─<{}}", "", block.width), Tone::faint, color) + "\n";
  }
  std::string line = toned(row[0].text, row[0].tone, color);
  line.append(widths[0] - display_width(row[0].text), ' ');
  for (std::size_t column = block.first; column < std::min(block.last, row.size()); ++column) {
    line.append(block.gap + widths[column] - display_width(row[column].text), ' ');
    line += toned(row[column].text, row[column].tone, color);
  }
  line.erase(line.find_last_not_of(' ') + 1);
  return line + "\n";
}

}  // namespace

std::string toned(std::string_view text, Tone tone, bool color) {
  constexpr std::array<std::string_view, 6> codes{"", "1", "2", "32", "33", "31"};
  if (!color || tone == Tone::plain || text.empty()) {
    return std::string(text);
  }
  return fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(tone)], text);
}

std::string one_line(std::string_view text) {
  std::string line = printable(text);
  std::replace(line.begin(), line.end(), '\n', ' ');
  return line;
}

std::string wrapped(std::string_view text, std::size_t indent) {
  const std::string line = one_line(text);
  std::string lines;
  std::size_t used = 0;
  for (const std::string_view word : split(line, ' ')) {
    const std::size_t width = display_width(word);
    if (used > indent && used + width > terminal_columns) {
      lines.back() = '\n';
      lines.append(indent, ' ');
      used = indent;
    }
    lines.append(word).push_back(' ');
    used += width + 1;
  }
  lines.erase(lines.find_last_not_of(' ') + 1);
  return lines + "\n";
}

void TextTable::add(std::vector<Field> row) {
  row[0].text = cut_short(one_line(row[0].text));
  rows_.push_back(std::move(row));
}

std::string TextTable::str(bool color) const {
  std::vector<std::size_t> widths(rows_.front().size());
  for (const std::vector<Field>& row : rows_) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], display_width(row[column].text));
    }
  }
  const std::size_t filled = std::accumulate(widths.begin(), widths.end(), std::size_t{0});
  const std::size_t spare = terminal_columns - std::min(filled, terminal_columns);
  Block block;
  block.gap = spare / std::max<std::size_t>(1, widths.size() - 1) == 1 ? 1 : 2;

  std::string text;
  do {
    block.first = block.last;
    block.width = widths[0];
    while (block.last < widths.size() &&
           (block.last == block.first ||
            block.width + block.gap + widths[block.last] <= terminal_columns)) {
      block.width += block.gap + widths[block.last++];
    }
    text += text.empty() ? "" : "\n";
    for (const std::vector<Field>& row : rows_) {
      text += table_line(row, widths, block, color);
    }
  } while (block.last < widths.size());
  return text;
}

}  // namespace pathreel::stats
