#include "views/puzzle/shape/tree_painter.hpp"

#include <algorithm>
#include <cmath>

#include "language/phrase.hpp"
#include "paint/numbers.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "trace/replay.hpp"
#include "views/puzzle/shown_board.hpp"
#include "words/terms.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {
namespace {

std::vector<int> find_solution(const Tree& tree, const worlds::Puzzle& puzzle,
                               const trace::Run& run) {
  const std::span<const trace::Node> tiles = run.result.path;
  std::vector<trace::Board> boards{puzzle.start};
  for (std::size_t move = 0; move < tiles.size(); ++move) {
    boards.push_back(after_moves(boards.back(), tiles.subspan(move), 1));
  }
  std::vector<int> solution(boards.size(), -1);
  // Of several vertices with one board, the last is the one that the search ended on.
  for (int index = 0; index < std::ssize(tree.vertices); ++index) {
    const Vertex& vertex = tree.vertices[index];
    const bool backward = vertex.event->side == trace::Side::backward;
    const auto place = backward ? std::ssize(tiles) - vertex.depth : vertex.depth;
    if (place < 0 || place > std::ssize(tiles) || boards[place] != run.boards[vertex.event->node]) {
      continue;
    }
    if (vertex.parent < 0 || solution[backward ? place + 1 : place - 1] == vertex.parent) {
      solution[place] = index;
    }
  }
  return solution;
}

/// From the side of one vertex to the side of the other; between dots, from centre to centre.
std::vector<canvas::Vec> edge_between(const TreePhase& phase, int from, int to) {
  canvas::Vec a = phase.places.centres[from];
  canvas::Vec b = phase.places.centres[to];
  if (phase.detail != Detail::dot) {
    double& near = phase.downwards ? a.y : a.x;
    double& far = phase.downwards ? b.y : b.x;
    const double half = std::copysign(
        (phase.downwards ? phase.mark.height : phase.mark.width) / 2.0 - 1, far - near);
    near += half;
    far -= half;
  }
  return {a, b};
}

}  // namespace

TreePainter::TreePainter(const SceneContext& context, const worlds::Puzzle& puzzle,
                         const trace::Run& run, Rect box, bool explain)
    : context_(&context),
      puzzle_(&puzzle),
      run_(&run),
      explain_(explain),
      phases_(plan_phases(context, puzzle, run, box, explain)) {
  if (lasts() && run.result.found()) {
    solution_ = find_solution(phases_.back().tree, puzzle, run);
  }
}

const TreePhase* TreePainter::phase_at(std::size_t events) const {
  const auto phase = std::find_if(phases_.begin(), phases_.end(),
                                  [events](const TreePhase& s) { return events <= s.tree.end; });
  return phase == phases_.end() ? nullptr : &*phase;
}

std::string TreePainter::title(const TreePhase& phase) const {
  if (phase.detail == Detail::dot) {
    return phrase("puzzle.tree");
  }
  if (shows_sums(run_->method)) {
    return phrase(explain_ ? "puzzle.tree_numbered_sums" : "puzzle.tree_sums");
  }
  return phrase(explain_ ? "puzzle.tree_numbers" : "puzzle.tree_values",
                {{"key", words::key_name(shown_key(run_->method))}});
}

std::vector<std::string> TreePainter::labels(const Vertex& vertex) const {
  const trace::Event& event = *vertex.event;
  std::vector<std::string> lines;
  if (explain_) {
    lines.push_back(std::to_string(std::int64_t{event.node} + 1));
  }
  if (shows_sums(run_->method)) {
    lines.push_back(grouped_cost(event.g, 1) + "+" + grouped_cost(event.h, 1));
  } else if (!explain_) {
    lines.push_back(
        grouped_cost(trace::key_value(event, shown_key(run_->method), run_->method), 1));
  }
  return lines;
}

TreePainter::Paint TreePainter::paint_of(const Vertex& vertex, std::size_t events) const {
  const style::Theme& theme = context_->theme;
  if (vertex.expanded < events) {
    return {expanded_color(theme), {}};
  }
  if (vertex.discarded < events) {
    return {discarded_color(theme), {}};
  }
  return {theme.panel,
          vertex.event->side == trace::Side::backward ? theme.backward : theme.frontier};
}

