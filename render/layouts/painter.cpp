#include "layouts/painter.hpp"

#include <algorithm>

#include "layouts/explain/band.hpp"
#include "layouts/scene_painters.hpp"
#include "paint/entries.hpp"
#include "paint/footer.hpp"

namespace pathreel::paint {

/// One scene, laid out.
class Setting {
 public:
  explicit Setting(Stage stage) : stage_(std::move(stage)) {
    const story::Scene& scene = stage_.scene;
    if (scene.show != story::Show::search || scene.look.layout != story::Layout::bare) {
      stage_.area = stage_.area.inset(stage_.metrics.margin, stage_.metrics.margin);
      footer_ = lay_out_footer(stage_, stage_.area);
      if (const int height = band_height(stage_); height > 0) {
        band_ = {stage_.area.x, stage_.area.bottom() - height, stage_.area.width, height};
        stage_.area.height -= height + stage_.metrics.gap;
      }
    }
    painter_ = make_scene_painter(stage_);
  }

  canvas::Picture paint(const timeline::Moment& moment) {
    const Size size = stage_.storyboard.size;
    canvas::Picture picture{size, stage_.theme.background};
    painter_->paint(picture, moment);
    paint_band(picture, stage_, band_, moment);
    if (moment.veil > 0) {
      picture.add(canvas::Box{{0, 0, size.width, size.height},
                              style::with_alpha(picture.background, moment.veil)});
    }
    for (const canvas::Shape& shape : footer_) {
      picture.add(shape);
    }
    return picture;
  }

  [[nodiscard]] std::vector<Color> theme_colors() const {
    const style::Theme& theme = stage_.theme;
    std::vector<Color> colors{theme.background, theme.panel,   theme.raised,   theme.text,
                              theme.muted,      theme.good,    theme.warning,  theme.bad,
                              theme.path,       theme.current, theme.highlight};
    for (std::size_t i = 0; i < stage_.scene.panels.size(); ++i) {
      colors.push_back(entry_color(stage_, i));
    }
    return colors;
  }

  [[nodiscard]] std::vector<Color> own_colors() const { return painter_->key_colors(); }

 private:
  Stage stage_;
  std::vector<canvas::Shape> footer_;
  Rect band_;
  std::unique_ptr<ScenePainter> painter_;
};

struct Painter::State {
  const trace::Trace& trace;
  const story::Storyboard& storyboard;
  const timeline::Timeline& timeline;
  canvas::Typesetter& type;
  /// Only one scene is kept, so that a long lesson takes no more memory than a short one.
  std::unique_ptr<Setting> setting{};
  std::size_t scene = 0;

  [[nodiscard]] std::unique_ptr<Setting> lay_out(std::size_t index) const {
    const story::Scene& shown = storyboard.scenes.at(index);
    const Size size = storyboard.size;
    return std::make_unique<Setting>(Stage{trace, storyboard, shown, timeline.texts(index), type,
                                           style::make_theme(shown.look), metrics_for(size),
                                           Rect{0, 0, size.width, size.height}});
  }
};

Painter::Painter(const trace::Trace& trace, const story::Storyboard& storyboard,
                 const timeline::Timeline& timeline, canvas::Typesetter& typesetter)
    : state_(std::make_unique<State>(State{trace, storyboard, timeline, typesetter})) {
  // Every scene is tried now, so that one which cannot fit fails before any frame is drawn.
  for (std::size_t index = storyboard.scenes.size(); index-- > 0;) {
    state_->setting = state_->lay_out(index);
  }
}

Painter::~Painter() = default;

canvas::Picture Painter::paint(const timeline::Moment& moment) {
  if (moment.scene != state_->scene) {
    state_->setting = state_->lay_out(moment.scene);
    state_->scene = moment.scene;
  }
  return state_->setting->paint(moment);
}

std::vector<Color> Painter::key_colors() const {
  std::vector<Color> wanted;
  std::vector<Color> later;
  for (std::size_t index = 0; index < state_->storyboard.scenes.size(); ++index) {
    const std::unique_ptr<Setting> other =
        index == state_->scene ? nullptr : state_->lay_out(index);
    const Setting& setting = other ? *other : *state_->setting;
    std::ranges::copy(setting.theme_colors(), std::back_inserter(wanted));
    std::ranges::copy(setting.own_colors(), std::back_inserter(later));
  }
  wanted.insert(wanted.end(), later.begin(), later.end());
  std::vector<Color> colors;
  for (const Color color : wanted) {
    if (color.alpha == 255 && std::find(colors.begin(), colors.end(), color) == colors.end()) {
      colors.push_back(color);
    }
  }
  return colors;
}

}  // namespace pathreel::paint
