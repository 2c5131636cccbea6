#include "views/grid/scale.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "paint/entries.hpp"
#include "trace/replay.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {
namespace {

std::optional<double> figure_of(const trace::Event& event, Scale::Of of,
                                const trace::Method& method) {
  using trace::SortKey;
  const SortKey key =
      of == Scale::Of::g ? SortKey::g : (of == Scale::Of::h ? SortKey::h : SortKey::f);
  const trace::Cost cost = trace::key_value(event, key, method);
  if (cost == trace::unknown_cost || cost == trace::infinite_cost) {
    return std::nullopt;
  }
  return trace::to_number(cost);
}

template <typename Visit>
void each_expansion(const Stage& stage, std::size_t panel, Visit visit) {
  if (const trace::Run* run = panel_run(stage, panel)) {
    for (const trace::Event& event : run->events) {
      if (event.kind == trace::EventKind::expand) {
        visit(event, run->method);
      }
    }
  }
}

Scale heat_scale(const Stage& stage) {
  std::vector<std::uint32_t> times;
  std::uint32_t most = 1;
  for (std::size_t panel = 0; panel < stage.scene.panels.size(); ++panel) {
    const auto* grid = worlds::as_grid(panel_world(stage, panel));
    if (grid == nullptr) {
      continue;
    }
    if (panel == 0 || !shares_one_map(stage)) {
      times.assign(grid->cells.size(), 0);
    }
    each_expansion(stage, panel, [&](const trace::Event& event, const trace::Method&) {
      most = std::max(most, ++times[event.node]);
    });
  }
  return {Scale::Of::times, 1, static_cast<double>(most), most > ramp_levels};
}

Scale cost_scale(const Stage& stage, Scale::Of of) {
  Scale scale{of, HUGE_VAL, -HUGE_VAL};
  for (std::size_t panel = 0; panel < stage.scene.panels.size(); ++panel) {
    each_expansion(stage, panel, [&](const trace::Event& event, const trace::Method& method) {
      if (const std::optional<double> figure = figure_of(event, of, method)) {
        scale.low = std::min(scale.low, *figure);
        scale.high = std::max(scale.high, *figure);
      }
    });
  }
  return scale;
}

Scale order_scale(const Stage& stage) {
  std::int64_t steps = 1;
  std::size_t carvings = 1;
  bool searches = false;
  for (std::size_t panel = 0; panel < stage.scene.panels.size(); ++panel) {
    const trace::Run* run = panel_run(stage, panel);
    searches = searches || run != nullptr;
    if (run != nullptr) {
      // Only recorded steps are drawn, so only they share the gradient.
      std::int64_t recorded = run->samples.empty() ? run->result.expanded : 0;
      if (!run->samples.empty()) {
        each_expansion(stage, panel,
                       [&](const trace::Event&, const trace::Method&) { ++recorded; });
      }
      steps = std::max(steps, recorded);
    } else if (const auto* grid = worlds::as_grid(panel_world(stage, panel))) {
      carvings = std::max(carvings, grid->carving.size());
    }
  }
  return searches ? Scale{Scale::Of::order, 1, static_cast<double>(steps)}
                  : Scale{Scale::Of::carving, 1, static_cast<double>(carvings)};
}

Scale work_out_scale(const Stage& stage) {
  const story::Look& look = stage.scene.look;
  const Scale order = order_scale(stage);
  if (order.of == Scale::Of::carving) {
    return order;
  }
  if (look.view == story::View::heat || look.view == story::View::lineup_heat) {
    return heat_scale(stage);
  }
  if (look.color_by == story::ColorBy::order) {
    return order;
  }
  const Scale scale = cost_scale(stage, look.color_by == story::ColorBy::g   ? Scale::Of::g
                                        : look.color_by == story::ColorBy::h ? Scale::Of::h
                                                                             : Scale::Of::f);
  return scale.low <= scale.high ? scale : order;
}

}  // namespace

std::uint8_t Scale::level(double value) const {
  if (high <= low) {
    return 0;
  }
  const double share =
      logarithmic ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
  return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0, 1.0) * (ramp_levels - 1)));
}

std::uint8_t Scale::level(const trace::Event& expansion, const trace::Method& method,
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

std::string Scale::name() const {
  switch (of) {
    case Of::g:
      return "Cost so far, g";
    case Of::h:
      return "Estimate, h";
    case Of::f:
      return "f = g + h";
    case Of::times:
      return logarithmic ? "Times expanded (log scale)" : "Times expanded";
    case Of::carving:
      return "Carving order";
    default:
      return "Expansion order";
  }
}

const Scale& scale_of(const Stage& stage) {
  if (!stage.grid_scale) {
    stage.grid_scale = std::make_shared<const Scale>(work_out_scale(stage));
  }
  return *stage.grid_scale;
}

bool shares_one_map(const Stage& stage) {
  const story::Scene& scene = stage.scene;
  if (scene.look.view != story::View::paths && scene.look.view != story::View::lineup_heat) {
    return false;
  }
  if (scene.panels.empty() || scene.look.layout == story::Layout::explain) {
    return false;
  }
  const trace::World& first = panel_world(stage, 0);
  for (std::size_t panel = 0; panel < scene.panels.size(); ++panel) {
    const trace::World& world = panel_world(stage, panel);
    if (panel_run(stage, panel) == nullptr || (&world != &first && world != first)) {
      return false;
    }
  }
  return (worlds::as_grid(first) != nullptr);
}

std::vector<std::size_t> panels_in_view(const Stage& stage, std::size_t panel) {
  std::vector<std::size_t> panels;
  const bool all = shares_one_map(stage);
  for (std::size_t i = 0; i < stage.scene.panels.size(); ++i) {
    if ((all || i == panel) && panel_run(stage, i) != nullptr) {
      panels.push_back(i);
    }
  }
  return panels;
}

}  // namespace pathreel::paint::grids
