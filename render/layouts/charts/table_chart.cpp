#include "layouts/charts/table_chart.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "paint/card.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "words/terms.hpp"

namespace pathreel::paint::charts {
namespace {

constexpr EntranceSpan table_window{0, 0.6};

struct TablePlan {
  int size = 0;  ///< Of an entry's figures.
  int names = 0;
  std::vector<int> widths;  ///< 0 for a column that is dropped.

  [[nodiscard]] int width() const { return std::accumulate(widths.begin(), widths.end(), names); }
};

canvas::Font summary_font(const ChartCanvas& chart, int size) {
  return {std::max(chart.context.metrics.small, size * 7 / 8), canvas::Weight::medium};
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

TablePlan plan_at(const ChartCanvas& chart, const story::Table& table, int size, int room,
                  bool two_lines) {
  const SceneContext& context = chart.context;
  const canvas::Font bold{size, canvas::Weight::bold};
  TablePlan plan{size, std::min(chart.name_width(bold), room * 3 / 10), {}};
  for (const story::TableRow& row : table.summary) {
    plan.names =
        std::max(plan.names, size + text_width(context, row.label, summary_font(chart, size)));
  }
  const auto headings = heading_lines(table, two_lines);
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    int width = 0;
    for (const std::vector<story::TableCell>& line : headings) {
      width = std::max(width, text_width(context, line[column].text, chart.small()));
    }
    for (const story::TableRow& row : table.rows) {
      width = std::max(width,
                       text_width(context, words::with_true_minus(row.cells[column].text), bold));
    }
    for (const story::TableRow& row : table.summary) {
      width = std::max(width, text_width(context, words::with_true_minus(row.cells[column].text),
                                         summary_font(chart, size)));
    }
    plan.widths.push_back(width + size);
  }
  return plan;
}

TablePlan plan_table(const ChartCanvas& chart, const story::Table& table, int room, int row,
                     bool two_lines) {
  const Metrics& metrics = chart.context.metrics;
  int size = std::clamp(row * 3 / 5, metrics.small, metrics.heading);
  TablePlan plan = plan_at(chart, table, size, room, two_lines);
  while (plan.width() > room && size > metrics.small) {
    plan = plan_at(chart, table, --size, room, two_lines);
  }
  std::vector<std::size_t> by_rank(table.columns.size());
  std::iota(by_rank.begin(), by_rank.end(), 0);
  std::sort(by_rank.begin(), by_rank.end(), [&](std::size_t a, std::size_t b) {
    return table.columns[a].rank < table.columns[b].rank;
  });
  for (; plan.width() > room; by_rank.pop_back()) {
    if (by_rank.size() == 1) {
      chart.too_small();
    }
    plan.widths[by_rank.back()] = 0;
  }
  const int wanted = chart.name_width({size, canvas::Weight::bold}) - plan.names;
  plan.names += std::clamp(wanted, 0, room - plan.width());
  const int spare = (room - plan.width()) / static_cast<int>(by_rank.size());
  for (const std::size_t column : by_rank) {
    plan.widths[column] += spare;
  }
  return plan;
}

void add_cells(ChartCanvas& chart, const TablePlan& plan,
               const std::vector<story::TableCell>& cells, Rect row, const canvas::Font& font,
               Color color, EntranceSpan window) {
  const SceneContext& context = chart.context;
  const int middle = row.y + row.height / 2;
  int right = row.x + plan.names;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    right += plan.widths[column];
    if (plan.widths[column] == 0 || cells[column].text.empty()) {
      continue;
    }
    canvas::Text text = on_middle(context, words::with_true_minus(cells[column].text),
                                  {right, middle}, font, color, canvas::Align::right);
    if (cells[column].best) {
      text.font.weight = canvas::Weight::bold;
      const Color tint = pill_tint(context.theme.good, context.theme.panel);
      text.color = style::legible(context.theme.good, tint);
      const int pad = font.size * 2 / 5;
      const int width = text_width(context, text.text, text.font) + 2 * pad;
      const int half = std::min(font.size * 3 / 4, row.height / 2 - 1);
      chart.drawing.fade(
          canvas::Box{{right + pad - width, middle - half, width, 2 * half}, tint, half * 0.6},
          window);
    }
    chart.drawing.fade(std::move(text), window);
  }
}

int row_count(const story::Table& table) {
  return static_cast<int>(1 + table.rows.size() + table.summary.size());
}

constexpr EntranceSpan badge_window{0.6, 1};

canvas::Font winner_font(const ChartCanvas& chart) {
  return {chart.context.metrics.heading, canvas::Weight::bold};
}

std::size_t badge_rows(const ChartCanvas& chart, const std::vector<story::Badge>& badges,
                       int width) {
  const int gap = chart.context.metrics.gap;
  int least = 0;
  for (const story::Badge& badge : badges) {
    least = std::max(least, text_width(chart.context, badge.title, chart.small()) + 5 * gap);
  }
  const auto across = static_cast<std::size_t>(std::max(1, (width + gap) / least));
  return (badges.size() + across - 1) / across;
}

std::string winners_in_words(const ChartCanvas& chart, const std::vector<std::size_t>& winners,
                             int width) {
  std::string names;
  for (const std::size_t winner : winners) {
    append_part(names, ", ", one_line(chart.entries[winner]));
  }
  const canvas::Font least{chart.context.metrics.small, canvas::Weight::bold};
  if (winners.size() < 2 || text_width(chart.context, names, least) <= width) {
    return winners.empty() ? story::no_figure : names;
  }
  return phrase(winners.size() == chart.entries.size() ? "chart.all_tied" : "chart.tied",
                {{"count", winners.size()}});
}

void add_badge(ChartCanvas& chart, const story::Badge& badge, Rect card, EntranceSpan window) {
  const SceneContext& context = chart.context;
  Rect area = chart.card(card);
  chart.drawing.add(fit_text(context, badge.title, cut_top(area, chart.line()),
                             {chart.small(), context.theme.muted}));
  if (!badge.winners.empty()) {
    const double radius = context.metrics.heading * 0.3;
    const auto count = static_cast<double>(badge.winners.size());
    const double pitch = std::min(radius * 1.5, area.width / 2.5 / count);
    for (std::size_t i = 0; i < badge.winners.size(); ++i) {
      const canvas::Vec centre{area.x + radius + pitch * static_cast<double>(i),
                               area.y + area.height / 2.0};
      chart.drawing.grow(canvas::Circle{centre, radius * 1.1, context.theme.panel}, centre, window);
      chart.drawing.grow(
          entry_mark(context.theme, chart.colors[badge.winners[i]], centre, radius * 0.9), centre,
          window);
    }
    cut_left(area, static_cast<int>(3 * radius + pitch * (count - 1)));
  }
  chart.drawing.fade(fit_text(context, winners_in_words(chart, badge.winners, area.width), area,
                              {winner_font(chart), context.theme.text}),
                     window);
}

}  // namespace

