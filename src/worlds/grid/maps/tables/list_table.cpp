#include "worlds/grid/maps/tables/list_table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "worlds/grid/grid_limits.hpp"

#include <fmt/format.h>

namespace pathreel::worlds {
namespace {

/// Gathers the items of each innermost list. The grammar is the little that JSON, Python and
/// NumPy's printing share, which no parser of one of them accepts.
class ListScanner {
 public:
  void scan(const TextRow& row, std::string_view rest) {
    while (!rest.empty()) {
      rest.remove_prefix(std::min(rest.size(), take(row, rest)));
    }
  }

  std::vector<SymbolRow> finish(const TextRow& last) && {
    if (depth_ > 0) {
      throw InputError(last.at(count_characters(last.text)),
                       "the list is not closed; end it with ']'");
    }
    const auto is_row = [](std::string_view item) { return count_characters(item) > 1; };
    if (lists_.size() != 1 || !quoted_ || std::ranges::none_of(lists_[0].symbols, is_row)) {
      return std::move(lists_);
    }
    return std::move(strings_);
  }

 private:
  /// Takes one token, and returns its length.
  std::size_t take(const TextRow& row, std::string_view rest) {
    const char first = rest.front();
    if (first == '#') {
      return rest.size();
    }
    if (first == '[' || (first == '(' && depth_ > 0)) {
      ++depth_;
      in_list_ = false;
    } else if ((first == ']' || first == ')') && depth_ > 0) {
      --depth_;
      in_list_ = false;
    } else if (std::string_view(" \t,;)}").find(first) == std::string_view::npos) {
      return take_item(row, rest);
    }
    return 1;
  }

  std::size_t take_item(const TextRow& row, std::string_view rest) {
    if (depth_ == 0) {
      throw InputError(row.at(rest),
                       "the file goes on after its list of rows; keep only the list, and give "
                       "the ends as grid.start and grid.goal");
    }
    const bool quoted = rest.front() == '"' || rest.front() == '\'';
    const std::size_t end = quoted ? rest.find(rest.front(), 1) : rest.find_first_of(" \t,[]()", 1);
    if (quoted && end == std::string_view::npos) {
      throw InputError(row.at(rest), "this quote is not closed; close it on the same line");
    }
    if (!in_list_) {
      lists_.push_back({row, {}});
      in_list_ = true;
    }
    const std::string_view item = quoted ? rest.substr(1, end - 1) : rest.substr(0, end);
    lists_.back().symbols.push_back(item.empty() ? " " : item);
    quoted_ = quoted_ || quoted;
    cells_ += quoted && lists_.size() == 1 ? std::max<std::size_t>(count_characters(item), 1) : 1;
    if (cells_ > max_cells || std::max(lists_.size(), lists_.back().symbols.size()) > max_side) {
      throw InputError(row.at(rest),
                       fmt::format("this list is too large; the limit is {} cells, and {} a side",
                                   with_commas(max_cells), with_commas(max_side)));
    }
    if (lists_.size() == 1) {
      strings_.push_back({row, symbols_of({item, row.where}).symbols});
    }
    return quoted ? end + 1 : end;
  }

  int depth_ = 0;
  std::size_t cells_ = 0;
  bool in_list_ = false;  ///< Whether an item came after the latest bracket.
  bool quoted_ = false;
  std::vector<SymbolRow> lists_;
  std::vector<SymbolRow> strings_;  ///< Each item of the first list, taken as a row.
};

}  // namespace

bool opens_list(const TextRow& row) {
  const std::size_t bracket = row.text.find('[');
  const std::string_view before = trim(row.text.substr(0, bracket));
  return bracket != std::string_view::npos && !before.starts_with('#') &&
         (before.empty() || before.ends_with(':') || before.ends_with('(') ||
          before.ends_with('='));
}

std::optional<std::vector<SymbolRow>> split_list(std::span<const TextRow> rows) {
  const auto first = std::ranges::find_if(rows, opens_list);
  if (first == rows.end()) {
    return std::nullopt;
  }
  ListScanner scanner;
  for (auto row = first; row != rows.end(); ++row) {
    scanner.scan(*row, row->text.substr(row == first ? row->text.find('[') : 0));
  }
  return std::move(scanner).finish(rows.back());
}

}  // namespace pathreel::worlds
