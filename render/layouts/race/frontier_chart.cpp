#include "layouts/race/frontier_chart.hpp"

#include <algorithm>
#include <cmath>

#include "base/interrupt.hpp"
#include "language/phrase.hpp"
#include "layouts/race/counters.hpp"
#include "paint/card.hpp"
#include "paint/numbers.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint::race {
namespace {

bool is_charted(const SceneContext& context, const trace::Run* run) {
  return run != nullptr && run->result.expanded > 0 && knows_frontier(context, *run);
}

std::vector<double> powers_of_ten(double top, int most) {
  const int count = static_cast<int>(std::log10(top) + 1e-9) + 1;
  std::vector<double> ticks;
  for (int power = 0; power < count; power += (count + most - 1) / most) {
    ticks.push_back(std::pow(10.0, power));
  }
  return ticks;
}

}  // namespace

bool has_frontier_chart(const SceneContext& context) {
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    if (is_charted(context, panel_run(context, panel))) {
      return context.scene.look.chart && !context.scene.look.hides(story::Part::chart);
    }
  }
  return false;
}

FrontierChart::FrontierChart(const SceneContext& context, Rect card)
    : context_(context), steps_(std::max<std::int64_t>(1, longest_run(context))) {
  std::vector<std::size_t> panels;
  double least_peak = HUGE_VAL;
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    if (const trace::Run* run = panel_run(context, panel); is_charted(context, run)) {
      panels.push_back(panel);
      top_ = std::max(top_, static_cast<double>(run->result.peak_frontier));
      least_peak = std::min(least_peak, static_cast<double>(run->result.peak_frontier));
    }
  }
  // One large frontier would flatten all the others.
  logarithmic_ = top_ > 100 && top_ > 10 * least_peak;
  lay_out_axes(card);
  for (const std::size_t panel : panels) {
    add_curve(panel);
  }
}

double FrontierChart::x_of(std::int64_t step) const {
  return plot_.x +
         static_cast<double>(plot_.width) * static_cast<double>(step) / static_cast<double>(steps_);
}

double FrontierChart::y_of(double size) const {
  const double share = logarithmic_ ? std::log(std::max(size, 1.0)) / std::log(top_) : size / top_;
  return plot_.bottom() - plot_.height * std::min(share, 1.0);
}

void FrontierChart::lay_out_axes(Rect card) {
  const style::Theme& theme = context_.theme;
  const canvas::Font font{context_.metrics.small, canvas::Weight::medium};
  const Rect inside = card.inset(card_padding(context_), card_padding(context_) * 3 / 4);
  const int line = context_.type.line_height(font);
  axes_.add(fit_text(context_, logarithmic_ ? phrase("race.chart_log") : phrase("race.chart"),
                     {inside.x, inside.y, inside.width, line},
                     {.font = font, .color = theme.muted}));

  plot_ = {inside.x, inside.y + line * 3 / 2, 0, inside.height - line * 11 / 4};
  const int most = std::clamp(plot_.height * 2 / (3 * font.size) + 1, 2, 6);
  const std::vector<double> sizes =
      logarithmic_ ? powers_of_ten(top_, most) : axis_ticks(0, top_, most, true);
  int widest = 0;
  for (const double size : sizes) {
    widest = std::max(widest, text_width(context_, compact_text(size), font));
  }
  plot_.x += widest + font.size * 2 / 3;
  plot_.width = inside.right() - font.size / 3 - plot_.x;
  for (const double size : sizes) {
    const int y = static_cast<int>(std::lround(y_of(size)));
    axes_.add(canvas::Box{{plot_.x, y, plot_.width, 1}, theme.raised});
    axes_.add(on_middle(context_, compact_text(size), {plot_.x - font.size * 2 / 3, y}, font,
                        theme.muted, canvas::Align::right));
  }

  const int baseline = inside.bottom() - font.size / 5;
  const int ticks = std::clamp(plot_.width / (5 * font.size) + 1, 2, 10);
  for (const double step : axis_ticks(0, static_cast<double>(steps_), ticks, true)) {
    const std::string text = steps_ < 100'000 ? number_text(step) : compact_text(step);
    const int x = static_cast<int>(std::lround(x_of(static_cast<std::int64_t>(step))));
    if (step > 0 && x + text_width(context_, text, font) / 2 <= inside.right() + font.size / 6) {
      axes_.add(
          on_baseline(context_, text, {x, baseline}, font, theme.muted, canvas::Align::centre));
    }
  }
}

void FrontierChart::add_curve(std::size_t panel) {
  const trace::Run& run = *panel_run(context_, panel);
  const std::vector<std::uint32_t>& ends = context_.summaries.of(&run).step_ends;
  const std::int64_t recorded = std::ssize(ends) - 1;
  const std::int64_t stride = std::max<std::int64_t>(1, steps_ * 3 / std::max(1, plot_.width));
  std::vector<canvas::Vec> points;
  trace::Replay replay(panel_world(context_, panel), run);
  for (std::int64_t step = 0;; step = std::min(recorded, step + stride)) {
    check_interrupt();
    replay.seek(ends[step]);
    points.push_back({x_of(step), y_of(static_cast<double>(replay.frontier_size()))});
    if (step == recorded) {
      break;
    }
  }
  for (const trace::Sample& sample : run.samples) {
    if (sample.step > recorded) {
      points.push_back({x_of(sample.step), y_of(static_cast<double>(sample.frontier))});
    }
  }
  const double width =
      std::max(1.5, context_.metrics.small / (context_.scene.panels.size() > 8 ? 9.0 : 6.5));
  curves_.push_back({panel, {{std::move(points)}, entry_color(context_, panel), width}});
}

void FrontierChart::paint(canvas::Picture& picture, const timeline::Moment& moment) const {
  add_all(picture, axes_);
  std::vector<canvas::Shape> heads;
  for (const Curve& curve : curves_) {
    const std::vector<canvas::Vec>& points = curve.line.strokes.front();
    const double x = std::min(x_of(moment.panels.at(curve.panel).step), points.back().x);
    const auto next =
        std::partition_point(points.begin(), points.end(), [x](canvas::Vec p) { return p.x < x; });
    const canvas::Vec last = next == points.begin() ? *next : *(next - 1);
    const double share = next->x > last.x ? (x - last.x) / (next->x - last.x) : 1;
    const int reach = static_cast<int>(curve.line.width) + 2;
    picture.add(curve.line, Rect{plot_.x - reach, plot_.y - reach,
                                 static_cast<int>(x) - plot_.x + reach, plot_.height + 2 * reach});
    const double radius = curve.line.width * 1.5 + 1;
    if (context_.theme.shaped_marks) {
      // Each curve has its marks at places of its own, so that they stay apart where curves meet.
      const std::size_t spacing = std::max<std::size_t>(
          1, points.size() * 8 * context_.metrics.small /
                 (1 + static_cast<std::size_t>(points.back().x - points.front().x)));
      for (std::size_t i = spacing * (curve.panel + 1) / moment.panels.size();
           i < points.size() && points[i].x < x; i += spacing) {
        heads.push_back(entry_mark(context_.theme, curve.line.color, points[i], radius));
      }
    }
    heads.push_back(entry_mark(context_.theme, curve.line.color,
                               {x, last.y + (next->y - last.y) * share}, radius));
  }
  for (const canvas::Shape& head : heads) {
    picture.add(head);
  }
}

}  // namespace pathreel::paint::race
