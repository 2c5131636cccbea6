#include "layouts/race/verdict.hpp"

#include "language/phrase.hpp"
#include "paint/numbers.hpp"
#include "paint/panels.hpp"
#include "words/terms.hpp"

namespace pathreel::paint::race {

Verdict verdict_of(const style::Theme& theme, const trace::Result& result) {
  if (!result.found()) {
    const bool complete = result.outcome == trace::Outcome::complete;
    return {words::outcome_phrase(result.outcome, "verdict"),
            words::outcome_phrase(result.outcome, "brief"), complete ? "✓" : "×",
            complete ? theme.text : theme.bad};
  }
  if (!result.optimal) {
    return {phrase("verdict.cost", {{"cost", number_text(result.cost)}}),
            words::outcome_phrase(result.outcome, "brief"), "✓", theme.text};
  }
  if (*result.optimal) {
    return {phrase("verdict.optimal"), phrase("verdict.optimal"), "✓", theme.good};
  }
  if (!result.best_cost || *result.best_cost <= 0) {
    return {phrase("verdict.not_optimal"), phrase("verdict.not_optimal_brief"), "+", theme.warning};
  }
  const double excess = 100 * (result.cost / *result.best_cost - 1);
  // However small the excess, it must not read as none.
  int decimals = excess < 9.95 ? 1 : 0;
  while (decimals < 6 && number_text(excess, decimals) == "0") {
    ++decimals;
  }
  const std::string percent =
      "+" + phrase("number.percent", {{"number", number_text(excess, decimals)}});
  return {phrase("verdict.excess", {{"percent", percent}}), percent, "+", theme.warning};
}

Verdict verdict_among(const SceneContext& context, const trace::Result& result) {
  Verdict verdict = verdict_of(context.theme, result);
  // Another order of the goals may be cheaper.
  if (panel_world(context, 0).traits().nearest_first && result.found() &&
      result.optimal.value_or(false)) {
    verdict.words = phrase("verdict.optimal_legs");
    verdict.brief = phrase("verdict.optimal_legs_brief");
  }
  if (result.found() && !result.optimal) {
    verdict.words =
        phrase("verdict.cost", {{"cost", cost_figure(panel_world(context, 0), result.cost)}});
  }
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    const trace::Run* run = panel_run(context, panel);
    if (run != nullptr && run->method.any_angle && result.found() &&
        result.optimal.value_or(false)) {
      verdict.words = phrase("verdict.best_on_grid");
      verdict.brief = phrase("verdict.best_on_grid_brief");
    }
  }
  return verdict;
}

}  // namespace pathreel::paint::race
