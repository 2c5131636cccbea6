#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/place_name.hpp"
#include "words/mention.hpp"

namespace pathreel::timeline {

/// Where one panel stands.
struct Position {
  /// How many of the run's events have happened. It may fall inside a step when the pace is slow.
  std::size_t events = 0;
  /// From 0 to 1, eased: how far the latest of those events has taken effect. Whatever it moves is
  /// drawn this far from where it was before. Only a step that unfolds under a caption has motion.
  double settled = 1;
  /// How many steps have begun. Beyond the recorded ones it is always a sample's step.
  std::int64_t step = 0;
  /// While the generator is shown at work, how many cells it has carved.
  std::optional<std::size_t> carved;
  /// From 0 to 1, eased: how far the agent and guards have come on their latest move.
  double glide = 1;
  /// The search is over, and its result may be shown.
  bool finished = false;
  /// From 0 to 1, eased: how much of the path has been traced back from the goal.
  double traced = 0;
  /// How many moves of a puzzle's solution have been played; the fraction is an eased slide.
  double played = 0;
  /// In the explain layout: what this step does and why, and the pseudocode's lit line from 1.
  std::string caption;
  int line = 0;
  std::vector<words::Mention> mentions;  ///< The nodes that `caption` names, in its order.
  /// The bytes of `caption` that say why a node is expanded. The rest says what comes of that, and
  /// is held back until it begins to happen.
  std::size_t lead_end = 0;
  bool lead_only = false;
  bool operator==(const Position&) const = default;
};

/// A question on screen.
struct Question {
  std::string ask;
  std::vector<std::string> choices;
  std::optional<std::size_t> answer;  ///< Into `choices`; set only once it is revealed.
  std::string explanation;            ///< Set only once the answer is revealed.
  bool unanswered = true;             ///< While it is, nothing on screen may give the answer away.
  bool about_next = false;  ///< It asks which node is next, which the frontier's order tells.
  double seconds_left = 0;
  double countdown = 0;
  /// With `about_next`: the panel that is asked about, and the node of each choice.
  std::size_t panel = 0;
  std::vector<trace::Node> nodes;
  std::vector<words::Mention> mentions;  ///< The nodes that `explanation` names.
  bool operator==(const Question&) const = default;
};

/// "A" for the first choice.
inline std::string choice_letter(std::size_t choice) {
  return choice < 26 ? std::string(1, static_cast<char>('A' + choice)) : std::to_string(choice + 1);
}

/// Whether the choices go by their own names, because "A) C" would be a riddle.
inline bool has_lettered_choices(const Question& question) {
  return std::ranges::any_of(question.choices, [](const std::string& choice) {
    return choice.size() == 1 && choice[0] >= 'A' && choice[0] <= 'Z';
  });
}

/// All that a painter needs to know of time.
struct Moment {
  std::size_t scene = 0;
  std::int64_t step = 0;  ///< The clock that all panels share: the furthest of their steps.
  std::vector<Position> panels;
  double pace = 0;  ///< Steps a second, about now; 0 in a hold and in the still of a step.
  /// From 0 to 1, eased: the entrance of a card, a dashboard or a study.
  double entrance = 1;
  /// From 0 to 1, eased: how far the closing comparison has come in.
  double closing = 0;
  /// From 0 to 1: how far the scene has faded to the background, between two scenes.
  double fade = 0;
  /// While it fades, eased: how far a world that stays has gone towards its place in the next
  /// scene, or if negative in the one before. The scenes meet at a half.
  double handover = 0;
  std::string say;  ///< A cue's words, with figures filled in.
  std::vector<PlaceName> highlights;
  std::optional<Question> question;
  /// "Which comes next?" is about to be asked, so the frontier's order is hidden already.
  bool quiz_ahead = false;
  bool operator==(const Moment&) const = default;
};

}  // namespace pathreel::timeline
