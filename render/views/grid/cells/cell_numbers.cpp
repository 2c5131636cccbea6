#include "views/grid/cells/cell_numbers.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/grid/overlays/pointers.hpp"

namespace pathreel::paint::grids {
namespace {

using trace::SortKey;

std::string cell_figure(trace::Cost cost, int decimals) {
  return cost == trace::infinite_cost
             ? "∞"
             : local_digits(short_number(trace::to_number(cost), decimals));
}

/// As wide as any number up to `most` can be.
trace::Cost widest_up_to(trace::Cost most, bool fractions) {
  return most / trace::unit_cost * trace::unit_cost + (fractions ? trace::unit_cost / 100 * 44 : 0);
}

int narrow_plus_width(int size) { return size / 3; }

SortKey key_on_show(const story::Look& look, const trace::Method& method,
                    const trace::RunSummary& summary, bool explain) {
  const bool has_h = summary.most_h != trace::unknown_cost;
  if (!explain && look.color_by == story::ColorBy::g) {
    return SortKey::g;
  }
  const bool by_h = shown_key(method) == SortKey::h;
  const bool wants_h =
      explain || look.color_by == story::ColorBy::order ? by_h : look.color_by == story::ColorBy::h;
  return !has_h ? SortKey::g : (wants_h ? SortKey::h : SortKey::f);
}

/// The box round the digits of some lines of text.
Rect ink_of(const SceneContext& context, const std::vector<canvas::Text>& texts) {
  Rect ink;
  for (const canvas::Text& text : texts) {
    ink = hull(ink, context.type.bounds(text).inset(0, text.font.size / 6));
  }
  return ink;
}

/// The middle of a cell's cost, from the top of its face: below an arrow that may reach in.
int tag_middle(const SceneContext& context, Rect face, bool sum, bool tight) {
  return std::max((tight ? 1 : 4) + face.height / 19 + context.metrics.small * 9 / 20,
                  face.height * (sum ? 19 : 23) / 100);
}

canvas::Font tag_font(const SceneContext& context, Rect face) {
  return {std::max(context.metrics.small, face.width / 7), canvas::Weight::medium};
}

/// A plus after right-aligned digits, where the font's own would be too wide.
void add_narrow_plus(canvas::Picture& picture, const SceneContext& context,
                     const canvas::Text& before, Color color) {
  const int size = before.font.size;
  const double x = before.at.x + narrow_plus_width(size) / 2.0;
  const double y = before.at.y + context.type.baseline(before.font) - size / 3.0;
  const double arm = size / 8.0;
  picture.add(canvas::Lines{
      {{{x - arm, y}, {x + arm, y}}, {{x, y - arm}, {x, y + arm}}}, color, size / 12.0});
}

}  // namespace

CellNumbers::CellNumbers(const SceneContext& context, const trace::Run* run,
                         const trace::RunSummary& summary, bool explain)
    : context_(context), run_(run), summary_(summary), explain_(explain) {
  if (run != nullptr) {
    key_ = key_on_show(context.scene.look, run->method, summary, explain);
    known_ = (key_ == SortKey::h ? summary.most_h : summary.most_g) != trace::unknown_cost;
  }
}

std::string CellNumbers::sum_text(trace::Cost g, trace::Cost h, int decimals, bool spaced) const {
  const trace::Cost weight = run_->method.weight;
  return cell_figure(g, decimals) + (spaced ? " + " : "+") +
         (weight == trace::unit_cost ? "" : cell_figure(weight, 3) + "×") +
         cell_figure(h, decimals);
}

int CellNumbers::pitch_for(int decimals, bool with_sum, bool spaced) const {
  const int size = context_.metrics.small;
  if (!known_) {
    return 3 * size;
  }
  const trace::Event most{.g = std::max<trace::Cost>(summary_.most_g, 0), .h = summary_.most_h};
  const auto widest = [&](trace::Cost cost) { return widest_up_to(cost, decimals > 0); };
  const trace::Cost number = trace::key_value(most, key_, run_->method);
  int width = text_width(
      context_, cell_figure(number == trace::infinite_cost ? most.g : widest(number), decimals),
      {size, canvas::Weight::bold});
  int height = 3 * size;
  if (with_sum && key_ == SortKey::f) {
    width = text_width(context_, sum_text(widest(most.g), widest(most.h), decimals, spaced),
                       {size, canvas::Weight::medium});
    height = 4 * size;
  }
  return std::max(height, width + size * 5 / 6);
}

bool CellNumbers::has_fractions() const {
  return summary_.fractions || (run_ != nullptr && run_->method.weight % trace::unit_cost != 0);
}

int CellNumbers::least_pitch(bool with_sum) const {
  return pitch_for(has_fractions() ? 2 : 0, with_sum, false);
}

bool CellNumbers::fit_tight_sum(int pitch) {
  const int size = context_.metrics.small;
  if (!explain_ || !known_ || key_ != SortKey::f || has_fractions() ||
      run_->method.weight != trace::unit_cost || pitch_for(0, true, false) <= pitch) {
    return false;
  }
  const canvas::Font font{size, canvas::Weight::regular};
  const int terms =
      text_width(context_, cell_figure(summary_.most_g, 0) + cell_figure(summary_.most_h, 0), font);
  if (pitch < std::max(size * 7 / 2, terms + narrow_plus_width(size) + size / 2)) {
    return false;
  }
  decimals_ = 0;
  sum_ = true;
  small_ = font;
  main_ = {size * 10 / 9, canvas::Weight::bold};
  return true;
}

bool CellNumbers::fit(int pitch) {
  tight_ = fit_tight_sum(pitch);
  if (tight_) {
    return true;
  }
  const bool fractions = has_fractions();
  for (const bool sum : {true, false}) {
    for (const int decimals : {fractions ? 2 : 0, fractions ? 1 : 0}) {
      const int needed = pitch_for(decimals, sum, false);
      // A sum of rounded terms might not add up to the rounded total.
      if (needed <= pitch && !(sum && key_ == SortKey::f && decimals == 1)) {
        const int least = context_.metrics.small;
        decimals_ = decimals;
        sum_ = sum && known_ && key_ == SortKey::f;
        spaced_ = pitch_for(decimals, sum, true) <= pitch;
        const int wide = pitch_for(decimals, sum, spaced_);
        small_ = {std::clamp(pitch / 6, least, least * pitch / wide), canvas::Weight::medium};
        const int roomiest = least * pitch / pitch_for(decimals, false, false);
        main_ = {std::clamp(pitch * (sum_ ? 30 : 36) / 100, least, roomiest), canvas::Weight::bold};
        return true;
      }
    }
  }
  return false;
}

std::string CellNumbers::meaning() const {
  if (!known_) {
    return {};
  }
  if (key_ != SortKey::f) {
    return key_ == SortKey::h ? "h" : (run_->method.counts_moves ? phrase("legend.moves") : "g");
  }
  const trace::Cost weight = run_->method.weight;
  return weight == trace::unit_cost ? "f = g + h" : "f = g + " + cell_figure(weight, 3) + " × h";
}

std::vector<canvas::Text> CellNumbers::numbers(const trace::Event& arrival, Rect face,
                                               bool lowered) const {
  const trace::Cost number = trace::key_value(arrival, key_, run_->method);
  // Another program's trace may give h for only some cells, and g alone must not pass for f.
  if (number == trace::unknown_cost || (key_ == SortKey::f && arrival.h == trace::unknown_cost)) {
    return {};
  }
  const int x = face.x + face.width / 2;
  const auto down = [&](int percent) { return Point{x, face.y + face.height * percent / 100}; };
  const int middle = sum_ ? (lowered ? 50 : 44) : (lowered ? 62 : 50);
  std::vector<canvas::Text> texts{on_middle(context_, cell_figure(number, decimals_), down(middle),
                                            main_, {}, canvas::Align::centre)};
  if (lowered && !sum_) {
    // In the least cells, a share of the height would not clear the cost above.
    const canvas::Text tag =
        on_middle(context_, "+", {x, face.y + tag_middle(context_, face, sum_, tight_)},
                  tag_font(context_, face), {});
    texts[0].at.y += std::max(0, ink_of(context_, {tag}).bottom() + 2 - ink_of(context_, texts).y);
  }
  if (tight_ && arrival.h != trace::unknown_cost) {
    const std::string g = cell_figure(arrival.g, 0);
    const std::string h = cell_figure(arrival.h, 0);
    const int plus = narrow_plus_width(small_.size);
    const int left =
        x + (text_width(context_, g, small_) - text_width(context_, h, small_) - plus) / 2;
    const int y = down(lowered ? 78 : 73).y;
    texts.push_back(on_middle(context_, g, {left, y}, small_, {}, canvas::Align::right));
    texts.push_back(on_middle(context_, h, {left + plus, y}, small_, {}));
  } else if (sum_ && arrival.h != trace::unknown_cost) {
    texts.push_back(on_middle(context_, sum_text(arrival.g, arrival.h, decimals_, spaced_),
                              down(lowered ? 77 : 73), small_, {}, canvas::Align::centre));
  }
  return texts;
}

Rect CellNumbers::add_numbers(const GridFrame& frame, trace::Node node, bool lowered, bool padded,
                              bool backed) const {
  const trace::Event* arrival = known_ && frame.searching() ? frame.arrival(node) : nullptr;
  // The last leg's numbers say nothing of the whole round, and an any-angle path crosses cells
  // anywhere.
  const bool in_the_way = frame.position.traced > 0 && arrival != nullptr &&
                          (frame.grid.goals.size() > 1 || (run_->method.any_angle && !padded));
  if (arrival == nullptr || in_the_way) {
    return {};
  }
  const style::Theme& theme = context_.theme;
  const Rect face = frame.layout.face(frame.grid.point(node));
  std::vector<canvas::Text> texts = numbers(*arrival, face, lowered && (sum_ || !padded));
  // A pad under a tightly set sum would fill the cell and hide the path.
  if (tight_ && padded && !texts.empty()) {
    texts = {on_middle(context_, texts[0].text, {face.x + face.width / 2, face.y + face.height / 2},
                       main_, {}, canvas::Align::centre)};
  }
  Rect box = ink_of(context_, texts);
  const Color ground = padded ? path_color(theme, run_) : frame.tile(node).fill;
  if (padded && !box.empty()) {
    box = box.inset(-std::min(main_.size / 3 + 2, (face.width - box.width) / 2 - 1), -4);
    frame.picture.add(canvas::Box{box, ground, main_.size / 3.0, theme.casing, 2});
  } else if (backed && !box.empty()) {
    // A line that touched a number would read as a minus.
    const int pad = std::clamp((face.width - box.width) / 2 - 4, 1, main_.size / 3);
    frame.picture.add(canvas::Box{box.inset(-pad, -2), ground});
  }
  if (tight_ && texts.size() == 3) {
    add_narrow_plus(frame.picture, context_, texts[1], style::ink_on(theme, ground));
  }
  for (canvas::Text& text : texts) {
    text.color = style::ink_on(theme, ground);
    frame.picture.add(std::move(text));
  }
  return box;
}

bool CellNumbers::add_tag(const GridFrame& frame, trace::Node node, Rect number, bool on_path,
                          bool backed) const {
  const trace::Cost cost = frame.grid.terrain(node).cost;
  if (cost == 0 || cost == trace::unit_cost) {
    return false;
  }
  const Rect face = frame.layout.face(frame.grid.point(node));
  const Color fill = frame.tile(node).fill;
  const Point at{face.x + 4 + face.width / 24, face.y + tag_middle(context_, face, sum_, tight_)};
  const canvas::Font font = tag_font(context_, face);
  const canvas::Text tag = on_middle(context_, "+" + cell_figure(cost, 2), at, font,
                                     style::ink_on(context_.theme, fill));
  const Rect ink = ink_of(context_, {tag});
  // The cost moves aside for the path, and for a symbol that a number has pushed into a corner.
  const bool cornered = !number.empty() && frame.has_symbol(node);
  const int end = on_path ? face.x + face.width * 43 / 100
                          : face.right() - (cornered ? face.width * 3 / 10 + 2 : 3);
  if (ink.right() > end || (on_path && !intersection(ink, number).empty())) {
    return false;
  }
  if (backed) {
    frame.picture.add(canvas::Box{ink, fill});
  }
  frame.picture.add(tag);
  return true;
}

CellsWithText CellNumbers::paint(const GridFrame& frame, std::span<const trace::Node> passed,
                                 bool backed) const {
  const Rect window = frame.layout.window;
  const std::vector<std::uint8_t>& kinds = frame.palette.kinds();
  const bool tagged = std::any_of(kinds.begin(), kinds.end(), [&](std::uint8_t kind) {
    return frame.grid.terrains[kind].cost != trace::unit_cost;
  });
  const std::span<const trace::Node> choices = frame.choices();
  CellsWithText taken;
  for (int i = 0; i < window.width * window.height; ++i) {
    const trace::Node node =
        frame.grid.node({window.x + i % window.width, window.y + i / window.width});
    const bool on_path = std::binary_search(passed.begin(), passed.end(), node);
    // The numbers of cells that an agent has left behind no longer matter.
    if (frame.cells[node].fill == Fill::wall || !frame.clear_of_walkers(node) ||
        (on_path && frame.summary.walks)) {
      continue;
    }
    // A choice's letter takes the place of the cell's cost.
    const auto choice = std::ranges::find(choices, node);
    const bool lettered = choice != choices.end();
    const Rect number = add_numbers(frame, node, tagged || lettered, on_path, backed);
    if (lettered) {
      const Rect face = frame.layout.face(frame.grid.point(node));
      const int size = context_.metrics.small;
      const int middle = face.y + tag_middle(context_, face, sum_, tight_);
      add_choice_letter(frame, choice - choices.begin(),
                        {face.x + 2, middle - size / 2 - 2, size + 2, size + 2});
    }
    const bool has_tag =
        lettered || (!(on_path && number.empty()) && add_tag(frame, node, number, on_path, backed));
    if (has_tag || !number.empty()) {
      (number.empty() ? taken.top : taken.middle).push_back(node);
    }
  }
  return taken;
}

}  // namespace pathreel::paint::grids
