#include <fmt/core.h>

#include <algorithm>

#include "layouts/charts/table_chart.hpp"
#include "paint/mark.hpp"
#include "paint/text.hpp"

namespace pathreel::paint::charts {
namespace {

constexpr Window badge_window{0.6, 1};

canvas::Font winner_font(const Board& board) {
  return {board.stage.metrics.heading, canvas::Weight::bold};
}

std::size_t badge_rows(const Board& board, const std::vector<story::Badge>& badges, int width) {
  const int gap = board.stage.metrics.gap;
  int least = 0;
  for (const story::Badge& badge : badges) {
    least = std::max(least, text_width(board.stage, badge.title, board.small()) + 5 * gap);
  }
  const auto across = static_cast<std::size_t>(std::max(1, (width + gap) / least));
  return (badges.size() + across - 1) / across;
}

std::string winners_in_words(const Board& board, const std::vector<std::size_t>& winners,
                             int width) {
  std::string names;
  for (const std::size_t winner : winners) {
    names += (names.empty() ? "" : ", ") + one_line(board.entries[winner]);
  }
  const canvas::Font least{board.stage.metrics.small, canvas::Weight::bold};
  if (winners.size() < 2 || text_width(board.stage, names, least) <= width) {
    return winners.empty() ? story::no_figure : names;
  }
  return fmt::format("{}{} tied", winners.size() == board.entries.size() ? "All " : "",
                     winners.size());
}

void add_badge(Board& board, const story::Badge& badge, Rect card, Window window) {
  const Stage& stage = board.stage;
  Rect area = board.card(card);
  board.drawing.add(fit_text(stage, badge.title, cut_top(area, board.line()),
                             {board.small(), stage.theme.muted}));
  if (!badge.winners.empty()) {
    const double radius = stage.metrics.heading * 0.3;
    const auto count = static_cast<double>(badge.winners.size());
    const double pitch = std::min(radius * 1.5, area.width / 2.5 / count);
    for (std::size_t i = 0; i < badge.winners.size(); ++i) {
      const canvas::Vec centre{area.x + radius + pitch * static_cast<double>(i),
                               area.y + area.height / 2.0};
      board.drawing.grow(canvas::Circle{centre, radius * 1.1, stage.theme.panel}, centre, window);
      board.drawing.grow(
          entry_mark(stage.theme, board.colors[badge.winners[i]], centre, radius * 0.9), centre,
          window);
    }
    cut_left(area, static_cast<int>(3 * radius + pitch * (count - 1)));
  }
  board.drawing.fade(fit_text(stage, winners_in_words(board, badge.winners, area.width), area,
                              {winner_font(board), stage.theme.text}),
                     window);
}

}  // namespace

int badges_height(const Board& board, const std::vector<story::Badge>& badges, int width) {
  const int gap = board.stage.metrics.gap;
  const int card = board.line() + board.stage.type.line_height(winner_font(board)) + 2 * gap;
  return static_cast<int>(badge_rows(board, badges, width)) * (card + gap) - gap;
}

void add_badges(Board& board, const std::vector<story::Badge>& badges, Rect area) {
  const int gap = board.stage.metrics.gap;
  const std::size_t rows = badge_rows(board, badges, area.width);
  for (std::size_t row = 0; row < rows; ++row) {
    const std::size_t first = badges.size() * row / rows;
    const std::size_t count = badges.size() * (row + 1) / rows - first;
    for (std::size_t i = 0; i < count; ++i) {
      add_badge(board, badges[first + i],
                part_of(part_of(area, false, row, rows, gap), true, i, count, gap),
                badge_window.turn(first + i, badges.size()));
    }
  }
}

}  // namespace pathreel::paint::charts
