#include "layouts/explain/frontier_card.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "language/phrase.hpp"
#include "paint/card.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/world_view.hpp"
#include "words/terms.hpp"

namespace pathreel::paint {
namespace {

/// Steps a second beyond which a list would only flicker.
constexpr double fastest_listed_pace = 12;

/// The most rows that are worth smaller type.
constexpr std::int64_t most_wanted_rows = 7;

std::optional<std::size_t> choice_of(const timeline::Question* question, trace::Node node) {
  for (std::size_t choice = 0; question != nullptr && choice < question->nodes.size(); ++choice) {
    if (question->nodes[choice] == node) {
      return choice;
    }
  }
  return std::nullopt;
}

}  // namespace

FrontierCard::FrontierCard(const SceneContext& context, std::size_t panel, int size)
    : context_(context),
      panel_(panel),
      world_(panel_world(context, panel)),
      run_(*panel_run(context, panel)),
      least_type_(size),
      columns_(context, panel, size),
      ends_(context.summaries.of(&run_).step_ends) {}

Size FrontierCard::least_size() const {
  if (run_.method.frontier == trace::FrontierKind::unknown) {
    return {};
  }
  const RowMetrics& rows = columns_.rows();
  return {std::max(columns_.width_up_to(FrontierColumns::needed), rows.mono.size * 10),
          rows.height(run_.method.two_sided ? 7 : 5)};
}

Size FrontierCard::wanted_size() const {
  const RowMetrics& rows = columns_.rows();
  const auto count = std::clamp<std::int64_t>(run_.result.peak_frontier, 4, most_wanted_rows);
  return {std::max(least_size().width, rows.mono.size * 18),
          std::max(least_size().height, rows.height(static_cast<int>(count) + 1))};
}

void FrontierCard::grow_type(Rect card) {
  if (std::exchange(fitted_to_, card) == card || is_paper(context_)) {
    return;
  }
  const int lists = run_.method.two_sided ? 2 : 1;
  const auto count = std::clamp<std::int64_t>(run_.result.peak_frontier, 3, most_wanted_rows);
  columns_ = FrontierColumns(context_, panel_, least_type_);
  const auto height = [&](const FrontierColumns& columns) {
    return lists * columns.rows().height(static_cast<int>(count) + 1);
  };
  // The parent's column may go, because the world shows parents too; and so may any other that the
  // search does not go by, if the card would be half empty.
  const int kept = FrontierColumns::needed + (height(columns_) * 3 < card.height * 2 ? 0 : 1);
  const int rank = std::min(columns_.rank_in(card.width), kept);
  for (int size = least_type_ + 2; size <= context_.metrics.small * 3 / 2; size += 2) {
    FrontierColumns larger(context_, panel_, size);
    if (larger.width_up_to(rank) > card.width || height(larger) > card.height) {
      break;
    }
    columns_ = std::move(larger);
  }
}

void FrontierCard::seek(Frontiers& frontiers, std::size_t events) {
  if (frontiers.events == events) {
    return;
  }
  if (!replay_) {
    replay_.emplace(world_, run_);
  }
  replay_->seek(events);
  frontiers = {events,
               {replay_->frontier(trace::Side::forward), replay_->frontier(trace::Side::backward)},
               replay_->bound()};
}

std::size_t FrontierCard::rows_shown(const ListState& view, std::size_t count) const {
  const auto room =
      static_cast<std::size_t>(std::max(0, view.box.height / columns_.rows().pitch - 2));
  const bool says_more = count > room && room > 4;
  return std::min(count, room) - (says_more ? 1 : 0);
}

FrontierRows FrontierCard::listed(const ListState& view, const Frontiers& frontiers) const {
  const FrontierRows& all = frontiers.sides[static_cast<std::size_t>(view.side)];
  const std::size_t shown = rows_shown(view, all.size());
  // A choice that is left off the table would be known to be wrong.
  const bool asked = view.concealed && view.question != nullptr;
  FrontierRows rows(all.begin(),
                    asked ? all.end() : all.begin() + static_cast<std::ptrdiff_t>(shown));
  if (asked) {
    std::stable_partition(rows.begin(), rows.end(), [&](const trace::Event* event) {
      return choice_of(view.question, event->node).has_value();
    });
  }
  rows.resize(shown);
  if (view.concealed) {
    std::ranges::sort(rows, {},
                      [](const trace::Event* event) { return std::pair(event->node, event); });
  }
  return rows;
}

void FrontierCard::paint_title(canvas::Picture& picture, const ListState& view,
                               std::int64_t count) const {
  const RowMetrics& rows = columns_.rows();
  const trace::Method& method = run_.method;
  std::string name = phrase("frontier.name", {{"frontier", words::frontier_noun(method)}});
  const char* order =
      method.frontier == trace::FrontierKind::stack ? "frontier.top_first" : "frontier.next_first";
  if (method.frontier == trace::FrontierKind::path) {
    name = phrase(now_.bound == trace::unknown_cost ? "frontier.path" : "frontier.bounded_path",
                  {{"bound", words::amount(world_, now_.bound, method.counts_moves)}});
    order = "frontier.deepest_first";
  } else if (method.two_sided) {
    name = phrase(view.side == trace::Side::forward ? "frontier.forwards" : "frontier.backwards");
  }
  const std::string brief = phrase("explain.labelled", {{"label", name}, {"text", count}});
  const std::string counting =
      phrase("explain.labelled", {{"label", name}, {"text", words::count_of_nodes(world_, count)}});
  const std::string whole =
      counting + ", " + phrase(view.concealed ? "frontier.order_hidden" : order);
  const int room = view.box.width - 2 * rows.pad;
  std::string title = context_.type.ellipsize(brief, rows.heading, room);
  for (const std::string& longer : {counting, count > 1 ? whole : counting}) {
    title = text_width(context_, longer, rows.heading) <= room ? longer : title;
  }
  picture.add(on_middle(context_, title, {view.box.x + rows.pad, view.box.y + rows.pitch / 2},
                        rows.heading, context_.theme.text));
}

void FrontierCard::paint_row(canvas::Picture& picture, const ListState& view, Rect rows,
                             const MovingRow& moving) const {
  const RowMetrics& metrics = columns_.rows();
  const style::Theme& theme = context_.theme;
  const Rect row{rows.x + static_cast<int>(std::lround((1 - moving.presence) * 2 * metrics.pitch)),
                 rows.y + static_cast<int>(std::lround(moving.place * metrics.pitch)), rows.width,
                 metrics.pitch};
  const std::optional<Rect> clip = rows.contains(row) ? std::nullopt : std::optional(rows);
  const Color ground =
      (moving.place < 1 && !view.concealed) || moving.lifted ? theme.raised : theme.panel;
  if (moving.lifted) {
    const double lift = share_within(std::min(view.settled, 1 - view.settled), 0, 0.1);
    picture.add(canvas::Box{row.inset(metrics.pad / 2, 0), style::with_alpha(ground, lift),
                            metrics.pad / 2.0, style::with_alpha(theme.highlight, lift), 2},
                clip);
  }
  // The rows that are lit are those whose nodes are: a quiz's choices, or else the newest.
  const std::optional<std::size_t> choice = choice_of(view.question, moving.event->node);
  const bool lit =
      view.question != nullptr
          ? choice && view.question->answer.value_or(*choice) == choice
          : static_cast<std::size_t>(moving.event - run_.events.data()) >= view.new_from;
  for (canvas::Text& text : columns_.texts(row, moving.event, ground, lit)) {
    text.color = style::with_alpha(text.color, moving.presence);
    picture.add(std::move(text), clip);
  }
  if (choice) {
    picture.choice_areas.push_back({*choice, row});
  }
}

void FrontierCard::paint_list(canvas::Picture& picture, const ListState& view) {
  const RowMetrics& metrics = columns_.rows();
  const std::size_t count = now_.sides[static_cast<std::size_t>(view.side)].size();
  paint_title(picture, view, static_cast<std::int64_t>(count));
  const bool is_path = run_.method.frontier == trace::FrontierKind::path;
  if (rows_shown(view, 1) == 0 || columns_.width_up_to(0) > view.box.width ||
      (is_path && view.concealed)) {
    return;
  }
  const FrontierRows after = listed(view, now_);
  FrontierMotion motion;
  std::size_t places = after.size();
  if (view.settled < 1) {
    const FrontierRows before = listed(view, before_);
    places = std::max(places, before.size());
    motion = move_rows(before, after, run_.events[before_.events], places, view.settled);
  } else {
    for (const trace::Event* event : after) {
      motion.rows.push_back({event, static_cast<double>(motion.rows.size())});
    }
  }
  const Rect head{view.box.x, view.box.y + metrics.pitch, view.box.width, metrics.pitch};
  for (canvas::Text& text : columns_.texts(head, nullptr, context_.theme.panel, false)) {
    picture.add(std::move(text));
  }
  const auto row_at = [&](std::size_t place) {
    return Rect{head.x, head.bottom() + static_cast<int>(place) * metrics.pitch, head.width,
                metrics.pitch};
  };
  if (!view.concealed && !after.empty()) {
    picture.add(
        canvas::Box{row_at(0).inset(metrics.pad / 2, 0), context_.theme.raised, metrics.pad / 2.0});
  }
  const Rect rows{head.x, head.bottom(), head.width, static_cast<int>(places) * metrics.pitch};
  for (const MovingRow& moving : motion.rows) {
    if (moving.presence > 0) {
      paint_row(picture, view, rows, moving);
    }
  }
  if (motion.taken) {
    taken_ = row_at(*motion.taken).inset(metrics.pad / 2, 0);
  }
  const Rect more = row_at(places);
  if (after.size() < count && more.bottom() <= view.box.bottom()) {
    picture.add(on_middle(context_, phrase("frontier.more", {{"count", count - after.size()}}),
                          {more.x + metrics.pad, more.y + more.height / 2}, metrics.heading,
                          context_.theme.muted));
  }
}

void FrontierCard::paint(canvas::Picture& picture, Rect card, const timeline::Moment& moment) {
  taken_.reset();
  if (card.empty() || run_.method.frontier == trace::FrontierKind::unknown) {
    return;
  }
  grow_type(card);
  const RowMetrics& rows = columns_.rows();
  picture.add(card_box(context_, card));
  const timeline::Position& position = moment.panels[panel_];
  const bool recorded = position.step < static_cast<std::int64_t>(ends_.size());
  if (!recorded || (moment.pace > fastest_listed_pace && !position.finished)) {
    const std::string why = phrase(recorded ? "frontier.too_fast" : "frontier.recorded_to",
                                   {{"step", std::ssize(ends_) - 1}});
    picture.add(fit_text(context_, why, card.inset(rows.pad, rows.pad),
                         {rows.heading, context_.theme.muted, canvas::Align::centre, 0}));
    return;
  }
  const bool moves = position.settled < 1 && position.events > 0;
  if (moves) {
    seek(before_, position.events - 1);
  }
  seek(now_, position.events);
  // A line of iterative deepening is shown without the child that a quiz is about.
  const bool asking = moment.question && moment.question->unanswered;
  const bool concealed = run_.method.frontier == trace::FrontierKind::path
                             ? asking && !moment.question->about_next
                             : asking || moment.quiz_ahead;
  const bool unhurried = moment.pace <= 1 && position.step > 0;
  ListState view{card.inset(0, rows.pad / 2), trace::Side::forward, concealed,
                 unhurried ? ends_[position.step - 1] : run_.events.size(),
                 moves ? position.settled : 1};
  if (moment.question && moment.question->about_next && moment.question->panel == panel_) {
    view.question = &*moment.question;
  }
  if (!run_.method.two_sided) {
    paint_list(picture, view);
    return;
  }
  const bool abreast =
      card.width >= 2 * columns_.width_up_to(view.box.height < rows.height(9) ? 0 : 1);
  (abreast ? view.box.width : view.box.height) /= 2;
  paint_list(picture, view);
  view.side = trace::Side::backward;
  (abreast ? view.box.x : view.box.y) += abreast ? view.box.width : view.box.height;
  paint_list(picture, view);
}

void FrontierCard::paint_over(canvas::Picture& picture, const WorldView& view,
                              const timeline::Moment& moment) const {
  if (!taken_) {
    return;
  }
  const trace::Event& expansion = run_.events[before_.events];
  const RowMetrics& rows = columns_.rows();
  const std::string name = columns_.name_of(expansion);
  const double settled = moment.panels[panel_].settled;
  // The row shrinks to its name as it goes, and melts into its node when it is there.
  Rect end{taken_->x, taken_->y, text_width(context_, name, rows.mono) + rows.pad, taken_->height};
  const int width =
      static_cast<int>(std::lerp(taken_->width, end.width, share_within(settled, 0, 0.3)));
  if (const std::optional<canvas::Vec> place = view.place_of(expansion.node)) {
    end.x = static_cast<int>(place->x) - end.width / 2;
    end.y = static_cast<int>(place->y) - end.height / 2;
  }
  Rect box = rect_between(*taken_, end, share_within(settled, 0.05, row_arrival));
  box.width = width;
  const double presence = 1 - share_within(settled, row_arrival, 1);
  const Color fill =
      style::mix(context_.theme.raised, context_.theme.current, share_within(settled, 0, 0.2));
  picture.add(canvas::Box{box, style::with_alpha(fill, presence), rows.pad / 2.0});
  picture.add(on_middle(context_, name, {box.x + rows.pad - rows.pad / 2, box.y + box.height / 2},
                        rows.mono,
                        style::with_alpha(style::ink_on(context_.theme, fill), presence)));
}

}  // namespace pathreel::paint