int table_height(const ChartCanvas& chart, const story::Table& table, int row) {
  return row_count(table) * row + 3 * chart.context.metrics.gap;
}

void add_table(ChartCanvas& chart, const story::Table& table, Rect card) {
  const SceneContext& context = chart.context;
  story::Table shown = table;
  if (table_height(chart, table, chart.line()) > card.height) {
    shown.summary.clear();
  }
  Rect area = chart.card(card);
  const int gap = table_height(chart, shown, chart.line()) > card.height ? 0 : context.metrics.gap;
  const bool two_lines = table_height(chart, shown, chart.line()) + chart.line() <= card.height;
  const int even = (area.height - gap * 3 / 2 - (two_lines ? chart.line() : 0)) / row_count(shown);
  if (even < chart.line()) {
    chart.too_small();
  }
  // Entries get the room that the headings and the summary can spare.
  const int minor = std::clamp(even * 4 / 5, chart.line(), context.metrics.heading * 3);
  const int entries = static_cast<int>(shown.rows.size());
  const int major = std::min(even + (even - minor) * (row_count(shown) - entries) / entries,
                             context.metrics.heading * 6);
  const int inset = context.metrics.small / 3;
  const TablePlan plan = plan_table(chart, shown, area.width - inset, major, two_lines);

  Rect head = cut_top(area, minor + (two_lines ? chart.line() : 0));
  cut_top(head, (minor - chart.line()) / 2);
  for (const std::vector<story::TableCell>& line : heading_lines(shown, two_lines)) {
    add_cells(chart, plan, line, cut_top(head, chart.line()), chart.small(), context.theme.muted,
              {});
  }
  chart.rule(cut_top(area, 0, gap / 2));
  const auto turns = static_cast<std::size_t>(row_count(shown));
  for (std::size_t entry = 0; entry < shown.rows.size(); ++entry) {
    const Rect row = cut_top(area, major);
    const EntranceSpan turn = table_window.turn(entry, turns);
    chart.name(entry, {row.x, row.y, plan.names, row.height}, {plan.size, canvas::Weight::bold},
               turn);
    add_cells(chart, plan, shown.rows[entry].cells, row, {plan.size, canvas::Weight::medium},
              context.theme.text, turn);
  }
  if (shown.summary.empty()) {
    return;
  }
  cut_top(area, gap / 2);
  chart.rule(cut_top(area, 0, gap / 2));
  const canvas::Font font = summary_font(chart, std::min(plan.size, minor * 4 / 5));
  for (std::size_t i = 0; i < shown.summary.size(); ++i) {
    const Rect row = cut_top(area, minor);
    const EntranceSpan turn = table_window.turn(shown.rows.size() + i, turns);
    chart.drawing.fade(on_middle(context, shown.summary[i].label,
                                 {row.x + plan.size, row.y + minor / 2}, font, context.theme.muted),
                       turn);
    add_cells(chart, plan, shown.summary[i].cells, row, font, context.theme.muted, turn);
  }
}

int badges_height(const ChartCanvas& chart, const std::vector<story::Badge>& badges, int width) {
  const int gap = chart.context.metrics.gap;
  const int card = chart.line() + chart.context.type.line_height(winner_font(chart)) + 2 * gap;
  return static_cast<int>(badge_rows(chart, badges, width)) * (card + gap) - gap;
}

void add_badges(ChartCanvas& chart, const std::vector<story::Badge>& badges, Rect area) {
  const int gap = chart.context.metrics.gap;
  const std::size_t rows = badge_rows(chart, badges, area.width);
  for (std::size_t row = 0; row < rows; ++row) {
    const std::size_t first = badges.size() * row / rows;
    const std::size_t count = badges.size() * (row + 1) / rows - first;
    for (std::size_t i = 0; i < count; ++i) {
      add_badge(chart, badges[first + i],
                part_of(part_of(area, false, row, rows, gap), true, i, count, gap),
                badge_window.turn(first + i, badges.size()));
    }
  }
}

}  // namespace pathreel::paint::charts
