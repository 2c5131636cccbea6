#include "pipeline/marking/feedback.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "base/text.hpp"
#include "language/capitals.hpp"
#include "language/phrase.hpp"
#include "pipeline/marking/parting_picture.hpp"
#include "pipeline/output_media.hpp"
#include "pipeline/prepared_output.hpp"
#include "pipeline/trace_race.hpp"

namespace pathreel::pipeline {
namespace {

/// The settings of a picture: the scenario's colours, no line that compares the runs as in a race,
/// and then those that were typed.
std::vector<std::string> with_house_look(std::vector<std::string> sets, const Value& look) {
  for (const char* key : {"theme", "colors"}) {
    if (const Value* value = look.find(key)) {
      sets.insert(sets.begin(), fmt::format("look.{}={}", key, to_json(*value)));
    }
  }
  sets.insert(sets.begin(), "look.hide=[comparison]");
  return sets;
}

/// The run is marked again, to have the reasons in the picture's language.
PartingPicture picture_of(const Mark& mark, const SetWorld& set, bool by_steps) {
  const compare::RunView view{set.world.get(), mark.run.get()};
  const marking::Followed followed = set.marker->mark(view);
  const marking::Mistake& mistake = followed.mistake.value();
  std::string cause = set.marker->explain(view);
  // Only reading the trace in another way shows some causes.
  cause = cause.empty() ? translated(mark.likely, "cause.") : cause;
  const bool explained = mark.grade == Grade::wrong && !cause.empty();

  marking::Correction right = set.marker->correct(view, followed);
  right.run.id = "right";
  right.run.label = by_steps
                        ? phrase("feedback.correct", {{"label", translated_label(right.run.label)}})
                        : phrase("feedback.cheapest");
  trace::Run theirs = *mark.run;
  theirs.id = "theirs";
  PartingPicture picture{
      .step = right.step,
      .disputed = std::move(right.disputed),
      .title = phrase(right.step ? "feedback.step" : "feedback.path", {{"step", mistake.step}}),
      .reason = capitalised(explained ? phrase("mistake.with_cause",
                                               {{"reason", mistake.reason}, {"cause", cause}})
                                      : mistake.reason) +
                "."};
  picture.trace.problems.push_back(
      {set.world->without_generator(), {std::move(theirs), std::move(right.run)}});
  return picture;
}

}  // namespace

Feedback::Feedback(std::string pattern, std::span<const Input> submissions,
                   const Assignment& assignment, std::vector<std::string> sets)
    : pattern_(std::move(pattern)),
      inputs_(assignment.files()),
      assignment_(assignment),
      sets_(with_house_look(std::move(sets), assignment.look())),
      wording_(assignment.wording()) {
  require_still_name(pattern_, "verify");
  read_strings(wording_);
  std::map<std::string, std::filesystem::path> drawn_for;
  for (const Input& input : submissions) {
    names_.push_back(name_among(input, submissions));
    inputs_.push_back(input.file);
    const auto [first, is_new] = drawn_for.emplace(file_for(names_.size() - 1, 1), input.file);
    if (!is_new) {
      throw InputError(fmt::format(
          "'{}' and '{}' would share the picture '{}'; put {{name}} in -o, and give each file a "
          "name of its own",
          first->second.string(), input.file.string(), first->first));
    }
  }
}

std::string Feedback::file_for(std::size_t submission, std::uint64_t seed) const {
  return replaced(replaced(pattern_, "{seed}", std::to_string(seed)), "{name}", names_[submission]);
}

void Feedback::draw(std::size_t submission, std::span<const Mark> marks, Notices& notices) const {
  const LanguageScope language(wording_.catalogue.get());
  for (std::size_t world = 0; world < marks.size(); ++world) {
    const Mark& mark = marks[world];
    if (!mark.run) {
      continue;
    }
    const SetWorld& set = assignment_.worlds()[world];
    PartingPicture picture = picture_of(mark, set, assignment_.entry() != nullptr);
    picture.trace.problems.front().runs.front().label = printable(names_[submission]);
    picture.wording = wording_;
    if (marks.size() > 1) {
      picture.title = phrase("feedback.with_seed",
                             {{"title", picture.title}, {"seed", std::to_string(set.seed)}});
    }
    draw_parting(std::move(picture), {file_for(submission, set.seed)}, sets_, inputs_, 1, notices);
    if (pattern_.find("{seed}") == std::string::npos) {
      return;
    }
  }
}

}  // namespace pathreel::pipeline
