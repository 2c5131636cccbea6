#include "layouts/paper/step_picture.hpp"

#include <algorithm>

#include "layouts/explain/desk.hpp"
#include "paint/entries.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint {
namespace {

/// Three such pictures share a page, or two if that lets the whole map show its numbers.
int desk_height(const Stage& stage, std::size_t panel, int page_height) {
  const trace::World& searched = panel_world(stage, panel);
 const NodesInView extent = view_kind(searched).nodes_in_view(searched);
  const double cell = std::min(stage.area.width * 0.7 / extent.across, stage.metrics.small * 4.0);
  const double least = stage.metrics.small * 2.9;
  int most = page_height * 29 / 100;
  for (const int percent : {37, 26}) {
    const int height = page_height * percent / 100;
    most = std::min(cell, height / extent.down) >= least ? height : most;
  }
  return std::clamp(static_cast<int>(cell * extent.down), page_height / 6, most);
}

}  // namespace

StepPicture::StepPicture(const Stage& stage, std::size_t panel, int page_height)
    : stage_(stage), panel_(panel), height_(desk_height(stage, panel, page_height)), map_(stage) {
  timeline::Moment opening;
  opening.panels.resize(stage.scene.panels.size());
  if (shows_part(opening)) {
    fit_whole( page_height);
  }
}

// The least share of a page that holds the map, with the list beside it or else below.
void StepPicture::fit_whole( int page_height) {
  const int gap = stage_.metrics.gap;
  const int width = stage_.area.width;
  const Size list = FrontierCard(stage_, panel_, stage_.metrics.small).least_size();
  const auto fit = [&](Size room) {
    return view_kind(panel_world(stage_, panel_)).fit_on_paper(stage_, panel_, room);
  };
  const int beside = width - (list.width > 0 ? list.width + gap : 0);
  const int most = page_height * 85 / 100;
  for (const int height : {page_height * 37 / 100, most}) {
    if (const std::optional<PaperFit> map = fit({beside, height})) {
      map_.metrics.small = map->text_size;
      height_ = std::max(map->height, page_height / 6);
      places_ = {{0, 0, beside, map->height}, {beside + gap, 0, list.width, height_}};
      return;
    }
  }
  const int below = list.width > 0 ? page_height / 6 : 0;
  if (const std::optional<PaperFit> map = fit({width, most - below - gap})) {
    map_.metrics.small = map->text_size;
    height_ = map->height + gap + below;
    places_ = {{0, 0, width, map->height}, {0, map->height + gap, width, below}};
  }
}

bool StepPicture::shows_part(const timeline::Moment& moment) const {
  return !places_ &&
         Desk(stage_, panel_, {0, 0, stage_.area.width, height_}, false).view().shows_part(moment);
}

std::vector<LegendItem> StepPicture::legend() const {
  return places_ ? make_world_view(map_, panel_, places_->map, {.explain = true})->legend()
                 : Desk(stage_, panel_, {0, 0, stage_.area.width, height_}, false).view().legend();
}

void StepPicture::paint(canvas::Picture& page, Rect strip, const timeline::Moment& moment) const {
  if (!places_) {
    Desk(stage_, panel_, strip, false).paint(page, moment);
    return;
  }
  const auto placed = [strip](Rect part) {
    return Rect{strip.x + part.x, strip.y + part.y, part.width, part.height};
  };
  make_world_view(map_, panel_, placed(places_->map), {.explain = true})->paint(page, moment);
  FrontierCard(stage_, panel_, stage_.metrics.small).paint(page, placed(places_->list), moment);
}

}  // namespace pathreel::paint
