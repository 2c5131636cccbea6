#include "views/puzzle/shown_board.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "language/phrase.hpp"
#include "paint/numbers.hpp"
#include "paint/text_fit.hpp"
#include "trace/replay.hpp"
#include "trace/samples.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {
namespace {

/// A board that changed more often would flash, and could not be read.
constexpr double most_boards_a_second = 3;

std::vector<BoardFigure> cost_figures(const trace::Event& event, const trace::Method& method) {
  const bool backward = event.side == trace::Side::backward;
  std::vector<BoardFigure> figures{
      {"g", grouped_cost(event.g),
       backward ? phrase("board.from_goal") : phrase("board.moves_so_far")}};
  if (!method.heuristic.empty()) {
    const bool weighted = method.weight != trace::unit_cost;
    figures.push_back({"h", grouped_cost(event.h), phrase("board.estimate")});
    figures.push_back({"f", grouped_cost(trace::key_value(event, trace::SortKey::f, method)),
                       weighted ? "g + " + grouped_cost(method.weight) + " × h" : "g + h"});
  }
  return figures;
}

BoardFigure home_figure(const trace::Board& board, const worlds::Puzzle& puzzle, int sliding) {
  int home = 0;
  for (std::size_t square = 0; square < board.size(); ++square) {
    const int tile = board[square];
    home += tile != 0 && tile != sliding && tile == puzzle.goal[square] ? 1 : 0;
  }
  return {phrase("board.home"), std::to_string(home), "", std::to_string(board.size() - 1)};
}

using canvas::Font;
using canvas::Weight;

/// The room for each part of the widest figure. A value has room for two digits at least, so that
/// what follows it stands still.
struct FigureWidths {
  int name = 0;
  int value = 0;
  int note = 0;
};

std::string share_text(const std::string& part, const std::string& whole) {
  return whole.empty() ? part : phrase("number.share", {{"part", part}, {"whole", whole}});
}

int value_width(const SceneContext& context, const BoardFigure& figure, int size) {
  const Font font{size, Weight::bold};
  const std::string widest = figure.whole.empty() ? "00" : share_text(figure.whole, figure.whole);
  return std::max(text_width(context, share_text(figure.value, figure.whole), font),
                  text_width(context, widest, font));
}

FigureWidths widths_of(const SceneContext& context, std::span<const BoardFigure> figures,
                       int size) {
  FigureWidths widths;
  for (const BoardFigure& figure : figures) {
    widths.name = std::max(widths.name, text_width(context, figure.name, {size}) + size * 2 / 5);
    widths.value = std::max(widths.value, value_width(context, figure, size));
    widths.note = std::max(widths.note, text_width(context, figure.note, {context.metrics.small}));
  }
  return widths;
}

void add_figure(canvas::Picture& picture, const SceneContext& context, const BoardFigure& figure,
                Point at, int size, const FigureWidths& widths) {
  picture.add(canvas::Text{figure.name, at, {size}, context.theme.muted});
  picture.add(canvas::Text{share_text(figure.value, figure.whole),
                           {at.x + widths.name + widths.value, at.y},
                           {size, Weight::bold},
                           context.theme.text,
                           canvas::Align::right});
}

void add_title(canvas::Picture& picture, const SceneContext& context, const ShownBoard& shown,
               Rect box, canvas::Align align) {
  const Font font{context.metrics.small, Weight::medium};
  for (const std::string* title : {&shown.title, &shown.short_title}) {
    if (text_width(context, *title, font) <= box.width) {
      const int x = align == canvas::Align::centre ? box.x + box.width / 2 : box.x;
      picture.add(canvas::Text{*title, {x, box.y}, font, context.theme.muted, align});
      return;
    }
  }
}

void paint_strip(canvas::Picture& picture, const SceneContext& context, Rect box,
                 const ShownBoard& shown) {
  const int title_height = context.type.line_height({context.metrics.small});
  const bool titled = box.height >= 2 * title_height;
  if (titled) {
    add_title(picture, context, shown, box, canvas::Align::centre);
  }
  std::vector<BoardFigure> figures = shown.figures;
  const auto space_between = [](int size) { return size - 5; };
  const auto width_at = [&](int size) {
    int width = -space_between(size);
    for (const BoardFigure& figure : figures) {
      const FigureWidths widths = widths_of(context, {&figure, 1}, size);
      width += widths.name + widths.value + space_between(size);
    }
    return width;
  };
  while (!figures.empty() && width_at(context.metrics.small) > box.width) {
    if (figures.size() == 1 && !figures.back().whole.empty()) {
      figures.back().whole.clear();
    } else {
      figures.pop_back();
    }
  }
  int size = context.metrics.title;
  const int height = box.height - (titled ? title_height : 0);
  while (size > context.metrics.small &&
         (context.type.line_height({size}) > height || width_at(size) > box.width)) {
    --size;
  }
  Point at{box.x + (box.width - width_at(size)) / 2, box.y + (titled ? title_height : 0)};
  for (const BoardFigure& figure : figures) {
    const FigureWidths widths = widths_of(context, {&figure, 1}, size);
    // A short value stays by its own name, and does not drift towards the next.
    add_figure(picture, context, figure, at, size,
               {widths.name,
                text_width(context, share_text(figure.value, figure.whole), {size, Weight::bold})});
    at.x += widths.name + widths.value + space_between(size);
  }
}

void paint_goal(canvas::Picture& picture, const SceneContext& context, const worlds::Puzzle& puzzle,
                Rect box, int most_width) {
  const Font font{context.metrics.small, Weight::medium};
  const int label = text_width(context, phrase("board.goal"), font) + context.metrics.gap;
  const int wanted = std::max(most_width, BoardPainter::least_numbered(context, puzzle).width);
  const BoardPainter art(context, puzzle, {std::min(box.width - label, wanted), box.height});
  if (art.numbered()) {
    const Point at{box.x + label, box.bottom() - art.size().height};
    picture.add(on_middle(context, phrase("board.goal"), {box.x, at.y + art.size().height / 2},
                          font, context.theme.muted));
    art.paint(picture, at, puzzle.goal, {});
  }
}

void paint_column(canvas::Picture& picture, const SceneContext& context,
                  const worlds::Puzzle& puzzle, const PuzzleLayout& layout,
                  const ShownBoard& shown) {
  constexpr int rows = 3;
  const Rect box = layout.readout;
  const int small = context.metrics.small;
  add_title(picture, context, shown, box, canvas::Align::left);
  const int top =
      box.y + context.type.line_height({small}) + (box.height >= 8 * small ? small / 4 : 0);
  int size = std::clamp(box.height / 11, context.metrics.heading, context.metrics.title);
  while (size > small && top + rows * context.type.line_height({size}) > box.bottom()) {
    --size;
  }
  const int pitch = context.type.line_height({size});
  FigureWidths widths = widths_of(context, shown.figures, size);
  while (size > small && widths.name + widths.value > box.width) {
    widths = widths_of(context, shown.figures, --size);
  }
  const int notes = widths.name + widths.value + size / 2;
  Point at{box.x, top};
  for (const BoardFigure& figure : shown.figures) {
    if (widths.name + widths.value <= box.width) {
      add_figure(picture, context, figure, at, size, widths);
    }
    if (!figure.note.empty() && notes + widths.note <= box.width) {
      picture.add(on_baseline(context, figure.note,
                              {box.x + notes, at.y + context.type.baseline({size})}, {small},
                              context.theme.muted));
    }
    at.y += pitch;
  }
  const int used = top + rows * pitch + small / 2;
  paint_goal(picture, context, puzzle, {box.x, used, box.width, box.bottom() - used},
             layout.board.width * 2 / 5);
}

}  // namespace

