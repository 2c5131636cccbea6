#include <algorithm>
#include <cmath>

#include "layouts/charts/axis.hpp"
#include "layouts/charts/plots.hpp"
#include "paint/text.hpp"

namespace pathreel::paint::charts {
namespace {

constexpr Window boxes_window{0, 0.8};

// The card from top to bottom: headings, a row for each entry, and the axes.
struct Bands {
  int heading = 0;
  int top = 0;
  int row = 0;
  int bottom = 0;
  canvas::Font font;

  [[nodiscard]] int middle(std::size_t entry) const {
    return top + row * static_cast<int>(entry) + row / 2;
  }
};

canvas::Font heading_font(const Board& board) {
  return {board.stage.metrics.body, canvas::Weight::bold};
}

void add_heading(Board& board, const std::string& text, Rect column, const Bands& bands,
                 canvas::Align align) {
  board.drawing.add(fit_text(board.stage, text, cut_top(column, bands.heading),
                             {heading_font(board), board.stage.theme.text, align}));
}

void add_figure(Board& board, const std::string& text, int right, std::size_t entry,
                const Bands& bands) {
  board.drawing.fade(on_middle(board.stage, with_true_minus(text), {right, bands.middle(entry)},
                               bands.font, board.stage.theme.text, canvas::Align::right),
                     boxes_window.turn(entry, board.entries.size()));
}

void add_box(Board& board, const story::BoxPlot::Box& box, std::size_t entry, const Scale& scale,
             const Bands& bands) {
  const Color color = board.colors[entry];
  const style::Theme& theme = board.stage.theme;
  const double y = bands.middle(entry);
  const int half = std::min(bands.row * 3 / 10, board.stage.metrics.small * 7 / 4);
  const auto upright = [&](double value, double reach) {
    return std::vector<canvas::Vec>{{scale.at(value), y - reach}, {scale.at(value), y + reach}};
  };
  const auto level = [&](double from, double to) {
    return std::vector<canvas::Vec>{{scale.at(from), y}, {scale.at(to), y}};
  };
  const Rect swept{static_cast<int>(scale.from) - half, bands.middle(entry) - bands.row / 2,
                   static_cast<int>(scale.to - scale.from) + 2 * half, bands.row};
  const auto show = [&](canvas::Shape shape) {
    board.drawing.wipe(std::move(shape), swept, boxes_window.turn(entry, board.entries.size()));
  };
  const double thin = board.stroke() * 2 / 3;
  show(canvas::Lines{
      {level(box.least, box.most), upright(box.least, half / 2.0), upright(box.most, half / 2.0)},
      color,
      thin});
  const int left = static_cast<int>(std::lround(scale.at(box.lower_quartile) - thin / 2));
  const int right = static_cast<int>(std::lround(scale.at(box.upper_quartile) + thin / 2));
  show(canvas::Box{{left, bands.middle(entry) - half, right - left, 2 * half},
                   style::mix(theme.panel, color, 0.3),
                   thin,
                   color,
                   std::round(thin)});
  show(canvas::Lines{{upright(box.median, half - board.stroke() / 2)}, color, board.stroke()});
  show(canvas::Lines{{level(std::max(box.estimate.low, scale.extent.low),
                            std::min(box.estimate.high, scale.extent.high))},
                     theme.text,
                     thin});
  show(canvas::Circle{{scale.at(box.estimate.mean), y}, board.stroke() * 1.3, theme.text});
}

void add_spread(Board& board, const story::BoxPlot& spread, Rect column, const Bands& bands) {
  const Stage& stage = board.stage;
  Extent extent;
  int width = text_width(stage, "mean", board.small());
  for (const std::optional<story::BoxPlot::Box>& box : spread.boxes) {
    if (box) {
      extent.include(box->least);
      extent.include(box->most);
      width = std::max(width, text_width(stage, with_true_minus(box->text), bands.font));
    }
  }
  // It ties the means to their own plot, and not to the next, whose heading is nearer.
  board.drawing.add(canvas::Box{{column.x, bands.top - 1, column.width, 1}, stage.theme.muted});
  if (width * 2 <= column.width) {
    const int right = cut_right(column, width, stage.metrics.gap).right();
    board.drawing.add(on_middle(stage, "mean", {right, column.y + bands.heading / 2}, board.small(),
                                stage.theme.muted, canvas::Align::right));
    for (std::size_t entry = 0; entry < spread.boxes.size(); ++entry) {
      add_figure(board, spread.boxes[entry] ? spread.boxes[entry]->text : story::no_figure, right,
                 entry, bands);
    }
  }
  add_heading(board, spread.title, column, bands, canvas::Align::left);
  const Rect plot{column.x, bands.top, column.width, bands.bottom - bands.top};
  if (extent.empty()) {
    board.say(plot, "No path");
    return;
  }
  const double least = extent.low;
  extent.include(0);
  extent = extent.padded(0.03);
  extent.low = least >= 0 ? 0 : extent.low;
  const Scale scale{extent, static_cast<double>(plot.x), static_cast<double>(plot.right())};
  add_x_axis(board, plot, column.inset(-stage.metrics.gap / 2, 0), scale);
  for (std::size_t entry = 0; entry < spread.boxes.size(); ++entry) {
    if (spread.boxes[entry]) {
      add_box(board, *spread.boxes[entry], entry, scale, bands);
    }
  }
}

// From the right, so the last column is the last to be dropped.
void add_rates(Board& board, const story::Table& rates, Rect& area, int kept_free,
               const Bands& bands) {
  const Stage& stage = board.stage;
  for (std::size_t index = rates.columns.size(); index-- > 0;) {
    int width = text_width(stage, rates.columns[index].heading, heading_font(board));
    for (const story::TableRow& row : rates.rows) {
      width = std::max(width, text_width(stage, row.cells[index].text, bands.font));
    }
    if (area.width - width - 2 * stage.metrics.gap < kept_free) {
      return;
    }
    const Rect column = cut_right(area, width, 2 * stage.metrics.gap);
    add_heading(board, rates.columns[index].heading, column, bands, canvas::Align::right);
    for (std::size_t entry = 0; entry < rates.rows.size(); ++entry) {
      add_figure(board, rates.rows[entry].cells[index].text, column.right(), entry, bands);
    }
  }
}

}  // namespace

int boxes_height(const Board& board) {
  return static_cast<int>(board.entries.size() + 1) * board.line() +
         board.stage.type.line_height(heading_font(board)) + board.stage.metrics.gap * 5 / 2;
}

void add_boxes(Board& board, std::span<const story::BoxPlot> spreads, const story::Table& rates,
               Rect card) {
  if (card.height < boxes_height(board)) {
    board.too_small();
  }
  const Metrics& metrics = board.stage.metrics;
  Rect area = board.card(card);
  const int count = static_cast<int>(board.entries.size());
  Bands bands{board.stage.type.line_height(heading_font(board))};
  bands.top = area.y + bands.heading + metrics.gap / 2;
  bands.bottom = area.bottom() - board.line() - metrics.gap / 4;
  bands.row = (bands.bottom - bands.top) / count;
  bands.font = {std::clamp(bands.row * 3 / 5, metrics.small, metrics.body), canvas::Weight::medium};

  const canvas::Font bold{std::clamp(bands.row / 2, bands.font.size, metrics.heading),
                          canvas::Weight::bold};
  const Rect names =
      cut_left(area, std::min(board.name_width(bold), area.width / 4), metrics.gap * 3 / 2);
  for (std::size_t entry = 0; entry < board.entries.size(); ++entry) {
    board.name(entry, {names.x, bands.middle(entry) - bands.row / 2, names.width, bands.row}, bold,
               {});
  }
  add_rates(board, rates, area, static_cast<int>(spreads.size()) * 12 * metrics.small, bands);
  for (std::size_t i = 0; i < spreads.size(); ++i) {
    add_spread(board, spreads[i], part_of(area, true, i, spreads.size(), 3 * metrics.gap), bands);
  }
}

}  // namespace pathreel::paint::charts
