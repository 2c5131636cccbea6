#include "layouts/explain/distance_card.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "layouts/parts/node_table.hpp"
#include "paint/card.hpp"
#include "paint/numbers.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint {
namespace {

std::string distance_text(trace::Cost g) {
  return g == trace::unknown_cost ? no_figure : number_text(trace::to_number(g));
}

bool shows_found_cycle(const trace::Run& run, const timeline::Moment& moment, std::size_t panel) {
  return !run.result.cycle.empty() && moment.panels[panel].finished && !hides_results(moment);
}

}  // namespace

DistanceCard::DistanceCard(const SceneContext& context, std::size_t panel)
    : context_(context),
      panel_(panel),
      run_(*panel_run(context, panel)),
      rows_(context, reading_size(context)),
      names_(view_kind(panel_world(context, panel))
                 .node_columns(panel_world(context, panel), run_)
                 .front()),
      headings_{names_.heading, key_heading(trace::SortKey::g, run_.method),
                phrase("column.parent")},
      count_(static_cast<int>(panel_world(context, panel).node_count(run_))),
      replay_(panel_world(context, panel), run_) {
  for (const trace::Event& event : run_.events) {
    digits_ = event.kind <= trace::EventKind::expand
                  ? std::max(digits_, distance_text(event.g).size())
                  : digits_;
  }
  set_type(reading_size(context));
}

void DistanceCard::set_type(int size) {
  rows_ = RowMetrics(context_, size);
  const auto width = [&](const std::string& heading, const std::string& widest) {
    return std::max(text_width(context_, heading, rows_.heading),
                    text_width(context_, widest, rows_.mono));
  };
  name_width_ = width(headings_.node, names_.widest);
  distance_width_ = width(headings_.distance, std::string(digits_, '0'));
  parent_width_ = width(headings_.parent, names_.widest);
}

void DistanceCard::grow_type(Rect card) {
  if (std::exchange(fitted_to_, card) == card || is_paper(context_)) {
    return;
  }
  for (int size = context_.metrics.small * 3 / 2; size > reading_size(context_); --size) {
    set_type(size);
    const int cycle = text_width(context_, cycle_title(), rows_.heading) + 2 * rows_.pad;
    if (std::max(block_width(), cycle) <= card.width && rows_.height(count_ + 1) <= card.height) {
      return;
    }
  }
  set_type(reading_size(context_));
}

int DistanceCard::block_width() const {
  return name_width_ + distance_width_ + parent_width_ + 3 * rows_.mono.size / 2 + 2 * rows_.pad;
}

Size DistanceCard::least_size() const {
  return {block_width(), rows_.height(std::min(count_, 3) + 1)};
}

Size DistanceCard::wanted_size() const {
  const int blocks = count_ > 10 && block_width() < 15 * rows_.mono.size ? 2 : 1;
  return {std::max(blocks * block_width(), 18 * rows_.mono.size),
          rows_.height((count_ + blocks - 1) / blocks + 1)};
}

std::string DistanceCard::title(const timeline::Moment& moment, int width) const {
  if (!shows_found_cycle(run_, moment, panel_)) {
    return replay_.pass() > 0 ? phrase("distances.in_pass", {{"pass", replay_.pass()}})
                              : phrase("distances.title");
  }
  const std::string whole = cycle_title();
  return text_width(context_, whole, rows_.heading) <= width ? whole : phrase("graph.legend.cycle");
}

std::string DistanceCard::cycle_title() const {
  std::string nodes;
  for (const trace::Node node : run_.result.cycle) {
    append_part(nodes, " → ", names_.text(node));
  }
  return phrase("explain.labelled", {{"label", phrase("graph.legend.cycle")}, {"text", nodes}});
}