trace::Board after_moves(trace::Board board, std::span<const trace::Node> solution,
                         std::size_t moves) {
  for (const trace::Node tile : solution.first(std::min(moves, solution.size()))) {
    if (tile < board.size()) {
      std::swap(board[square_of(board, 0)], board[square_of(board, static_cast<int>(tile))]);
    }
  }
  return board;
}

BoardFinder::BoardFinder(const worlds::Puzzle& puzzle, const trace::Run* run, bool explain)
    : puzzle_(&puzzle), run_(run), explain_(explain) {
  for (std::size_t i = 0; run != nullptr && i < run->events.size(); ++i) {
    if (run->events[i].kind == trace::EventKind::expand) {
      expansions_.push_back(i);
    }
  }
}

ShownBoard BoardFinder::at(const timeline::Moment& moment,
                           const timeline::Position& position) const {
  if (run_ != nullptr && position.finished && run_->result.found()) {
    return solution(position.played, moment.question && moment.question->unanswered);
  }
  return expansion(position, position.finished ? 0 : moment.pace, hides_results(moment));
}

ShownBoard BoardFinder::start() const {
  ShownBoard shown{puzzle_->start,
                   {},
                   phrase("board.start"),
                   phrase("board.start_short"),
                   {home_figure(puzzle_->start, *puzzle_, 0)}};
  shown.style.distances = explain_ && run_ != nullptr && run_->method.heuristic == "manhattan";
  return shown;
}

