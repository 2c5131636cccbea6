#include "scenario/scenes/cue_keys.hpp"

#include <fmt/format.h>

#include "base/option_values.hpp"
#include "base/text.hpp"
#include "scenario/keys.hpp"
#include "scenario/limits.hpp"
#include "scenario/merge.hpp"
#include "scenario/ranges.hpp"
#include "scenario/scenes/lineup_entries.hpp"

namespace pathreel::scenario {
namespace {

constexpr std::size_t most_choices = 8;

std::vector<std::string> read_choices(const Options& quiz, Errors& errors) {
  std::vector<std::string> choices;
  for (const Value& item : quiz.value("choices").items) {
    choices.push_back(read_value(item, {"a choice"}, errors).value_or(Value()).text);
  }
  if (choices.size() < 2 || choices.size() > most_choices) {
    errors.add(quiz.where("choices"),
               fmt::format("a quiz has from 2 to {} choices; write them as choices: [BFS, DFS]",
                           most_choices));
    choices.clear();
  }
  return choices;
}

std::size_t read_answer(const Options& quiz, const std::vector<std::string>& choices,
                        Errors& errors) {
  const std::string& answer = quiz.text("answer");
  auto found = std::find(choices.begin(), choices.end(), answer);
  if (found == choices.end()) {
    found = std::find_if(choices.begin(), choices.end(),
                         [&](const std::string& choice) { return lower(choice) == lower(answer); });
  }
  if (!quiz.given("answer")) {
    errors.add(quiz.where("answer"), "this quiz has no answer; add one of its choices as answer");
  } else if (found == choices.end() && !choices.empty()) {
    errors.add(quiz.where("answer"), fmt::format("the answer {} is not among the choices; {}",
                                                 in_quotes(answer), suggest(answer, choices)));
  }
  return static_cast<std::size_t>(found - choices.begin());
}

story::Quiz read_quiz(const Value& value, Errors& errors) {
  story::Quiz quiz;
  if (!value.is_map()) {
    quiz.next = true;
    if (lower(value.text) != "next") {
      errors.add(value.where, fmt::format("quiz cannot be {}; use next, or a mapping with ask, "
                                          "choices and answer",
                                          quoted(value)));
    }
    return quiz;
  }
  const Options options(value, quiz_keys(), "a quiz", errors);
  quiz.countdown = options.number("countdown");
  quiz.next =
      lower(options.text("ask")) == "next" && !has(value, "choices") && !has(value, "answer");
  if (quiz.next || has_unknown_key(value, quiz_keys())) {
    return quiz;
  }
  if (!has(value, "ask")) {
    errors.add(value.where, "this quiz asks nothing; add a question as ask");
  }
  quiz.ask = options.text("ask");
  quiz.choices = read_choices(options, errors);
  quiz.answer = read_answer(options, quiz.choices, errors);
  return quiz;
}

void read_trigger(const Value& value, const Options& options, story::Cue& cue, Errors& errors) {
  const Value& at = under(value, "at");
  if (has(value, "at") && has(value, "when")) {
    errors.add(value.where, "this cue has both at and when; keep one");
  } else if (!has(value, "at") && !has(value, "when") && !has_unknown_key(value, cue_keys())) {
    errors.add(value.where, "this cue has no moment; add a step as at, or an event as when");
  } else if (options.given("when")) {
    const int first_event = static_cast<int>(story::Trigger::found);
    cue.trigger =
        static_cast<story::Trigger>(first_event + chosen<int>(options, cue_keys(), "when"));
    cue.nth = static_cast<int>(options.integer("nth"));
  } else if (lower(at.text) == "end") {
    cue.trigger = story::Trigger::end;
  } else if (parse_integer(at.text).value_or(-1) >= 0) {
    cue.step = *parse_integer(at.text);
  } else if (!at.is_null()) {
    errors.add(at.where, fmt::format("a cue cannot be at {}; use a step or end, or name an event "
                                     "with when",
                                     quoted(at)));
  }
  if (options.given("nth") && !has(value, "when")) {
    errors.add(options.where("nth"), "nth counts events; remove it, or use when in place of at");
  }
}

std::vector<PlaceName> read_highlight(const Value& value, bool by_name, Errors& errors) {
  const bool one_cell = !by_name && !value.items.empty() && parse_integer(value.items[0].text);
  std::vector<PlaceName> cells;
  for (const Value& item : one_cell ? std::span(&value, 1) : items_of(value)) {
    if (by_name) {
      cells.emplace_back(read_value(item, {"a highlight"}, errors).value_or(Value()).text);
    } else {
      cells.emplace_back(read_point(item, "a highlight", errors).value_or(Point{}));
    }
  }
  return cells;
}

void read_actions(const Options& options, story::Cue& cue, Errors& errors) {
  cue.say = options.text("say");
  cue.say_where = options.where("say");
  if (options.given("hold")) {
    cue.hold = options.number("hold");
  }
  if (options.given("speed")) {
    cue.speed = options.number("speed");
  }
  if (options.given("rewind")) {
    cue.rewind = options.integer("rewind");
  }
  if (options.given("quiz")) {
    cue.quiz = read_quiz(options.value("quiz"), errors);
  }
}

story::Cue read_cue(const Value& value, std::span<const std::string> ids, bool by_name,
                    Errors& errors) {
  story::Cue cue;
  cue.where = value.where;
  if (!value.is_map()) {
    errors.add(value.where, "a cue must be a mapping; write it as {at: 5, say: Look here}");
    return cue;
  }
  const Options options = read_known_keys(value, cue_keys(), "a cue", errors);
  read_trigger(value, options, cue, errors);
  read_actions(options, cue, errors);
  cue.highlight = read_highlight(options.value("highlight"), by_name, errors);
  cue.of = options.text("of");
  if (const auto entry = find_id(ids, cue.of)) {
    cue.of = ids[*entry];
  } else if (options.given("of") && !ids.empty()) {
    errors.add(options.where("of"), fmt::format("this scene has no entry {}; {}", in_quotes(cue.of),
                                                suggest(cue.of, ids)));
  }
  if (std::all_of(value.members.begin(), value.members.end(), [](const Member& member) {
        return member.key == "at" || member.key == "when" || member.key == "nth" ||
               member.key == "of";
      })) {
    errors.add(value.where,
               "this cue does nothing; add say, hold, highlight, speed, rewind or quiz");
  }
  return cue;
}

}  // namespace

std::vector<story::Cue> read_cues(const Value& list, std::span<const std::string> ids, bool by_name,
                                  Errors& errors) {
  if (list.items.size() > most_cues) {
    errors.add(list.where,
               fmt::format("a scene has at most {} cues; split it", with_commas(most_cues)));
    return {};
  }
  std::vector<story::Cue> cues;
  for (const Value& item : list.items) {
    cues.push_back(read_cue(item, ids, by_name, errors));
  }
  return cues;
}

}  // namespace pathreel::scenario