void DistanceCard::paint_cells(canvas::Picture& picture, Rect row, const Cells& cells,
                               const canvas::Font& font, Color ink) const {
  const int y = row.y + row.height / 2;
  const int spare = (row.width - block_width()) / 2;
  const int right =
      row.x + rows_.pad + name_width_ + 3 * rows_.mono.size / 4 + spare + distance_width_;
  picture.add(on_middle(context_, cells.node, {row.x + rows_.pad, y}, font, ink));
  // The sign for infinity is tiny in a monospaced font.
  const canvas::Font figures{font.size, font.weight, font.mono && cells.distance != "∞"};
  picture.add(on_middle(context_, cells.distance, {right, y}, figures, ink, canvas::Align::right));
  picture.add(on_middle(context_, cells.parent, {row.right() - rows_.pad, y}, font, ink,
                        canvas::Align::right));
}

void DistanceCard::paint_node(canvas::Picture& picture, Rect row, trace::Node node,
                              const timeline::Moment& moment) const {
  const style::Theme& theme = context_.theme;
  const trace::Event* arrival = replay_.arrival(node);
  const trace::Event* current = moment.panels[panel_].finished ? nullptr : replay_.current();
  const bool calm = moment.pace <= most_flashes;
  const bool on_cycle = shows_found_cycle(run_, moment, panel_) &&
                        std::ranges::find(run_.result.cycle, node) != run_.result.cycle.end();
  const bool fresh = calm && current != nullptr && arrival != nullptr && arrival > current;
  Color ink = arrival == nullptr ? theme.muted : theme.text;
  Color ground = calm && current != nullptr && current->node == node ? theme.raised : theme.panel;
  if (on_cycle || fresh) {
    ink = on_cycle ? theme.bad : theme.highlight;
    ground = pill_tint(ink, theme.panel);
  }
  if (ground != theme.panel) {
    picture.add(canvas::Box{row.inset(rows_.pad / 2, 1), ground, rows_.pad / 2.0});
  }
  const bool rooted = arrival != nullptr && arrival->parent != trace::no_node;
  paint_cells(picture, row,
              {names_.text(node), arrival == nullptr ? "∞" : distance_text(arrival->g),
               rooted ? names_.text(arrival->parent) : no_figure},
              rows_.mono, style::legible(ink, ground));
}

void DistanceCard::paint(canvas::Picture& picture, Rect card, const timeline::Moment& moment) {
  picture.add(card_box(context_, card));
  grow_type(card);
  replay_.seek(moment.panels[panel_].events);
  const Rect box = card.inset(0, rows_.pad / 2);
  const int most_rows = std::max(1, box.height / rows_.pitch - 2);
  const int blocks =
      std::max(1, std::min((count_ + most_rows - 1) / most_rows, box.width / block_width()));
  const int rows = std::min(most_rows, (count_ + blocks - 1) / blocks);
  const int page = rows * blocks;
  // It turns to the current node, but not so often that it would flash.
  const bool follows = replay_.current() != nullptr && moment.pace <= most_flashes;
  const int wanted = follows ? static_cast<int>(replay_.current()->node) / page * page : 0;
  const int first = std::max(0, std::min(wanted, count_ - page));
  const int room = box.width - 2 * rows_.pad;
  std::string words = title(moment, room);
  if (page < count_) {
    words = phrase("distances.rows", {{"title", words},
                                      {"first", first + 1},
                                      {"last", std::min(count_, first + page)},
                                      {"count", count_}});
  }
  picture.add(on_middle(context_, context_.type.ellipsize(words, rows_.heading, room),
                        {box.x + rows_.pad, box.y + rows_.pitch / 2}, rows_.heading,
                        context_.theme.text));
  const int width =
      std::min(box.width / blocks, std::max(block_width() * 3 / 2, 30 * rows_.mono.size));
  for (int i = 0; i < std::min(page, count_ - first); ++i) {
    Rect row{box.x + i / rows * (box.width / blocks), box.y + rows_.pitch, width, rows_.pitch};
    if (i % rows == 0) {
      paint_cells(picture, row, headings_, rows_.heading, context_.theme.muted);
    }
    row.y += (1 + i % rows) * rows_.pitch;
    paint_node(picture, row, static_cast<trace::Node>(first + i), moment);
  }
}

}  // namespace pathreel::paint
