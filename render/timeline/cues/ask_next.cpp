#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "timeline/cues/firing.hpp"
#include "words/figures.hpp"
#include "words/narrator.hpp"
#include "words/reason.hpp"
#include "words/terms.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::timeline {
namespace {

/// The answer, its closest rivals and the far end of the frontier, which is what the opposite rule
/// would take. They are in the order of their names, which gives nothing away.
std::vector<trace::Node> candidates_for(trace::Node answer,
                                        const std::vector<const trace::Event*>& frontier) {
  constexpr std::size_t most_choices = 4;
  std::vector<trace::Node> nodes;
  if (frontier.size() < 2 || frontier.front()->node != answer) {
    return nodes;
  }
  for (std::size_t place = 0; place + 1 < std::min(frontier.size(), most_choices); ++place) {
    nodes.push_back(frontier[place]->node);
  }
  nodes.push_back(frontier.back()->node);
  std::sort(nodes.begin(), nodes.end());
  return nodes;
}

/// Iterative deepening has no frontier to choose from, so its answer says where the node comes
/// from.
std::string origin_of(const trace::Event& expansion, const Track& track) {
  if (track.run->method.frontier != trace::FrontierKind::path ||
      expansion.parent == trace::no_node) {
    return "";
  }
  std::string origin =
      "it is the next child of " + words::node_name(*track.world, expansion.parent);
  if (track.grid() != nullptr) {
    return origin;
  }
  const trace::Board& before = track.run->boards.at(expansion.parent);
  const auto blank = std::find(before.begin(), before.end(), 0) - before.begin();
  return fmt::format("{}, by moving tile {}", origin,
                     int{track.run->boards.at(expansion.node).at(blank)});
}

Riddle riddle_about(Standing& standing, std::size_t next, bool alone) {
  const Track& track = standing.track;
  const trace::Event& expansion = track.run->events[next];
  const worlds::Grid* grid = track.grid();
  Riddle riddle;
  Question& question = riddle.question;
  question.about_next = true;
  question.ask = fmt::format("Which {} comes next{}{}?", words::node_noun(*track.world),
                             alone ? "" : " for ", alone ? "" : track.label);
  if (track.run->method.frontier != trace::FrontierKind::path) {
    const auto frontier = standing.replay().frontier(expansion.side);
    for (const trace::Node node : candidates_for(expansion.node, frontier)) {
      if (node == expansion.node) {
        question.answer = question.choices.size();
      }
      question.choices.push_back(words::node_name(*track.world, node));
      if (grid != nullptr) {
        riddle.candidates.push_back(grid->point(node));
      }
    }
  }
  if (grid != nullptr) {
    riddle.solution = {grid->point(expansion.node)};
  }
  trace::Replay then = standing.replay();
  then.seek(next);
  const std::string origin = origin_of(expansion, track);
  std::string reason = reason_for(expansion, track, then);
  reason = origin + (origin.empty() || reason.empty() ? "" : ", and ") + reason;
  words::add_sentence(question.explanation, words::node_name(*track.world, expansion.node) +
                                                (reason.empty() ? "" : ": " + reason));
  return riddle;
}

}  // namespace

Riddle ask_next(const Cast& cast, std::int64_t tick, std::optional<std::size_t> panel,
                const Location& where) {
  for (std::size_t index = 0; index < cast.tracks().size() && !cast.only_carves(); ++index) {
    const Track& track = cast.tracks()[index];
    if (track.run == nullptr || panel.value_or(index) != index) {
      continue;
    }
    Standing standing(track, cast.course().position(index, static_cast<double>(tick)));
    if (const std::optional<std::size_t> next = standing.next_expansion()) {
      return riddle_about(standing, *next, cast.tracks().size() == 1);
    }
  }
  throw InputError(where, fmt::format("no recorded step follows step {}, so nothing comes next; "
                                      "ask at an earlier step",
                                      with_commas(cast.step_at(tick))));
}

}  // namespace pathreel::timeline
