#include "base/error.hpp"
#include "layouts/charts/chart_pages.hpp"
#include "layouts/charts/contact_sheet_page.hpp"
#include "layouts/parts/header_footer.hpp"
#include "layouts/scene_painters.hpp"
#include "paint/panels.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint {
namespace {

// An entry that has a panel keeps the colour that it has in other scenes.
std::vector<Color> chart_colors(const SceneContext& context, std::size_t entries) {
  std::vector<Color> colors;
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    if (colors.size() < entries && panel_run(context, panel) != nullptr) {
      colors.push_back(entry_color(context, panel));
    }
  }
  while (colors.size() < entries) {
    colors.push_back(context.theme.series[colors.size() % context.theme.series.size()]);
  }
  return colors;
}

class ChartPainter : public ScenePainter {
 public:
  ChartPainter(const SceneContext& context, const story::ChartData& figures)
      : header_(context, context.area,
                figures.subtitle.empty() ? describe_world(context) : figures.subtitle),
        chart_{context, figures.entries, chart_colors(context, figures.entries.size())} {
    std::visit([&](const auto& page) { charts::lay_out(chart_, page, header_.below()); },
               figures.charts);
  }

  void paint(canvas::Picture& picture, const timeline::Moment& moment) override {
    header_.paint(picture);
    chart_.drawing.paint(picture, moment.entrance, chart_.context.storyboard.effects);
  }

  [[nodiscard]] std::vector<Color> key_colors() const override { return chart_.colors; }

 private:
  Header header_;
  charts::ChartCanvas chart_;
};

}  // namespace

std::unique_ptr<ScenePainter> make_chart_painter(const SceneContext& context) {
  if (!context.scene.figures || context.scene.figures->entries.empty()) {
    throw InputError(context.scene.where, "this scene has no search to chart; give it algorithms");
  }
  return std::make_unique<ChartPainter>(context, *context.scene.figures);
}

}  // namespace pathreel::paint
