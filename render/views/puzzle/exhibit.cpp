#include "views/puzzle/exhibit.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/text.hpp"
#include "paint/numbers.hpp"
#include "trace/replay.hpp"
#include "trace/samples.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {
namespace {

/// A board that changed more often would flash, and could not be read.
constexpr double most_boards_a_second = 3;

std::vector<Figure> cost_figures(const trace::Event& event, const trace::Method& method) {
  const bool backward = event.side == trace::Side::backward;
  std::vector<Figure> figures{
      {"g", cost_text(event.g), backward ? "from the goal" : "moves so far"}};
  if (!method.heuristic.empty()) {
    const bool weighted = method.weight != trace::unit_cost;
    figures.push_back({"h", cost_text(event.h), "estimate"});
    figures.push_back({"f", cost_text(trace::key_value(event, trace::SortKey::f, method)),
                       weighted ? "g + " + cost_text(method.weight) + " × h" : "g + h"});
  }
  return figures;
}

Figure home_figure(const trace::Board& board, const worlds::Puzzle& puzzle, int sliding) {
  int home = 0;
  for (std::size_t square = 0; square < board.size(); ++square) {
    const int tile = board[square];
    home += tile != 0 && tile != sliding && tile == puzzle.goal[square] ? 1 : 0;
  }
  return {"Home", std::to_string(home) + " of " + std::to_string(board.size() - 1)};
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

Exhibits::Exhibits(const worlds::Puzzle& puzzle, const trace::Run* run, bool explain)
    : puzzle_(&puzzle), run_(run), explain_(explain) {
  for (std::size_t i = 0; run != nullptr && i < run->events.size(); ++i) {
    if (run->events[i].kind == trace::EventKind::expand) {
      expansions_.push_back(i);
    }
  }
}

Exhibit Exhibits::at(const timeline::Moment& moment, const timeline::Position& position) const {
  if (run_ != nullptr && position.finished && run_->result.found()) {
    return solution(position.played, moment.question && moment.question->standing);
  }
  return expansion(position, position.finished ? 0 : moment.pace, keeps_secret(moment));
}

Exhibit Exhibits::start() const {
  return {puzzle_->start, {}, "The start", "Start", {home_figure(puzzle_->start, *puzzle_, 0)}};
}

Exhibit Exhibits::solution(double played, bool hide_length) const {
  const std::vector<trace::Node>& tiles = run_->result.path;
  const std::size_t done = std::min(static_cast<std::size_t>(played), tiles.size());
  Exhibit exhibit{after_moves(puzzle_->start, tiles, done), {}, "The solution", "Solution", {}};
  const double share = done < tiles.size() ? played - static_cast<double>(done) : 0;
  if (share > 0) {
    exhibit.style.marked = static_cast<int>(tiles[done]);
    exhibit.style.slide = Slide{exhibit.style.marked, share};
  } else if (done == tiles.size()) {
    exhibit.title = exhibit.short_title = "Solved";
  }
  const std::string move = with_commas(static_cast<std::int64_t>(done) + (share > 0 ? 1 : 0));
  exhibit.figures = {{"Move", hide_length ? "?" : move + " of " + with_commas(std::ssize(tiles))},
                     home_figure(exhibit.board, *puzzle_, exhibit.style.marked)};
  return exhibit;
}

Exhibit Exhibits::expansion(const timeline::Position& position, double pace, bool hide_step) const {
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
  Exhibit exhibit{run_->boards[event.node], {}, "", "", cost_figures(event, run_->method)};
  const std::string number = hide_step ? "?" : with_commas(step);
  exhibit.short_title = "Step " + number;
  exhibit.title = (step > recorded_steps() ? "Sampled at step " : "Expanded at step ") + number;
  if (explain_ && step <= recorded_steps()) {
    exhibit.short_title = "Board " + with_commas(std::int64_t{event.node} + 1);
    exhibit.title = exhibit.short_title + ", at step " + number;
  }
  if (event.parent < run_->boards.size() && stride == 1) {
    exhibit.style.marked = exhibit.board[square_of(run_->boards[event.parent], 0)];
  }
  return exhibit;
}

}  // namespace pathreel::paint::puzzles
