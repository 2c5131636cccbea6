#include "base/text.hpp"

#include <algorithm>
#include <numeric>

namespace pathreel {
namespace {

constexpr std::string_view white_space = " \t\n\r\f\v";

/// Edits between two words, where swapping neighbours counts as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> above(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(above.begin(), above.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] != b[j - 1])});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
    older.swap(above);
    above.swap(row);
  }
  return above.back();
}

}  // namespace

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') {
      c = static_cast<char>(c - 'A' + 'a');
    }
  }
  return result;
}

std::string_view trim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(white_space);
  if (first == std::string_view::npos) {
    return {};
  }
  return text.substr(first, text.find_last_not_of(white_space) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> pieces;
  while (!(text = trim(text)).empty()) {
    pieces.push_back(text.substr(0, text.find_first_of(white_space)));
    text.remove_prefix(pieces.back().size());
  }
  return pieces;
}

std::string listing(std::span<const std::string> items, std::string_view last) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) {
      text += i + 1 == items.size() ? " " + std::string(last) + " " : ", ";
    }
    text += items[i];
  }
  return text;
}

std::string suggest(std::string_view word, std::span<const std::string> known) {
  const std::string typed = lower(word.substr(0, 64));
  const std::string* nearest = nullptr;
  std::size_t least = std::max<std::size_t>(typed.size() / 3, 1) + 1;
  for (const std::string& candidate : known) {
    const std::string name = lower(candidate);
    std::size_t distance = edit_distance(typed, name);
    if (std::min(typed.size(), name.size()) >= 4 &&
        (name.starts_with(typed) || typed.starts_with(name))) {
      distance = std::min<std::size_t>(distance, 1);
    }
    // A name of one letter is one edit from anything as short.
    if (distance < least && distance < std::max(typed.size(), name.size())) {
      least = distance;
      nearest = &candidate;
    }
  }
  if (nearest != nullptr) {
    return "did you mean '" + *nearest + "'?";
  }
  return known.empty() ? "leave it out" : "use " + listing(known);
}

}  // namespace pathreel
