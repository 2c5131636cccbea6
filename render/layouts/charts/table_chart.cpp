#include "layouts/charts/table_chart.hpp"

#include <algorithm>
#include <numeric>

#include "paint/card.hpp"
#include "paint/text.hpp"

namespace pathreel::paint::charts {
namespace {

constexpr Window table_window{0, 0.6};

struct TablePlan {
  int size = 0;  ///< Of an entry's figures.
  int names = 0;
  std::vector<int> widths;  ///< 0 for a column that is dropped.

  [[nodiscard]] int width() const { return std::accumulate(widths.begin(), widths.end(), names); }
};

canvas::Font summary_font(const Board& board, int size) {
  return {std::max(board.stage.metrics.small, size * 7 / 8), canvas::Weight::medium};
}

/// The headings, on one line or else on two, which keeps "Peak frontier" narrow.
std::vector<std::vector<story::TableCell>> heading_lines(const story::Table& table, bool two) {
  std::vector<std::vector<story::TableCell>> lines(two ? 2 : 1);
  for (const story::TableColumn& column : table.columns) {
    const std::size_t space = two ? column.heading.find(' ') : std::string::npos;
    const bool broken = space != std::string::npos;
    if (two) {
      lines.front().push_back({broken ? column.heading.substr(0, space) : ""});
    }
    lines.back().push_back({broken ? column.heading.substr(space + 1) : column.heading});
  }
  return lines;
}

TablePlan plan_at(const Board& board, const story::Table& table, int size, int room,
                  bool two_lines) {
  const Stage& stage = board.stage;
  const canvas::Font bold{size, canvas::Weight::bold};
  TablePlan plan{size, std::min(board.name_width(bold), room * 3 / 10), {}};
  for (const story::TableRow& row : table.summary) {
    plan.names =
        std::max(plan.names, size + text_width(stage, row.label, summary_font(board, size)));
  }
  const auto headings = heading_lines(table, two_lines);
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    int width = 0;
    for (const std::vector<story::TableCell>& line : headings) {
      width = std::max(width, text_width(stage, line[column].text, board.small()));
    }
    for (const story::TableRow& row : table.rows) {
      width = std::max(width, text_width(stage, with_true_minus(row.cells[column].text), bold));
    }
    for (const story::TableRow& row : table.summary) {
      width = std::max(width, text_width(stage, with_true_minus(row.cells[column].text),
                                         summary_font(board, size)));
    }
    plan.widths.push_back(width + size);
  }
  return plan;
}

TablePlan plan_table(const Board& board, const story::Table& table, int room, int row,
                     bool two_lines) {
  const Metrics& metrics = board.stage.metrics;
  int size = std::clamp(row * 3 / 5, metrics.small, metrics.heading);
  TablePlan plan = plan_at(board, table, size, room, two_lines);
  while (plan.width() > room && size > metrics.small) {
    plan = plan_at(board, table, --size, room, two_lines);
  }
  std::vector<std::size_t> by_rank(table.columns.size());
  std::iota(by_rank.begin(), by_rank.end(), 0);
  std::sort(by_rank.begin(), by_rank.end(), [&](std::size_t a, std::size_t b) {
    return table.columns[a].rank < table.columns[b].rank;
  });
  for (; plan.width() > room; by_rank.pop_back()) {
    if (by_rank.size() == 1) {
      board.too_small();
    }
    plan.widths[by_rank.back()] = 0;
  }
  const int wanted = board.name_width({size, canvas::Weight::bold}) - plan.names;
  plan.names += std::clamp(wanted, 0, room - plan.width());
  const int spare = (room - plan.width()) / static_cast<int>(by_rank.size());
  for (const std::size_t column : by_rank) {
    plan.widths[column] += spare;
  }
  return plan;
}

void add_cells(Board& board, const TablePlan& plan, const std::vector<story::TableCell>& cells,
               Rect row, const canvas::Font& font, Color color, Window window) {
  const Stage& stage = board.stage;
  const int middle = row.y + row.height / 2;
  int right = row.x + plan.names;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    right += plan.widths[column];
    if (plan.widths[column] == 0 || cells[column].text.empty()) {
      continue;
    }
    canvas::Text text = on_middle(stage, with_true_minus(cells[column].text), {right, middle}, font,
                                  color, canvas::Align::right);
    if (cells[column].best) {
      text.font.weight = canvas::Weight::bold;
      const Color tint = pill_tint(stage.theme.good, stage.theme.panel);
      text.color = style::legible(stage.theme.good, tint);
      const int pad = font.size * 2 / 5;
      const int width = text_width(stage, text.text, text.font) + 2 * pad;
      const int half = std::min(font.size * 3 / 4, row.height / 2 - 1);
      board.drawing.fade(
          canvas::Box{{right + pad - width, middle - half, width, 2 * half}, tint, half * 0.6},
          window);
    }
    board.drawing.fade(std::move(text), window);
  }
}

