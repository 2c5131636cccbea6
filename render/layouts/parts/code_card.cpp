#include "layouts/parts/code_card.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "paint/card.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint {
namespace {

int code_gutter(const SceneContext& context, const trace::Method& method, const RowMetrics& rows) {
  return text_width(context, std::to_string(method.pseudocode.size()), rows.mono);
}

/// The line that stands for the whole code while none is running: the head of its outer loop.
int resting_line(const trace::Method& method) {
  const auto head = std::ranges::find_if(
      method.pseudocode, [](const std::string& line) { return line.ends_with(':'); });
  return head == method.pseudocode.end() ? 1
                                         : static_cast<int>(head - method.pseudocode.begin()) + 1;
}

void paint_code_line(canvas::Picture& picture, const SceneContext& context, Rect row,
                     const RowMetrics& rows, int gutter, int number, std::string_view code,
                     bool lit) {
  const style::Theme& theme = context.theme;
  const Color ground = lit ? pill_tint(theme.highlight, theme.panel) : theme.panel;
  if (lit) {
    picture.add(canvas::Box{row.inset(rows.pad / 2, 0), ground, rows.pad / 2.0});
  }
  const int middle = row.y + row.height / 2;
  const int left = row.x + rows.pad + gutter + rows.mono.size * 3 / 4;
  const Color ink = lit ? style::legible(theme.highlight, ground) : theme.text;
  picture.add(on_middle(context, std::to_string(number), {row.x + rows.pad + gutter, middle},
                        rows.mono, lit ? ink : theme.muted, canvas::Align::right));
  picture.add(on_middle(context,
                        context.type.ellipsize(code, rows.mono, row.right() - rows.pad - left),
                        {left, middle}, rows.mono, ink));
}

}  // namespace

RowMetrics::RowMetrics(const SceneContext& context, int size)
    : mono{size, canvas::Weight::regular, true},
      heading{std::max(std::min(size, reading_size(context)), size * 7 / 8),
              canvas::Weight::medium},
      pitch(std::max(context.type.line_height(mono), size * 3 / 2 - 1)),
      pad(size * 3 / 4) {}

Size code_card_size(const SceneContext& context, const trace::Method& method, int size) {
  if (method.pseudocode.empty()) {
    return {};
  }
  const RowMetrics rows(context, size);
  int widest = 0;
  for (const std::string& line : method.pseudocode) {
    widest = std::max(widest, text_width(context, translated(line), rows.mono));
  }
  return {widest + code_gutter(context, method, rows) + size * 3 / 4 + 2 * rows.pad + 1,
          rows.height(static_cast<int>(method.pseudocode.size()))};
}

void paint_code_card(canvas::Picture& picture, const SceneContext& context, Rect card,
                     const trace::Method& method, int size, int line, const std::string& title) {
  const auto count = static_cast<int>(method.pseudocode.size());
  if (card.empty() || count == 0) {
    return;
  }
  const RowMetrics rows(context, size);
  const int gutter = code_gutter(context, method, rows);
  picture.add(card_box(context, card));
  if (card.height < rows.height(count)) {
    const bool running = line >= 1 && line <= count;
    const int shown = running ? line : resting_line(method);
    paint_code_line(picture, context, card.inset(0, (card.height - rows.pitch) / 2), rows, gutter,
                    shown, translated(trim(method.pseudocode[shown - 1])), running);
    return;
  }
  Rect row{card.x, card.y + rows.pad / 2, card.width, rows.pitch};
  picture.add(
      on_middle(context, context.type.ellipsize(title, rows.heading, card.width - 2 * rows.pad),
                {card.x + rows.pad, row.y + row.height / 2}, rows.heading, context.theme.muted));
  for (int number = 1; number <= count; ++number) {
    row.y += rows.pitch;
    paint_code_line(picture, context, row, rows, gutter, number,
                    translated(method.pseudocode[number - 1]), number == line);
  }
}

}  // namespace pathreel::paint
