#include <algorithm>

#include "layouts/charts/plots.hpp"
#include "paint/text.hpp"

namespace pathreel::paint::charts {
namespace {

constexpr Window findings_window{0.6, 1};
constexpr std::size_t most_findings = 6;

}  // namespace

void add_findings(Board& board, const std::vector<std::string>& findings, Rect& area, int most) {
  const Stage& stage = board.stage;
  const int gap = stage.metrics.gap;
  const canvas::Font font{stage.metrics.body, canvas::Weight::medium};
  const std::size_t columns = area.width >= 70 * font.size ? 2 : 1;
  const Rect across = area.inset(gap * 5 / 4, 0);

  std::vector<canvas::Text> texts;
  int height = gap;
  for (std::size_t first = 0; first < std::min(findings.size(), most_findings); first += columns) {
    int tallest = 0;
    for (std::size_t i = first; i < std::min(first + columns, findings.size()); ++i) {
      const Rect column = part_of(across, true, i - first, columns, 2 * gap);
      texts.push_back({one_line(findings[i]),
                       {column.x, height},
                       font,
                       stage.theme.text,
                       canvas::Align::left,
                       column.width});
      tallest = std::max(tallest, stage.type.bounds(texts.back()).height);
    }
    if (height + tallest + 2 * gap > most) {
      texts.resize(first);
      break;
    }
    height += tallest + gap / 2;
  }
  if (texts.empty()) {
    return;
  }
  const Rect card = cut_bottom(area, height + gap / 2, gap);
  board.card(card);
  for (std::size_t i = 0; i < texts.size(); ++i) {
    texts[i].at.y += card.y;
    board.drawing.fade(texts[i], findings_window.turn(i, texts.size()));
  }
}

}  // namespace pathreel::paint::charts
