#include "layouts/charts/chart_painter.hpp"

#include "base/error.hpp"
#include "layouts/charts/pages.hpp"
#include "paint/entries.hpp"
#include "paint/header.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint {
namespace {

// An entry that has a panel keeps the colour that it has in other scenes.
std::vector<Color> chart_colors(const Stage& stage, std::size_t entries) {
  std::vector<Color> colors;
  for (std::size_t panel = 0; panel < stage.scene.panels.size(); ++panel) {
    if (colors.size() < entries && panel_run(stage, panel) != nullptr) {
      colors.push_back(entry_color(stage, panel));
    }
  }
  while (colors.size() < entries) {
    colors.push_back(stage.theme.series[colors.size() % stage.theme.series.size()]);
  }
  return colors;
}

class ChartPainter : public ScenePainter {
 public:
  ChartPainter(const Stage& stage, const story::ChartData& figures)
      : header_(stage, stage.area,
                figures.subtitle.empty() ? describe_world(stage) : figures.subtitle),
        board_{stage, figures.entries, chart_colors(stage, figures.entries.size())} {
    std::visit([&](const auto& page) { charts::lay_out(board_, page, header_.below()); },
               figures.charts);
  }

  void paint(canvas::Picture& picture, const timeline::Moment& moment) override {
    header_.paint(picture);
    board_.drawing.paint(picture, moment.entrance, board_.stage.storyboard.effects);
  }

  [[nodiscard]] std::vector<Color> key_colors() const override { return board_.colors; }

 private:
  Header header_;
  charts::Board board_;
};

}  // namespace

std::unique_ptr<ScenePainter> make_chart_painter(const Stage& stage) {
  if (!stage.scene.figures || stage.scene.figures->entries.empty()) {
    throw InputError(stage.scene.where, "this scene has no search to chart; give it algorithms");
  }
  return std::make_unique<ChartPainter>(stage, *stage.scene.figures);
}

}  // namespace pathreel::paint