int row_count(const story::Table& table) {
  return static_cast<int>(1 + table.rows.size() + table.summary.size());
}

}  // namespace

int table_height(const Board& board, const story::Table& table, int row) {
  return row_count(table) * row + 3 * board.stage.metrics.gap;
}

void add_table(Board& board, const story::Table& table, Rect card) {
  const Stage& stage = board.stage;
  story::Table shown = table;
  if (table_height(board, table, board.line()) > card.height) {
    shown.summary.clear();
  }
  Rect area = board.card(card);
  const int gap = table_height(board, shown, board.line()) > card.height ? 0 : stage.metrics.gap;
  const bool two_lines = table_height(board, shown, board.line()) + board.line() <= card.height;
  const int even = (area.height - gap * 3 / 2 - (two_lines ? board.line() : 0)) / row_count(shown);
  if (even < board.line()) {
    board.too_small();
  }
  // Entries get the room that the headings and the summary can spare.
  const int minor = std::clamp(even * 4 / 5, board.line(), stage.metrics.heading * 3);
  const int entries = static_cast<int>(shown.rows.size());
  const int major = std::min(even + (even - minor) * (row_count(shown) - entries) / entries,
                             stage.metrics.heading * 6);
  const int inset = stage.metrics.small / 3;
  const TablePlan plan = plan_table(board, shown, area.width - inset, major, two_lines);

  Rect head = cut_top(area, minor + (two_lines ? board.line() : 0));
  cut_top(head, (minor - board.line()) / 2);
  for (const std::vector<story::TableCell>& line : heading_lines(shown, two_lines)) {
    add_cells(board, plan, line, cut_top(head, board.line()), board.small(), stage.theme.muted, {});
  }
  board.rule(cut_top(area, 0, gap / 2));
  const auto turns = static_cast<std::size_t>(row_count(shown));
  for (std::size_t entry = 0; entry < shown.rows.size(); ++entry) {
    const Rect row = cut_top(area, major);
    const Window turn = table_window.turn(entry, turns);
    board.name(entry, {row.x, row.y, plan.names, row.height}, {plan.size, canvas::Weight::bold},
               turn);
    add_cells(board, plan, shown.rows[entry].cells, row, {plan.size, canvas::Weight::medium},
              stage.theme.text, turn);
  }
  if (shown.summary.empty()) {
    return;
  }
  cut_top(area, gap / 2);
  board.rule(cut_top(area, 0, gap / 2));
  const canvas::Font font = summary_font(board, std::min(plan.size, minor * 4 / 5));
  for (std::size_t i = 0; i < shown.summary.size(); ++i) {
    const Rect row = cut_top(area, minor);
    const Window turn = table_window.turn(shown.rows.size() + i, turns);
    board.drawing.fade(on_middle(stage, shown.summary[i].label,
                                 {row.x + plan.size, row.y + minor / 2}, font, stage.theme.muted),
                       turn);
    add_cells(board, plan, shown.summary[i].cells, row, font, stage.theme.muted, turn);
  }
}

}  // namespace pathreel::paint::charts