ShownBoard BoardFinder::solution(double played, bool hide_length) const {
  const std::vector<trace::Node>& tiles = run_->result.path;
  const std::size_t done = std::min(static_cast<std::size_t>(played), tiles.size());
  ShownBoard shown{after_moves(puzzle_->start, tiles, done),
                   {},
                   phrase("board.solution"),
                   phrase("board.solution_short"),
                   {}};
  const double share = done < tiles.size() ? played - static_cast<double>(done) : 0;
  if (share > 0) {
    shown.style.marked = static_cast<int>(tiles[done]);
    shown.style.slide = Slide{shown.style.marked, share};
  } else if (done == tiles.size()) {
    shown.title = shown.short_title = phrase("board.solved");
  }
  const std::string move = local_count(static_cast<std::int64_t>(done) + (share > 0 ? 1 : 0));
  shown.figures = {{phrase("board.move"), hide_length ? "?" : move, "",
                    hide_length ? "" : local_count(std::ssize(tiles))},
                   home_figure(shown.board, *puzzle_, shown.style.marked)};
  return shown;
}

ShownBoard BoardFinder::expansion(const timeline::Position& position, double pace,
                                  bool hide_step) const {
  const auto recorded = std::lower_bound(expansions_.begin(), expansions_.end(), position.events) -
                        expansions_.begin();
  std::int64_t step = position.step > recorded_steps() ? position.step : recorded;
  if (step == 0 || run_ == nullptr) {
    return start();
  }
  const auto stride = static_cast<std::int64_t>(
      std::bit_ceil(static_cast<std::uint64_t>(std::ceil(std::abs(pace) / most_boards_a_second))));
  step -=
      step %
      std::min(stride, static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(step))));

  trace::Event event;
  if (const trace::Sample* sample = trace::latest_sample(*run_, step)) {
    step = sample->step;
    event = {.node = sample->node, .g = sample->g, .h = sample->h};
  } else if (!expansions_.empty()) {
    step = std::min(step, recorded_steps());
    event = run_->events[expansions_[step - 1]];
  }
  if (event.node >= run_->boards.size()) {
    return start();
  }
  ShownBoard shown{run_->boards[event.node], {}, "", "", cost_figures(event, run_->method)};
  const std::string number = hide_step ? "?" : local_count(step);
  shown.short_title = phrase("board.step", {{"step", number}});
  shown.title = phrase(step > recorded_steps() ? "board.sampled_at" : "board.expanded_at",
                       {{"step", number}});
  if (explain_ && step <= recorded_steps()) {
    shown.short_title = phrase("board.number", {{"number", event.node + 1}});
    shown.title = phrase("board.number_at", {{"number", event.node + 1}, {"step", number}});
  }
  shown.style.distances = explain_ && stride == 1 && run_->method.heuristic == "manhattan" &&
                          event.side == trace::Side::forward;
  if (event.parent < run_->boards.size() && stride == 1) {
    shown.style.marked = shown.board[square_of(run_->boards[event.parent], 0)];
  }
  return shown;
}

void paint_readout(canvas::Picture& picture, const SceneContext& context,
                   const worlds::Puzzle& puzzle, const PuzzleLayout& layout,
                   const ShownBoard& shown) {
  if (layout.readout.empty()) {
    return;
  }
  if (layout.readout_beside) {
    paint_column(picture, context, puzzle, layout, shown);
  } else {
    paint_strip(picture, context, layout.readout, shown);
  }
}

}  // namespace pathreel::paint::puzzles