void TreePainter::paint_vertex(canvas::Picture& picture, const TreePhase& phase, std::size_t index,
                               Paint paint) const {
  const canvas::Vec centre = phase.places.centres[index];
  if (phase.detail == Detail::dot) {
    const double edge = paint.outline.alpha == 0 ? 0 : std::max(1.0, phase.mark.width / 7.0);
    const bool current = paint.fill == context_->theme.current;
    const int diameter = std::max(phase.mark.width, current ? context_->metrics.small * 2 / 3 : 0);
    picture.add(canvas::Circle{centre, (diameter - edge) / 2, paint.fill, paint.outline, edge});
    return;
  }
  const Vertex& vertex = phase.tree.vertices[index];
  canvas::Font font{context_->metrics.small, canvas::Weight::bold};
  const std::vector<std::string> lines = labels(vertex);
  const int line = context_->type.line_height(font);
  const int caption = line * static_cast<int>(lines.size());
  const int rim = board_rim(*context_);
  Rect rect{static_cast<int>(centre.x) - phase.mark.width / 2,
            static_cast<int>(centre.y) - phase.mark.height / 2, phase.mark.width,
            phase.mark.height};
  int label_middle = rect.y + rect.height / 2;
  picture.add(
      canvas::Box{rect, paint.fill, 2.0 * rim, paint.outline, std::max(1.0, rim * 2 / 3.0)});
  if (phase.detail == Detail::board) {
    const BoardPainter art(*context_, *puzzle_,
                           {rect.width - 2 * rim, rect.height - 2 * rim - caption});
    const Point at{rect.x + (rect.width - art.size().width) / 2,
                   rect.y + (rect.width - art.size().width) / 2};
    art.paint(picture, at, run_->boards[vertex.event->node], {});
    label_middle = (at.y + art.size().height + rect.bottom()) / 2;
  }
  label_middle -= (caption - line) / 2;
  for (const std::string& text : lines) {
    if (text_width(*context_, text, font) <= rect.width - 2) {
      picture.add(on_middle(*context_, text, {rect.x + rect.width / 2, label_middle}, font,
                            style::ink_on(context_->theme, paint.fill), canvas::Align::centre));
    }
    label_middle += line;
    font.weight = canvas::Weight::regular;
  }
}

std::vector<int> TreePainter::traced_solution(const TreePhase& phase,
                                              const timeline::Position& position) const {
  if (!position.finished || &phase != &phases_.back()) {
    return {};
  }
  std::vector<int> traced = solution_;
  const auto hidden = std::lround((1 - position.traced) * static_cast<double>(traced.size()));
  std::fill_n(traced.begin(), hidden, -1);
  return traced;
}

void TreePainter::paint(canvas::Picture& picture, const TreePhase& phase,
                        const timeline::Position& position) const {
  const style::Theme& theme = context_->theme;
  const std::vector<Vertex>& vertices = phase.tree.vertices;
  const double thickness =
      std::max(1.0, std::round(std::min(phase.mark.width, context_->metrics.small) / 10.0));
  canvas::Lines edges{{}, style::mix(theme.panel, theme.muted, 0.5), thickness};
  std::vector<Paint> paints;
  int current = -1;
  // The start is there from step 0.
  for (int i = 0; i < std::ssize(vertices) && (i == 0 || vertices[i].born < position.events); ++i) {
    paints.push_back(paint_of(vertices[i], position.events));
    if (vertices[i].parent >= 0) {
      edges.strokes.push_back(edge_between(phase, vertices[i].parent, i));
    }
    if (vertices[i].expanded < position.events &&
        (current < 0 || vertices[i].expanded > vertices[current].expanded)) {
      current = i;
    }
  }
  picture.add(std::move(edges));

  const std::vector<int> solution = traced_solution(phase, position);
  canvas::Lines path{{}, theme.path, 2 * thickness + 1};
  for (std::size_t place = 0; place < solution.size(); ++place) {
    if (solution[place] >= 0 && solution[place] < std::ssize(paints)) {
      paints[solution[place]] = {theme.path, theme.casing};
      if (place > 0 && solution[place - 1] >= 0) {
        path.strokes.push_back(edge_between(phase, solution[place - 1], solution[place]));
      }
    }
  }
  if (position.finished) {
    const auto reached = static_cast<std::size_t>(std::lround(position.played));
    current = reached < solution.size() ? solution[reached] : -1;
  }

  picture.add(canvas::Lines{path.strokes, theme.casing, path.width + 2});
  picture.add(std::move(path));
  for (int i = 0; i < std::ssize(paints); ++i) {
    if (i != current) {
      paint_vertex(picture, phase, i, paints[i]);
    }
  }
  if (current >= 0 && current < std::ssize(paints)) {
    paint_vertex(picture, phase, current, {theme.current, {}});
  }
}

Color expanded_color(const style::Theme& theme) { return style::gradient_at(theme, 0.5); }

Color discarded_color(const style::Theme& theme) {
  return style::mix(theme.panel, theme.muted, 0.4);
}

}  // namespace pathreel::paint::puzzles
