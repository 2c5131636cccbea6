#include "views/puzzle/shape/depth_chart.hpp"

#include <algorithm>
#include <cmath>

#include "language/phrase.hpp"
#include "paint/numbers.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint::puzzles {
namespace {

struct AxisMark {
  std::string label;
  double value = 0;
};

/// Round values, each at the middle of the unit that it names.
std::vector<AxisMark> whole_marks(Span span, int most) {
  std::vector<AxisMark> marks;
  for (const double tick : axis_ticks(span.low, span.high - 1, std::max(1, most), true)) {
    marks.push_back({compact_text(tick), tick + 0.5});
  }
  return marks;
}

/// Only values that have a row, each at the foot of it.
std::vector<AxisMark> row_marks(const Bins& rows, int every) {
  std::vector<AxisMark> marks;
  for (int row = (rows.count - 1) % every; row < rows.count; row += every) {
    marks.push_back({number_text(rows.value(row)), static_cast<double>(rows.value(row))});
  }
  return marks;
}

/// A bar for a count of 1 keeps this share of the full height, so that it can be seen.
constexpr double least_bar = 0.2;
constexpr double least_lone_bar = 0.04;

}  // namespace

DepthChart::DepthChart(const SceneContext& context, const trace::Run& run, Rect box)
    : context_(&context),
      run_(&run),
      informed_(!run.method.heuristic.empty()),
      histogram_(run),
      scale_(depth_scale(context, histogram_)),
      colors_(count_colors(context.theme)) {
  if (!informed_) {
    scale_.estimates = {};
  }
  lay_out_axes(box);
}

std::string DepthChart::title() const {
  const std::string title =
      phrase(informed_ ? "puzzle.chart_informed" : "puzzle.chart",
             {{"value", run_->method.weight == trace::unit_cost ? "f" : "g + h"}});
  const int depths = histogram_.depths().step;
  return depths > 1 ? phrase("puzzle.chart_grouped", {{"title", title}, {"count", depths}}) : title;
}

int DepthChart::x_of(double depth) const {
  return plot_.x + static_cast<int>(std::lround(depth * plot_.width / scale_.depths.length()));
}

int DepthChart::y_of(double estimate) const {
  const double share = (estimate - scale_.estimates.low) / scale_.estimates.length();
  return plot_.bottom() - static_cast<int>(std::lround(share * plot_.height));
}

void DepthChart::lay_out_axes(Rect box) {
  const style::Theme& theme = context_->theme;
  const canvas::Font font{context_->metrics.small};
  const int line = context_->type.line_height(font);
  const int space = font.size / 3;
  plot_ = {box.x, box.y + line / 2, box.width, box.height - line / 2 - line - space};
  const auto fewer = [line](double pitch) {
    return static_cast<int>(std::ceil(1.1 * line / pitch));
  };

  const Bins& rows = histogram_.estimates();
  const double row_height = 1.0 * plot_.height * rows.step / scale_.estimates.length();
  std::vector<AxisMark> left =
      informed_ ? row_marks(rows, fewer(row_height)) : std::vector<AxisMark>{};
  for (int power = 0; !informed_ && power <= scale_.decades;
       power += fewer(0.9 * plot_.height / scale_.decades)) {
    left.push_back({compact_text(std::pow(10, power)),
                    least_lone_bar + (1 - least_lone_bar) * power / scale_.decades});
  }
  int indent = text_width(*context_, "00", font);
  for (const AxisMark& mark : left) {
    indent = std::max(indent, text_width(*context_, mark.label, font));
  }
  plot_.x += indent + space;
  plot_.width -= indent + space;
  for (const AxisMark& mark : left) {
    const int y = y_of(mark.value);
    const int middle = informed_ ? y - static_cast<int>(std::min<double>(row_height, line) / 2) : y;
    axes_.emplace_back(canvas::Box{{plot_.x, y, plot_.width, 1}, theme.raised});
    axes_.emplace_back(
        on_middle(*context_, mark.label,
                  {box.x + indent, std::min(middle, plot_.bottom() + space - line / 2 - 1)}, font,
                  theme.muted, canvas::Align::right));
  }

  const int y = plot_.bottom() + space;
  const int name = text_width(*context_, phrase("column.depth"), font);
  axes_.emplace_back(canvas::Box{{plot_.x, plot_.bottom(), plot_.width, 1}, theme.raised});
  axes_.emplace_back(canvas::Text{
      phrase("column.depth"), {box.right(), y}, font, theme.muted, canvas::Align::right});
  for (const AxisMark& mark : whole_marks(scale_.depths, plot_.width / (3 * font.size))) {
    if (x_of(mark.value) + text_width(*context_, mark.label, font) / 2 + 2 * space <=
        box.right() - name) {
      axes_.emplace_back(canvas::Text{
          mark.label, {x_of(mark.value), y}, font, theme.muted, canvas::Align::centre});
    }
  }
}

Rect DepthChart::bar(int depth_bin, int estimate_bin) const {
  const Bins& depths = histogram_.depths();
  const Bins& estimates = histogram_.estimates();
  const int left = x_of(depths.value(depth_bin));
  const int width = x_of(depths.value(depth_bin + 1)) - left;
  const int foot = y_of(estimates.value(estimate_bin));
  const int room = foot - y_of(estimates.value(estimate_bin + 1));
  const double least = informed_ ? least_bar : least_lone_bar;
  const double share =
      least + (1 - least) * scale_.share(histogram_.count(depth_bin, estimate_bin));
  // A row too low to show heights shows colour alone.
  const bool spaced = informed_ && room >= 4;
  const int full = spaced ? room - 1 - room / 10 : room;
  const int height = std::max(1, full < 14 ? full : static_cast<int>(std::lround(share * full)));
  return {left, foot - height, std::max(1, width - (width >= 4 ? 1 + width / 14 : 0)), height};
}

void DepthChart::paint_bound(canvas::Picture& picture) const {
  if (histogram_.bound() < 0 || run_->method.weight != trace::unit_cost) {
    return;
  }
  const Bins& bins = informed_ ? histogram_.estimates() : histogram_.depths();
  const int bound = bins.value(bins.bin(histogram_.bound() / trace::unit_cost));
  const double at = informed_ ? y_of(bound) + 1 : x_of(bound + 0.5);
  const canvas::Vec from =
      informed_ ? canvas::Vec{plot_.x + 1.0, at} : canvas::Vec{at, 1.0 * plot_.y};
  const canvas::Vec to =
      informed_ ? canvas::Vec{plot_.right() - 1.0, at} : canvas::Vec{at, 1.0 * plot_.bottom()};
  picture.add(
      canvas::Lines{{{from, to}}, context_->theme.warning, 2, context_->metrics.small / 3.0});
}

void DepthChart::paint(canvas::Picture& picture, const timeline::Position& position,
                       const trace::Sample* sample) {
  histogram_.seek(position.events, sample);
  for (const canvas::Shape& shape : axes_) {
    picture.add(shape);
  }
  const auto last_band = static_cast<double>(colors_.size() - 1);
  for (int depth = 0; depth < histogram_.depths().count; ++depth) {
    for (int estimate = 0; estimate < histogram_.estimates().count; ++estimate) {
      if (const std::int64_t count = histogram_.count(depth, estimate); count > 0) {
        picture.add(canvas::Box{bar(depth, estimate),
                                colors_[std::lround(scale_.share(count) * last_band)]});
      }
    }
  }
  if (!position.finished) {
    paint_bound(picture);
  }
}

}  // namespace pathreel::paint::puzzles
