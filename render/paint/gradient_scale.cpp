#include "paint/gradient_scale.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "language/phrase.hpp"
#include "paint/numbers.hpp"
#include "paint/panels.hpp"
#include "trace/replay.hpp"

namespace pathreel::paint {
namespace {

struct PanelRange {
  std::size_t first = 0;
  std::size_t end = 0;
};

std::optional<double> figure_of(const trace::Event& event, GradientScale::Of of,
                                const trace::Method& method) {
  using trace::SortKey;
  const SortKey key = of == GradientScale::Of::g
                          ? SortKey::g
                          : (of == GradientScale::Of::h ? SortKey::h : SortKey::f);
  const trace::Cost cost = trace::key_value(event, key, method);
  if (cost == trace::unknown_cost || cost == trace::infinite_cost) {
    return std::nullopt;
  }
  return trace::to_number(cost);
}

template <typename Visit>
void each_expansion(const SceneContext& context, std::size_t panel, Visit visit) {
  if (const trace::Run* run = panel_run(context, panel)) {
    for (const trace::Event& event : run->events) {
      if (event.kind == trace::EventKind::expand) {
        visit(event, run->method);
      }
    }
  }
}

GradientScale heat_scale(const SceneContext& context, PanelRange panels) {
  std::vector<std::uint32_t> times;
  std::uint32_t most = 1;
  for (std::size_t panel = panels.first; panel < panels.end; ++panel) {
    const trace::World& world = panel_world(context, panel);
    const trace::Run* run = panel_run(context, panel);
    if (run == nullptr || !world.traits().is_map) {
      continue;
    }
    if (panel == 0 || !shares_one_map(context)) {
      times.assign(world.node_count(*run), 0);
    }
    each_expansion(context, panel, [&](const trace::Event& event, const trace::Method&) {
      most = std::max(most, ++times[event.node]);
    });
  }
  return {GradientScale::Of::times, 1, static_cast<double>(most), most > ramp_levels};
}

GradientScale cost_scale(const SceneContext& context, PanelRange panels, GradientScale::Of of) {
  GradientScale scale{of, HUGE_VAL, -HUGE_VAL};
  for (std::size_t panel = panels.first; panel < panels.end; ++panel) {
    each_expansion(context, panel, [&](const trace::Event& event, const trace::Method& method) {
      if (const std::optional<double> figure = figure_of(event, of, method)) {
        scale.low = std::min(scale.low, *figure);
        scale.high = std::max(scale.high, *figure);
      }
    });
  }
  return scale;
}

GradientScale order_scale(const SceneContext& context, PanelRange panels) {
  std::int64_t steps = 1;
  std::size_t carvings = 1;
  bool searches = false;
  for (std::size_t panel = panels.first; panel < panels.end; ++panel) {
    const trace::Run* run = panel_run(context, panel);
    searches = searches || run != nullptr;
    if (run != nullptr) {
      // Only recorded steps are drawn, so only they share the gradient.
      std::int64_t recorded = run->samples.empty() ? run->result.expanded : 0;
      if (!run->samples.empty()) {
        each_expansion(context, panel,
                       [&](const trace::Event&, const trace::Method&) { ++recorded; });
      }
      steps = std::max(steps, recorded);
    } else {
      carvings = std::max(carvings, panel_world(context, panel).traits().carving_steps);
    }
  }
  return searches ? GradientScale{GradientScale::Of::order, 1, static_cast<double>(steps)}
                  : GradientScale{GradientScale::Of::carving, 1, static_cast<double>(carvings)};
}

GradientScale work_out_scale(const SceneContext& context, PanelRange panels) {
  const story::Look& look = context.scene.look;
  GradientScale order = order_scale(context, panels);
  if (order.of == GradientScale::Of::carving) {
    return order;
  }
  if (look.view == story::View::heat || look.view == story::View::lineup_heat) {
    return heat_scale(context, panels);
  }
  if (look.color_by == story::ColorBy::order) {
    return order;
  }
  const GradientScale scale =
      cost_scale(context, panels,
                 look.color_by == story::ColorBy::g   ? GradientScale::Of::g
                 : look.color_by == story::ColorBy::h ? GradientScale::Of::h
                                                      : GradientScale::Of::f);
  return scale.low <= scale.high ? scale : order;
}

GradientScale scale_of_scene(const SceneContext& context) {
  // A run that is this many times shorter than another would get two or three shared colours.
  constexpr double dwarfing = 16;
  const std::size_t count = context.scene.panels.size();
  const std::optional<story::Scale> wanted = context.scene.look.scale;
  GradientScale scale = work_out_scale(context, {0, count});
  if (count < 2 || shares_one_map(context) || wanted == story::Scale::shared ||
      (!wanted && scale.of != GradientScale::Of::order)) {
    return scale;
  }
  std::vector<GradientScale> own;
  bool dwarfed = false;
  for (std::size_t panel = 0; panel < count; ++panel) {
    const GradientScale alone = work_out_scale(context, {panel, panel + 1});
    // A run that lacks what the others measure has no scale of its own.
    own.push_back(alone.of == scale.of ? alone : scale);
    dwarfed = dwarfed || own.back().high * dwarfing < scale.high;
  }
  if (wanted || dwarfed) {
    scale.own = std::move(own);
  }
  return scale;
}

bool is_an_order(GradientScale::Of of) {
  return of == GradientScale::Of::order || of == GradientScale::Of::carving;
}

}  // namespace

std::uint8_t GradientScale::level(double value) const {
  if (high <= low) {
    return 0;
  }
  const double share =
      logarithmic ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
  return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0, 1.0) * (ramp_levels - 1)));
}

std::uint8_t GradientScale::level(const trace::Event& expansion, const trace::Method& method,
                                  std::int64_t step, std::uint32_t times) const {
  if (of == Of::order || of == Of::carving) {
    return level(static_cast<double>(step));
  }
  if (of == Of::times) {
    return level(times);
  }
  const std::optional<double> figure = figure_of(expansion, of, method);
  return figure ? level(*figure) : no_level;
}

std::string GradientScale::name() const {
  switch (of) {
    case Of::g:
      return phrase("scale.g");
    case Of::h:
      return phrase("scale.h");
    case Of::f:
      return "f";
    case Of::times:
      return logarithmic ? phrase("scale.times_log") : phrase("scale.times");
    case Of::carving:
      return phrase("scale.carving");
    default:
      return phrase("scale.order");
  }
}

std::string GradientScale::low_text() const {
  return own.empty() ? number_text(low, 1)
                     : phrase(is_an_order(of) ? "scale.first" : "scale.least");
}

std::string GradientScale::high_text() const {
  return own.empty() ? number_text(high, 1) : phrase(is_an_order(of) ? "scale.last" : "scale.most");
}

const GradientScale& scale_of(const SceneContext& context) {
  if (!context.gradient) {
    context.gradient = std::make_shared<const GradientScale>(scale_of_scene(context));
  }
  return *context.gradient;
}

const GradientScale& scale_of(const SceneContext& context, std::size_t panel) {
  const GradientScale& scale = scale_of(context);
  return scale.own.empty() ? scale : scale.own.at(panel);
}

}  // namespace pathreel::paint
