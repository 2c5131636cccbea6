#include "layouts/painter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "language/phrase.hpp"
#include "layouts/parts/cue_band.hpp"
#include "layouts/parts/header_footer.hpp"
#include "layouts/picture_blend.hpp"
#include "layouts/scene_painters.hpp"
#include "layouts/world_places.hpp"
#include "paint/panels.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint {
namespace {

/// Apps for short clips lay their search bar, their caption and their buttons over these bands.
Rect clear_of_apps(Size frame) {
  const int left = frame.width * 4 / 100;
  const int top = frame.height * 12 / 100;
  return {left, top, frame.width * 89 / 100 - left, frame.height * 78 / 100 - top};
}

}  // namespace

/// One scene, laid out.
class LaidOutScene {
 public:
  explicit LaidOutScene(SceneContext context) : context_(std::move(context)) {
    const story::Scene& scene = context_.scene;
    const int margin = context_.metrics.margin;
    const bool bare = scene.show == story::Show::search && scene.look.layout == story::Layout::bare;
    if (context_.storyboard.for_phone) {
      // A title and a footer each reach half way into a margin.
      context_.area = clear_of_apps(context_.storyboard.size).inset(0, margin / 2);
    } else if (!bare) {
      context_.area = context_.area.inset(margin, margin);
    }
    if (bare) {
      footer_ = lay_out_bare_credit(context_, context_.area);
    } else {
      footer_ = lay_out_footer(context_, context_.area);
      if (const int height = band_height(context_); height > 0) {
        band_ = {context_.area.x, context_.area.bottom() - height, context_.area.width, height};
        context_.area.height -= height + context_.metrics.gap;
      } else {
        context_.beside_footer = room_beside_footer(context_, footer_);
      }
    }
    painter_ = make_scene_painter(context_);
  }

  canvas::Picture paint(const timeline::Moment& moment) {
    const Size size = context_.storyboard.size;
    canvas::Picture picture{size, context_.theme.background};
    picture.transparent = context_.scene.look.transparent;
    painter_->paint(picture, moment);
    paint_band(picture, context_, band_, moment);
    if (moment.fade > 0) {
      picture.add(canvas::Box{{0, 0, size.width, size.height},
                              style::with_alpha(picture.background, moment.fade)});
    }
    paint_handed_over(picture, moment);
    for (const canvas::Shape& shape : footer_) {
      picture.add(shape);
    }
    return picture;
  }

  [[nodiscard]] std::vector<Color> theme_colors() const {
    const style::Theme& theme = context_.theme;
    std::vector<Color> colors{theme.background, theme.panel,   theme.raised,   theme.text,
                              theme.muted,      theme.good,    theme.warning,  theme.bad,
                              theme.path,       theme.current, theme.highlight};
    for (std::size_t i = 0; i < context_.scene.panels.size(); ++i) {
      colors.push_back(entry_color(context_, i));
    }
    return colors;
  }

  [[nodiscard]] std::vector<Color> own_colors() const { return painter_->key_colors(); }

  [[nodiscard]] std::vector<Rect> world_areas() const { return painter_->world_areas(); }

 private:
  /// Draws the worlds that stay while their searches and all the rest fade.
  void paint_handed_over(canvas::Picture& picture, const timeline::Moment& moment) const {
    const std::vector<Rect>& other =
        moment.handover < 0 ? context_.places.before : context_.places.after;
    const ViewOptions options{.explain = context_.scene.look.layout == story::Layout::explain};
    for (std::size_t panel = 0; is_handed_over(context_, moment, panel); ++panel) {
      const Rect area = rect_between(world_areas()[panel], other[panel], std::abs(moment.handover));
      const std::unique_ptr<WorldView> view = make_world_view(context_, panel, area, options);
      canvas::Picture bare;
      view->paint(bare, {.scene = moment.scene,
                         .panels = std::vector<timeline::Position>(moment.panels.size())});
      canvas::Picture searched;
      view->paint(searched, moment);
      add_fading_search(picture, std::move(searched), std::move(bare), moment.fade);
    }
  }

  SceneContext context_;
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
  std::unique_ptr<LaidOutScene> laid_out{};
  std::size_t scene = 0;
  std::vector<WorldPlaces> places = std::vector<WorldPlaces>(storyboard.scenes.size());

  [[nodiscard]] std::unique_ptr<LaidOutScene> lay_out(std::size_t index) const {
    const story::Scene& shown = storyboard.scenes.at(index);
    const Size size = storyboard.size;
    return std::make_unique<LaidOutScene>(
        SceneContext{trace, timeline.summaries(), storyboard, shown, timeline.texts(index), type,
                     style::make_theme(shown.look), metrics_for(storyboard, shown),
                     Rect{0, 0, size.width, size.height}, places[index]});
  }
};

Painter::Painter(const trace::Trace& trace, const story::Storyboard& storyboard,
                 const timeline::Timeline& timeline, canvas::Typesetter& typesetter)
    : state_(std::make_unique<State>(State{trace, storyboard, timeline, typesetter})) {
  const LanguageScope language(storyboard.wording.catalogue.get());
  // Every scene is tried now, so that one which cannot fit fails before any frame is drawn.
  std::vector<std::vector<Rect>> areas(storyboard.scenes.size());
  for (std::size_t index = storyboard.scenes.size(); index-- > 0;) {
    state_->laid_out = state_->lay_out(index);
    areas[index] = state_->laid_out->world_areas();
  }
  state_->places = place_worlds(trace, storyboard, std::move(areas));
  if (!state_->places.front().after.empty()) {
    state_->laid_out = state_->lay_out(0);
  }
}

Painter::~Painter() = default;

canvas::Picture Painter::paint(const timeline::Moment& moment) {
  const LanguageScope language(state_->storyboard.wording.catalogue.get());
  if (moment.scene != state_->scene) {
    state_->laid_out = state_->lay_out(moment.scene);
    state_->scene = moment.scene;
  }
  return state_->laid_out->paint(moment);
}

std::vector<Color> Painter::key_colors() const {
  const LanguageScope language(state_->storyboard.wording.catalogue.get());
  std::vector<Color> wanted;
  std::vector<Color> later;
  for (std::size_t index = 0; index < state_->storyboard.scenes.size(); ++index) {
    const std::unique_ptr<LaidOutScene> other =
        index == state_->scene ? nullptr : state_->lay_out(index);
    const LaidOutScene& laid_out = other ? *other : *state_->laid_out;
    std::ranges::copy(laid_out.theme_colors(), std::back_inserter(wanted));
    std::ranges::copy(laid_out.own_colors(), std::back_inserter(later));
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
