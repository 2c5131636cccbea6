#include "layouts/explain/frontier_card.hpp"

#include <algorithm>

#include "language/phrase.hpp"
#include "layouts/parts/node_table.hpp"
#include "paint/card.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/view_kinds.hpp"
#include "words/terms.hpp"

namespace pathreel::paint {
namespace {

/// Steps a second beyond which a list would only flicker.
constexpr double fastest_listed_pace = 12;

/// As long as the longest value under a key, judged by a few thousand of the events.
std::string widest_value(const trace::Run& run, trace::SortKey key) {
  trace::Cost most = 0;
  bool fractions = false;
  const std::size_t stride = 1 + run.events.size() / 5000;
  for (std::size_t index = 0; index < run.events.size(); index += stride) {
    const trace::Cost value = trace::key_value(run.events[index], key, run.method);
    if (value != trace::unknown_cost && value != trace::infinite_cost) {
      most = std::max(most, value);
      fractions = fractions || value % trace::unit_cost != 0;
    }
  }
  return std::to_string(most / trace::unit_cost + 1) + (fractions ? ".00" : "");
}

}  // namespace

FrontierCard::FrontierCard(const SceneContext& context, std::size_t panel, int size)
    : context_(context),
      panel_(panel),
      world_(panel_world(context, panel)),
      run_(*panel_run(context, panel)),
      rows_(context, size),
      ends_(context.summaries.of(&run_).step_ends) {
  add_columns();
}

void FrontierCard::add_column(std::string heading, const std::string& widest, int rank,
                              std::function<std::string(const trace::Event&)> text) {
  const int width = std::max(text_width(context_, heading, rows_.heading),
                             text_width(context_, widest, rows_.mono));
  columns_.push_back({std::move(heading), std::move(text), width, rank});
}

void FrontierCard::add_columns() {
  const std::vector<NodeColumn> of_node = view_kind(world_).node_columns(world_, run_);
  for (const NodeColumn& column : of_node) {
    add_column(column.heading, column.widest, column.rank,
               [text = column.text](const trace::Event& event) { return text(event.node); });
  }
  add_column(phrase("column.parent"), of_node.front().widest, 3,
             [name = of_node.front().text](const trace::Event& event) {
               return event.parent == trace::no_node ? "–" : name(event.parent);
             });
  add_column(phrase("column.joined"), std::to_string(run_.result.expanded), 2,
             [this](const trace::Event& event) {
               return std::to_string(std::upper_bound(ends_.begin(), ends_.end(), index_of(event)) -
                                     ends_.begin());
             });
  const std::vector<trace::SortKey> keys = shown_keys(run_.method);
  for (const trace::SortKey key : keys) {
    add_column(
        key_heading(key, run_.method), widest_value(run_, key), key == keys.back() ? 0 : 1,
        [this, key](const trace::Event& event) { return key_text(event, key, run_.method); });
  }
  columns_.back().bold = !run_.method.counts_moves;
}

std::size_t FrontierCard::index_of(const trace::Event& event) const {
  return static_cast<std::size_t>(&event - run_.events.data());
}

int FrontierCard::width_up_to(int rank) const {
  int width = 2 * rows_.pad - rows_.mono.size;
  for (const Column& column : columns_) {
    width += column.rank <= rank ? column.width + rows_.mono.size : 0;
  }
  return width;
}

Size FrontierCard::least_size() const {
  if (run_.method.frontier == trace::FrontierKind::unknown) {
    return {};
  }
  return {std::max(width_up_to(1), rows_.mono.size * 10),
          rows_.height(run_.method.two_sided ? 7 : 5)};
}

Size FrontierCard::wanted_size() const {
  const int rows = static_cast<int>(std::clamp<std::int64_t>(run_.result.peak_frontier, 4, 7));
  return {std::max(least_size().width, rows_.mono.size * 18),
          std::max(least_size().height, rows_.height(rows + 1))};
}

void FrontierCard::paint_title(canvas::Picture& picture, const ListState& view,
                               std::int64_t count) const {
  const trace::Method& method = run_.method;
  std::string name = phrase("frontier.name", {{"frontier", words::frontier_noun(method)}});
  const char* order =
      method.frontier == trace::FrontierKind::stack ? "frontier.top_first" : "frontier.next_first";
  if (method.frontier == trace::FrontierKind::path) {
    name =
        phrase(replay_->bound() == trace::unknown_cost ? "frontier.path" : "frontier.bounded_path",
               {{"bound", words::local_cost(replay_->bound())}});
    order = "frontier.deepest_first";
  } else if (method.two_sided) {
    name = phrase(view.side == trace::Side::forward ? "frontier.forwards" : "frontier.backwards");
  }
  const std::string brief = phrase("explain.labelled", {{"label", name}, {"text", count}});
  const std::string counting =
      phrase("explain.labelled", {{"label", name}, {"text", words::count_of_nodes(world_, count)}});
  const std::string whole =
      counting + ", " + phrase(view.concealed ? "frontier.order_hidden" : order);
  const int room = view.box.width - 2 * rows_.pad;
  std::string title = context_.type.ellipsize(brief, rows_.heading, room);
  for (const std::string& longer : {counting, count > 1 ? whole : counting}) {
    title = text_width(context_, longer, rows_.heading) <= room ? longer : title;
  }
  picture.add(on_middle(context_, title, {view.box.x + rows_.pad, view.box.y + rows_.pitch / 2},
                        rows_.heading, context_.theme.text));
}

/// Without an event, the columns' headings.
void FrontierCard::paint_row(canvas::Picture& picture, Rect row, const trace::Event* event,
                             Color ground, bool fresh) const {
  int rank = 4;
  while (rank > 0 && width_up_to(rank) > row.width) {
    --rank;
  }
  const auto shown = std::count_if(columns_.begin(), columns_.end(),
                                   [&](const Column& column) { return column.rank <= rank; });
  const int space = rows_.mono.size + (row.width - width_up_to(rank)) / static_cast<int>(shown - 1);
  const style::Theme& theme = context_.theme;
  int x = row.x + rows_.pad;
  for (const Column& column : columns_) {
    if (column.rank > rank) {
      continue;
    }
    const bool first = &column == &columns_.front();
    canvas::Font font = event == nullptr ? rows_.heading : rows_.mono;
    font.weight = event != nullptr && column.bold ? canvas::Weight::bold : font.weight;
    const bool quiet = event == nullptr || column.rank == 2 || column.rank == 3;
    const Color ink = quiet ? theme.muted : (fresh ? theme.highlight : theme.text);
    picture.add(on_middle(context_, event == nullptr ? column.heading : column.text(*event),
                          {first ? x : x + column.width, row.y + row.height / 2}, font,
                          style::legible(ink, ground),
                          first ? canvas::Align::left : canvas::Align::right));
    x += column.width + space;
  }
}

void FrontierCard::paint_list(canvas::Picture& picture, const ListState& view) const {
  const std::vector<const trace::Event*>& all = sides_[static_cast<std::size_t>(view.side)];
  paint_title(picture, view, static_cast<std::int64_t>(all.size()));
  const int room = view.box.height / rows_.pitch - 2;
  const bool is_line = run_.method.frontier == trace::FrontierKind::path;
  if (room < 1 || all.empty() || width_up_to(0) > view.box.width || (is_line && view.concealed)) {
    return;
  }
  const auto fitting = static_cast<std::size_t>(room);
  const bool says_more = all.size() > fitting && fitting > 4;
  const std::size_t shown = std::min(all.size(), fitting) - (says_more ? 1 : 0);
  // A choice that is left off the table would be known to be wrong.
  const bool asked = view.concealed && !view.choices.empty();
  std::vector<const trace::Event*> listed(all.begin(), asked ? all.end() : all.begin() + shown);
  if (asked) {
    std::stable_partition(listed.begin(), listed.end(), [&](const trace::Event* event) {
      const std::string name = world_.node_name(event->node);
      return std::ranges::find(view.choices, name) != view.choices.end();
    });
  }
  listed.resize(shown);
  if (view.concealed) {
    std::sort(listed.begin(), listed.end(),
              [](const trace::Event* a, const trace::Event* b) { return a->node < b->node; });
  }
  Rect row{view.box.x, view.box.y + rows_.pitch, view.box.width, rows_.pitch};
  paint_row(picture, row, nullptr, context_.theme.panel, false);
  for (const trace::Event* event : listed) {
    row.y += rows_.pitch;
    const bool next = event == listed.front() && !view.concealed;
    const Color ground = next ? context_.theme.raised : context_.theme.panel;
    if (next) {
      picture.add(canvas::Box{row.inset(rows_.pad / 2, 0), ground, rows_.pad / 2.0});
    }
    paint_row(picture, row, event, ground, index_of(*event) >= view.new_from);
  }
  if (says_more) {
    const auto more = static_cast<std::int64_t>(all.size() - listed.size());
    picture.add(on_middle(context_, phrase("frontier.more", {{"count", more}}),
                          {row.x + rows_.pad, row.bottom() + rows_.pitch / 2}, rows_.heading,
                          context_.theme.muted));
  }
}

void FrontierCard::paint(canvas::Picture& picture, Rect card, const timeline::Moment& moment) {
  if (card.empty() || run_.method.frontier == trace::FrontierKind::unknown) {
    return;
  }
  picture.add(card_box(context_, card));
  const timeline::Position& position = moment.panels[panel_];
  if (!replay_) {
    replay_.emplace(world_, run_);
  }
  const bool recorded = position.step < static_cast<std::int64_t>(ends_.size());
  if (!recorded || (moment.pace > fastest_listed_pace && !position.finished)) {
    const std::string why = phrase(recorded ? "frontier.too_fast" : "frontier.recorded_to",
                                   {{"step", std::ssize(ends_) - 1}});
    picture.add(fit_text(context_, why, card.inset(rows_.pad, rows_.pad),
                         {rows_.heading, context_.theme.muted, canvas::Align::centre, 0}));
    return;
  }
  if (replay_->position() != position.events) {
    replay_->seek(position.events);
    sides_[0] = replay_->frontier(trace::Side::forward);
    sides_[1] = replay_->frontier(trace::Side::backward);
  }
  // A line of iterative deepening is shown without the child that a quiz is about.
  const bool asking = moment.question && moment.question->unanswered;
  const bool concealed = run_.method.frontier == trace::FrontierKind::path
                             ? asking && !moment.question->about_next
                             : asking || moment.quiz_ahead;
  const bool unhurried = moment.pace <= 1 && position.step > 0;
  ListState view{card.inset(0, rows_.pad / 2), trace::Side::forward, concealed,
                 unhurried ? ends_[position.step - 1] : run_.events.size()};
  if (asking && moment.question->about_next) {
    view.choices = moment.question->choices;
  }
  if (!run_.method.two_sided) {
    paint_list(picture, view);
    return;
  }
  const bool abreast = card.width >= 2 * width_up_to(view.box.height < rows_.height(9) ? 0 : 1);
  (abreast ? view.box.width : view.box.height) /= 2;
  paint_list(picture, view);
  view.side = trace::Side::backward;
  (abreast ? view.box.x : view.box.y) += abreast ? view.box.width : view.box.height;
  paint_list(picture, view);
}

}  // namespace pathreel::paint
