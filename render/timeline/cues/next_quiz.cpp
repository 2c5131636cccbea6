#include "timeline/cues/next_quiz.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "timeline/text/figure_table.hpp"
#include "words/expansion_reason.hpp"
#include "words/terms.hpp"

namespace pathreel::timeline {
namespace {

using Arrivals = std::vector<const trace::Event*>;

/// Whether nothing but the order of their arrival tells two waiting nodes apart.
bool ranks_alike(const trace::Event& a, const trace::Event& b, const trace::Method& method) {
  return std::ranges::all_of(method.order, [&](trace::SortKey key) {
    return key == trace::SortKey::first_in || key == trace::SortKey::last_in ||
           trace::key_value(a, key, method) == trace::key_value(b, key, method);
  });
}

/// The answer, its closest rivals and the far end of the frontier, which is what the opposite rule
/// would take. A rival that no stated rule could tell from the answer is left out.
Arrivals candidates_for(const trace::Event& answer, Arrivals frontier,
                        const trace::Method& method) {
  constexpr std::size_t most_choices = 4;
  if (frontier.empty() || frontier.front()->node != answer.node || method.in_passes) {
    return {};
  }
  if (frontier.size() > most_choices) {
    frontier.erase(frontier.begin() + most_choices - 1, frontier.end() - 1);
  }
  Arrivals chosen{frontier.front()};
  for (const trace::Event* rival : frontier) {
    const bool is_guess = method.neighbour_order.empty() && rival->parent == answer.parent &&
                          ranks_alike(*rival, answer, method);
    // A tree search may hold a node twice.
    if (!is_guess && std::ranges::count(chosen, rival->node, &trace::Event::node) == 0) {
      chosen.push_back(rival);
    }
  }
  return chosen.size() > 1 ? chosen : Arrivals{};
}

/// The rules that decide among the choices, where their values do not.
std::string deciding_rules(const Arrivals& choices, const PanelRun& entry) {
  const trace::Method& method = entry.run->method;
  bool tie = false;
  bool siblings = false;
  for (std::size_t rival = 1; rival < choices.size(); ++rival) {
    const bool alike = ranks_alike(*choices[rival], *choices.front(), method);
    tie = tie || alike;
    siblings = siblings || (alike && choices[rival]->parent == choices.front()->parent);
  }
  std::string rules;
  if (tie && method.frontier == trace::FrontierKind::heap && !method.order.empty()) {
    rules = phrase(method.order.back() == trace::SortKey::last_in ? "quiz.tie_newest"
                                                                  : "quiz.tie_oldest");
  }
  if (siblings) {
    append_part(rules, " ",
                entry.world->traits().is_map
                    ? phrase("quiz.order", {{"order", words::order_of(method)}})
                    : phrase("quiz.order_of_numbers"));
  }
  return rules;
}

/// Only a map has a place for each node.
void add_place(std::vector<PlaceName>& places, const trace::World& world, trace::Node node) {
  if (const std::optional<Point> point = world.coordinates(node)) {
    places.emplace_back(*point);
  } else if (world.traits().is_map) {
    places.emplace_back(world.node_name(node));
  }
}

void explain_answer(Question& question, RunAtTick& now, std::size_t next) {
  const PanelRun& entry = now.entry;
  const trace::Event& expansion = entry.run->events[next];
  words::CaptionText text(*entry.world);
  words::tell_expansion(text, expansion, *entry.world, entry.run->method, now.replay_at(next));
  // Iterative deepening has no frontier to choose from, so its answer says where the node is from.
  if (entry.run->method.frontier == trace::FrontierKind::path &&
      expansion.parent != trace::no_node) {
    const std::string tile = entry.world->move_text(*entry.run, expansion.parent, expansion.node);
    text.add(phrase(tile.empty() ? "quiz.next_child" : "quiz.next_slide",
                    {{"parent", text.name(expansion.parent)}, {"tile", tile}}));
  }
  question.explanation = text.text();
  question.mentions = text.mentions();
}

PosedQuiz pose_next(RunAtTick& now, std::size_t next, std::string ask) {
  const PanelRun& entry = now.entry;
  const trace::Method& method = entry.run->method;
  const trace::Event& expansion = entry.run->events[next];
  PosedQuiz quiz;
  Question& question = quiz.question;
  question.about_next = true;
  question.ask = std::move(ask);
  Arrivals choices;
  if (method.frontier != trace::FrontierKind::path) {
    choices = candidates_for(expansion, now.replay().frontier(expansion.side), method);
  }
  append_part(question.ask, " ", deciding_rules(choices, entry));
  // The order of their names gives nothing away.
  std::ranges::sort(choices, {}, &trace::Event::node);
  for (const trace::Event* choice : choices) {
    if (choice->node == expansion.node) {
      question.answer = question.choices.size();
    }
    question.choices.push_back(words::name_of(*entry.world, choice->node));
    question.nodes.push_back(choice->node);
    add_place(quiz.candidates, *entry.world, choice->node);
  }
  add_place(quiz.solution, *entry.world, expansion.node);
  explain_answer(question, now, next);
  return quiz;
}

}  // namespace

PosedQuiz ask_next(const FigureContext& context, std::optional<std::size_t> panel,
                   const std::string& ask) {
  const SceneRuns& runs = context.runs;
  for (std::size_t index = 0; index < runs.entries().size() && !runs.only_carves(); ++index) {
    const PanelRun& entry = runs.entries()[index];
    if (entry.run == nullptr || panel.value_or(index) != index) {
      continue;
    }
    RunAtTick now(entry, runs.clock().position(index, static_cast<double>(context.tick)),
                  context.replays);
    if (const std::optional<std::size_t> next = now.next_expansion()) {
      const std::string usual =
          phrase(runs.entries().size() == 1 ? "quiz.next" : "quiz.next_for",
                 {{"noun", entry.world->node_noun()}, {"label", entry.label}});
      PosedQuiz quiz = pose_next(now, *next, ask.empty() ? usual : ask);
      quiz.question.panel = index;
      return quiz;
    }
  }
  throw InputError(context.where,
                   fmt::format("no recorded step follows step {}, so nothing comes next; "
                               "ask at an earlier step",
                               with_commas(runs.step_at(context.tick))));
}

}  // namespace pathreel::timeline
