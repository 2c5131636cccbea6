#include "layouts/paper/handout.hpp"

#include <algorithm>
#include <deque>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "language/phrase.hpp"
#include "layouts/explain/explain_panel.hpp"
#include "layouts/parts/code_card.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint {
namespace {

/// One search on a handout: its world and its frontier, across the page. A map is whole wherever
/// a page can show it with legible numbers.
class StepPicture {
 public:
  /// Every panel of the scene has a run.
  StepPicture(const SceneContext& context, std::size_t panel, int page_height);
  StepPicture(const StepPicture&) = delete;
  StepPicture& operator=(const StepPicture&) = delete;

  [[nodiscard]] int height() const { return height_; }
  void shorten(int height) { height_ = std::min(height_, height); }
  /// Whether some of the map is left out at that moment.
  [[nodiscard]] bool shows_part(const timeline::Moment& moment) const;
  /// Its symbols must not outlive the picture.
  [[nodiscard]] std::vector<LegendItem> legend() const;
  void paint(canvas::Picture& page, Rect strip, const timeline::Moment& moment) const;

 private:
  /// From the strip's top left corner.
  struct Places {
    Rect map;
    Rect list;
  };

  void fit_whole(int page_height);

  const SceneContext& context_;
  std::size_t panel_;
  int height_;
  SceneContext map_;              ///< With the size of the numbers in the cells.
  std::optional<Places> places_;  ///< None where an ExplainPanel arranges the strip.
};

/// Three such pictures share a page, or two if that lets the whole map show its numbers.
int panel_height(const SceneContext& context, std::size_t panel, int page_height) {
  const trace::World& searched = panel_world(context, panel);
  const NodesInView extent = view_kind(searched).nodes_in_view(searched);
  const double cell =
      std::min(context.area.width * 0.7 / extent.across, context.metrics.small * 4.0);
  const double least = context.metrics.small * 2.9;
  int most = page_height * 29 / 100;
  for (const int percent : {37, 26}) {
    const int height = page_height * percent / 100;
    most = std::min(cell, height / extent.down) >= least ? height : most;
  }
  return std::clamp(static_cast<int>(cell * extent.down), page_height / 6, most);
}

StepPicture::StepPicture(const SceneContext& context, std::size_t panel, int page_height)
    : context_(context),
      panel_(panel),
      height_(panel_height(context, panel, page_height)),
      map_(context) {
  timeline::Moment opening;
  opening.panels.resize(context.scene.panels.size());
  if (shows_part(opening)) {
    fit_whole(page_height);
  }
}

// Finds the least share of a page that holds the whole map, with the list beside it or below.
void StepPicture::fit_whole(int page_height) {
  const int gap = context_.metrics.gap;
  const int width = context_.area.width;
  const Size list = FrontierCard(context_, panel_, context_.metrics.small).least_size();
  const auto fit = [&](Size room) {
    return view_kind(panel_world(context_, panel_)).fit_on_paper(context_, panel_, room);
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
  return !places_ && ExplainPanel(context_, panel_, {0, 0, context_.area.width, height_}, false)
                         .view()
                         .shows_part(moment);
}

std::vector<LegendItem> StepPicture::legend() const {
  return places_ ? make_world_view(map_, panel_, places_->map, {.explain = true})->legend()
                 : ExplainPanel(context_, panel_, {0, 0, context_.area.width, height_}, false)
                       .view()
                       .legend();
}

void StepPicture::paint(canvas::Picture& page, Rect strip, const timeline::Moment& moment) const {
  if (!places_) {
    ExplainPanel(context_, panel_, strip, false).paint(page, moment);
    return;
  }
  const auto placed = [strip](Rect part) {
    return Rect{strip.x + part.x, strip.y + part.y, part.width, part.height};
  };
  make_world_view(map_, panel_, placed(places_->map), {.explain = true})->paint(page, moment);
  FrontierCard(context_, panel_, context_.metrics.small).paint(page, placed(places_->list), moment);
}

/// The first and last steps, those that cues remark on, and enough others to fill two pages.
std::set<std::int64_t> chosen_steps(const SceneContext& context) {
  const story::StepRange range = context.scene.steps.value_or(story::StepRange{1, INT64_MAX});
  const std::int64_t last = std::min(range.last, longest_run(context));
  const std::int64_t first = std::min(range.first, last);
  std::set<std::int64_t> steps{first, last};
  steps.insert(context.texts.remarked_steps.begin(), context.texts.remarked_steps.end());
  const std::int64_t usual = context.scene.panels.size() == 1 ? 5 : 3;
  // A lone step that is left out would look like an oversight.
  const std::int64_t wanted = last - first == usual ? usual + 1 : usual;
  while (std::ssize(steps) < wanted) {
    std::int64_t widest = 1;
    std::int64_t middle = first;
    for (auto step = steps.begin(); std::next(step) != steps.end(); ++step) {
      if (const std::int64_t span = *std::next(step) - *step; span > widest) {
        widest = span;
        middle = *step + span / 2;
      }
    }
    if (!steps.insert(middle).second) {
      break;
    }
  }
  return steps;
}

std::vector<timeline::Moment> handout_moments(const SceneContext& context,
                                              const story::Output& output,
                                              const timeline::Timeline& timeline) {
  std::vector<timeline::Moment> moments;
  if (output.at.size() == 1 && output.at.front().kind == story::At::Kind::end) {
    for (const std::int64_t step : chosen_steps(context)) {
      moments.push_back(moment_after(timeline, step));
    }
    return moments;
  }
  for (const story::At& at : output.at) {
    moments.push_back(moment_after(timeline, timeline.still(at).step));
  }
  return moments;
}

struct Paragraph {
  std::string words;
  canvas::Font font;
};

/// A step's heading, its caption, a cue's words, and a note if the map is not whole.
std::vector<Paragraph> step_paragraphs(const SceneContext& context, std::size_t panel,
                                       const StepPicture& picture, const timeline::Moment& moment) {
  const timeline::Position& position = moment.panels[panel];
  const canvas::Font plain{context.metrics.body * 10 / 11};
  const trace::World& world = panel_world(context, panel);
  const std::string label = moment.panels.size() > 1 ? " · " + panel_label(context, panel) : "";
  std::vector<Paragraph> paragraphs{
      {phrase("paper.step", {{"step", position.step}}) + one_line(label),
       {context.metrics.heading, canvas::Weight::bold}},
      {position.caption, plain},
      {panel + 1 == moment.panels.size() ? moment.say : "", {plain.size, canvas::Weight::bold}},
      {picture.shows_part(moment) ? view_kind(world).part_sentence(world) : "", plain}};
  std::erase_if(paragraphs, [](const Paragraph& one) { return one.words.empty(); });
  return paragraphs;
}

/// With the gaps down to the picture.
int paragraphs_height(const SceneContext& context, std::span<const Paragraph> paragraphs) {
  int height = context.metrics.gap / 4;
  for (const auto& [words, font] : paragraphs) {
    height +=
        context.type.measure(words, font, context.area.width).height + context.metrics.gap / 4;
  }
  return height;
}

void write_explained_step(Booklet& booklet, const SceneContext& context, std::size_t panel,
                          const StepPicture& picture, const timeline::Moment& moment) {
  const int gap = context.metrics.gap;
  const std::vector<Paragraph> paragraphs = step_paragraphs(context, panel, picture, moment);
  if (paragraphs_height(context, paragraphs) + picture.height() > booklet.room()) {
    booklet.skip(booklet.room());
  }
  for (const auto& [words, font] : paragraphs) {
    booklet.write(words, font, context.theme.text);
    booklet.skip(gap / 4);
  }
  booklet.skip(gap / 4);
  const Rect strip = booklet.take(picture.height());
  picture.paint(booklet.page(), strip, moment);
  booklet.skip(gap);
}

/// Long captions would leave a third of each page blank, so a camera's picture gives way.
void fit_three_to_a_page(StepPicture& picture, const SceneContext& context, std::size_t panel,
                         std::span<const timeline::Moment> moments, int page_height) {
  int words = 0;
  bool has_camera = false;
  for (const timeline::Moment& moment : moments) {
    words = std::max(words,
                     paragraphs_height(context, step_paragraphs(context, panel, picture, moment)));
    has_camera = has_camera || picture.shows_part(moment);
  }
  const int height = page_height / 3 - words - context.metrics.gap;
  if (has_camera && height >= page_height / 5) {
    picture.shorten(height);
  }
}

std::size_t lineup_columns(const SceneContext& context) {
  const std::size_t count = context.scene.panels.size();
  return count == 3 || count == 5 || count == 6 ? 3 : 4;
}

int lineup_width(const SceneContext& context) {
  const int gap = context.metrics.gap;
  return (context.area.width + gap) / static_cast<int>(lineup_columns(context)) - gap;
}

/// A longer lineup has its worlds side by side, without lists and captions.
void write_lineup_step(Booklet& booklet, const SceneContext& context,
                       const timeline::Moment& moment) {
  const std::size_t count = moment.panels.size();
  const std::size_t columns = lineup_columns(context);
  const int gap = context.metrics.gap;
  const int width = lineup_width(context);
  const canvas::Font bold{context.metrics.heading, canvas::Weight::bold};
  const canvas::Font font{context.metrics.body, canvas::Weight::medium};
  const int label = context.type.line_height(font) + gap / 4;
  const int height = label + make_world_view(context, 0, {0, 0, width, width})->bounds().height;
  if (context.type.line_height(bold) + height > booklet.room()) {
    booklet.skip(booklet.room());
  }
  booklet.write(phrase("paper.step", {{"step", moment.step}}), bold, context.theme.text);
  Rect cell;
  for (std::size_t panel = 0; panel < count; ++panel) {
    cell = panel % columns == 0 ? booklet.take(height + gap) : cell;
    booklet.page().add(fit_text(context, panel_label(context, panel),
                                {cell.x, cell.y, width, label},
                                {font, context.theme.text, canvas::Align::centre}));
    make_world_view(context, panel, {cell.x, cell.y + label, width, height - label})
        ->paint(booklet.page(), moment);
    cell.x += width + gap;
  }
  if (!moment.say.empty()) {
    booklet.write(moment.say, font, context.theme.text);
  }
  booklet.skip(gap);
}

void write_pseudocodes(Booklet& booklet, const SceneContext& context) {
  const int count = static_cast<int>(context.scene.panels.size());
  const int gap = context.metrics.gap;
  const int width = (context.area.width + gap) / count - gap;
  int height = 0;
  for (int panel = 0; panel < count; ++panel) {
    const Size size =
        code_card_size(context, panel_run(context, panel)->method, context.metrics.small);
    height = std::max(height, size.height);
  }
  const Rect strip = booklet.take(height);
  for (int panel = 0; panel < count; ++panel) {
    paint_code_card(booklet.page(), context,
                    {strip.x + panel * (width + gap), strip.y, width, height},
                    panel_run(context, panel)->method, context.metrics.small, 0,
                    one_line(panel_label(context, panel)));
  }
}

}  // namespace

void write_handout(Booklet& booklet, const SceneContext& context, const story::Output& output,
                   const timeline::Timeline& timeline) {
  const std::size_t count = context.scene.panels.size();
  const bool explained = count <= 2;
  // Several runs are named at each step, and a lone one only by a title or its pseudocode.
  const bool nameless =
      count == 1 && context.texts.title.empty() && context.storyboard.title.empty();
  booklet.begin((nameless ? one_line(panel_label(context, 0)) + " · " : "") +
                describe_world(context));
  std::vector<LegendItem> legend;
  std::deque<StepPicture> pictures;
  const Rect square{0, 0, lineup_width(context), lineup_width(context)};
  for (std::size_t panel = 0; panel < count; ++panel) {
    merge_legend(legend, explained
                             ? pictures.emplace_back(context, panel, booklet.page_height()).legend()
                             : make_world_view(context, panel, square)->legend());
  }
  if (explained) {
    write_pseudocodes(booklet, context);
  }
  booklet.write_legend(std::move(legend));
  booklet.skip(context.metrics.gap * 3 / 2);
  const std::vector<timeline::Moment> moments = handout_moments(context, output, timeline);
  for (std::size_t panel = 0; panel < pictures.size(); ++panel) {
    fit_three_to_a_page(pictures[panel], context, panel, moments, booklet.page_height());
  }
  for (const timeline::Moment& moment : moments) {
    for (std::size_t panel = 0; panel < count && explained; ++panel) {
      write_explained_step(booklet, context, panel, pictures[panel], moment);
    }
    if (!explained) {
      write_lineup_step(booklet, context, moment);
    }
  }
}

}  // namespace pathreel::paint
