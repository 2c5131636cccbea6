#include "pipeline/marking/feedback.hpp"

#include <fmt/format.h>

#include <cctype>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "pipeline/marking/parting_picture.hpp"
#include "pipeline/trace_race.hpp"

namespace pathreel::pipeline {
namespace {

std::string with_filled(std::string text, std::string_view place, const std::string& value) {
  for (std::size_t at = text.find(place); at != std::string::npos;
       at = text.find(place, at + value.size())) {
    text.replace(at, place.size(), value);
  }
  return text;
}

std::string as_sentence(std::string words) {
  words.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(words.front())));
  return words + ".";
}

}  // namespace

Feedback::Feedback(std::string pattern, std::span<const Input> submissions,
                   const Assignment& assignment, const MarkReport& report,
                   std::vector<std::string> sets)
    : pattern_(std::move(pattern)),
      inputs_(assignment.files()),
      assignment_(assignment),
      report_(report),
      sets_(std::move(sets)) {
  require_still_name(pattern_, "verify");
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
  return with_filled(with_filled(pattern_, "{seed}", std::to_string(seed)), "{name}",
                     names_[submission]);
}

void Feedback::draw(std::size_t submission, std::span<const Mark> marks, Notices& notices) const {
  for (std::size_t world = 0; world < marks.size(); ++world) {
    const Mark& mark = marks[world];
    if (!mark.run) {
      continue;
    }
    const SetWorld& set = assignment_.worlds()[world];
    marking::Correction right =
        set.marker->correct({set.world.get(), mark.run.get()}, mark.followed);
    trace::Run theirs = *mark.run;
    theirs.id = "theirs";
    theirs.label = printable(names_[submission]);
    right.run.id = "right";
    right.run.label =
        assignment_.entry() != nullptr ? "Correct " + right.run.label : "Cheapest path";
    const marking::Mistake& mistake = mark.followed.mistake.value();
    const std::string seed = marks.size() > 1 ? fmt::format(", with seed {}", set.seed) : "";
    PartingPicture picture{
        .step = right.step,
        .disputed = std::move(right.disputed),
        .title = right.step ? fmt::format("Wrong at step {}{}", with_commas(mistake.step), seed)
                            : "The path is wrong" + seed,
        .reason = as_sentence(mark.grade == Grade::wrong ? report_.reason(mark) : mistake.reason)};
    picture.trace.problems.push_back(
        {set.world->without_generator(), {std::move(theirs), std::move(right.run)}});
    draw_parting(std::move(picture), {file_for(submission, set.seed)}, sets_, inputs_, 1, notices);
    if (pattern_.find("{seed}") == std::string::npos) {
      return;
    }
  }
}

}  // namespace pathreel::pipeline
