#include "layouts/race/summary.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/text.hpp"
#include "paint/entries.hpp"
#include "paint/numbers.hpp"
#include "paint/text.hpp"

namespace pathreel::paint::race {
namespace {

struct Finisher {
  std::string label;
  const trace::Result* result;
};

/// "Dijkstra and A* (85)": those with the lowest figure, or how many they are if over `most_named`.
template <typename Figure>
std::string winners(const std::vector<Finisher>& finishers, std::size_t runs,
                    std::size_t most_named, double sign, Figure figure) {
  double best = HUGE_VAL;
  for (const Finisher& finisher : finishers) {
    best = std::min(best, sign * figure(*finisher.result));
  }
  std::vector<std::string> labels;
  for (const Finisher& finisher : finishers) {
    if (sign * figure(*finisher.result) <= best + 1e-6) {
      labels.push_back(finisher.label);
    }
  }
  std::string who = listing(labels, "and");
  if (labels.size() == runs) {
    who = runs == 2 ? "both" : "all " + std::to_string(runs);
  } else if (labels.size() > most_named) {
    return std::to_string(labels.size()) + " tied at\u00a0" + number_text(sign * best);
  }
  // The space does not break, so that the figure stays with its name.
  if (who.ends_with(')')) {
    return who + " at\u00a0" + number_text(sign * best);
  }
  return who + "\u00a0(" + number_text(sign * best) + ")";
}

std::string why_none(const Stage& stage) {
  bool budget = false;
  for (std::size_t panel = 0; panel < stage.scene.panels.size(); ++panel) {
    const trace::Run* run = panel_run(stage, panel);
    if (run != nullptr && run->result.outcome == trace::Outcome::unsolvable) {
      return "The board is unsolvable";
    }
    budget = budget || (run != nullptr && run->result.outcome == trace::Outcome::budget);
  }
  return budget ? "No path found within the budget" : "No search found a path";
}

}  // namespace

std::string summary_of(const Stage& stage, const canvas::Font& font, int width) {
  std::vector<Finisher> finishers;
  std::size_t runs = 0;
  bool coins = false;
  for (std::size_t panel = 0; panel < stage.scene.panels.size(); ++panel) {
    const trace::Run* run = panel_run(stage, panel);
    runs += run != nullptr ? 1 : 0;
    if (run != nullptr && run->result.found()) {
      finishers.push_back({one_line(panel_label(stage, panel)), &run->result});
      coins = coins || run->result.coins > 0;
    }
  }
  if (finishers.empty()) {
    return why_none(stage);
  }
  const bool has_costs = panel_world(stage, 0).traits().has_costs;
  std::vector<std::string> wordings;
  for (const std::size_t named : {3, 1}) {
    const std::string cheapest =
        (has_costs ? "Cheapest: " : "Fewest moves: ") +
        winners(finishers, runs, named, 1, [](const trace::Result& r) { return r.cost; });
    const std::string quickest = std::string(summary_break) + "Fewest expanded: " +
                                 winners(finishers, runs, named, 1, [](const trace::Result& r) {
                                   return static_cast<double>(r.expanded);
                                 });
    const std::string richest =
        std::string(summary_break) + "Best score: " +
        winners(finishers, runs, named, -1, [](const trace::Result& r) { return r.score(); });
    wordings.push_back(cheapest + quickest + (coins ? richest : ""));
    if (named == 1) {
      wordings.insert(wordings.end(), {cheapest + (coins ? richest : quickest), cheapest});
    }
  }
  const auto fitting = std::find_if(
      wordings.begin(), wordings.end() - 1,
      [&](const std::string& words) { return text_width(stage, words, font) <= width; });
  return *fitting;
}

}  // namespace pathreel::paint::race
