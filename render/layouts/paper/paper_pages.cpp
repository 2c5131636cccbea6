#include "layouts/paper/paper_pages.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "language/phrase.hpp"
#include "layouts/paper/booklet.hpp"
#include "layouts/paper/exam_question.hpp"
#include "layouts/paper/handout.hpp"
#include "layouts/paper/worksheet.hpp"
#include "words/cell_names.hpp"

namespace pathreel::paint {
namespace {

style::Theme paper_theme(const story::Look& look) {
  style::Theme theme = style::make_theme(look);
  if (style::is_dark(theme.background)) {
    theme = style::make_theme({.theme = "light"});
  }
  // White cards on a tint become tinted cards on white, which spares ink.
  if (theme.panel == rgb(0xffffff)) {
    std::swap(theme.panel, theme.background);
  }
  return theme;
}

}  // namespace

bool is_on_paper(const story::Output& output) {
  return story::is_paper(output.storyboard.scenes.front().show);
}

std::vector<canvas::Picture> paint_pages(const trace::Trace& trace, const story::Output& output,
                                         const timeline::Timeline& timeline,
                                         canvas::Typesetter& typesetter) {
  const LanguageScope language(output.storyboard.wording.catalogue.get());
  story::Storyboard paper = output.storyboard;
  paper.size = output.paper == story::Paper::letter ? letter_size : a4_size;
  story::Scene& scene = paper.scenes.front();
  const words::CellNamesScope cell_names(scene.look);
  const auto searches = [](const story::Panel& panel) { return panel.run.has_value(); };
  if (scene.panels.empty() || !std::all_of(scene.panels.begin(), scene.panels.end(), searches) ||
      scene.look.carving == story::Carving::only) {
    throw InputError(output.where,
                     "a handout, a worksheet or a key needs a search; choose a scene that has one");
  }
  scene.look.layout = story::Layout::explain;
  scene.look.view = scene.look.view == story::View::tree ? story::View::tree : story::View::cells;
  constexpr int margin = 84;
  const SceneContext context{trace,
                             timeline.summaries(),
                             paper,
                             scene,
                             timeline.texts(0),
                             typesetter,
                             paper_theme(scene.look),
                             metrics_for({1080, 1080}),
                             Rect{0, 0, paper.size.width, paper.size.height}.inset(margin, margin)};
  Booklet booklet(context);
  if (scene.show == story::Show::handout) {
    write_handout(booklet, context, output, timeline);
  } else if (output.short_question) {
    write_exam_questions(booklet, context, timeline);
  } else {
    write_worksheets(booklet, context, timeline);
  }
  return std::move(booklet).finish();
}

}  // namespace pathreel::paint
