#include "views/puzzle/shown_board.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "language/phrase.hpp"
#include "paint/numbers.hpp"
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

}  // namespace pathreel::paint::puzzles
