#include "layouts/race/verdict.hpp"

#include "paint/numbers.hpp"
#include "paint/panels.hpp"
#include "trace/outcome.hpp"

namespace pathreel::paint::race {

Verdict verdict_of(const style::Theme& theme, const trace::Result& result) {
  if (!result.found()) {
    const trace::OutcomeWords& outcome = trace::words_for(result.outcome);
    return {std::string(outcome.verdict), std::string(outcome.brief), "×", theme.bad};
  }
  if (!result.optimal) {
    return {"cost " + number_text(result.cost), "found", "✓", theme.text};
  }
  if (*result.optimal) {
    return {"optimal", "optimal", "✓", theme.good};
  }
  if (!result.best_cost || *result.best_cost <= 0) {
    return {"not optimal", "dearer", "+", theme.warning};
  }
  const double excess = 100 * (result.cost / *result.best_cost - 1);
  // However small the excess, it must not read as none.
  int decimals = excess < 9.95 ? 1 : 0;
  while (decimals < 6 && number_text(excess, decimals) == "0") {
    ++decimals;
  }
  const std::string percent = "+" + number_text(excess, decimals) + "%";
  return {percent + " cost", percent, "+", theme.warning};
}

Verdict verdict_among(const SceneContext& context, const trace::Result& result) {
  Verdict verdict = verdict_of(context.theme, result);
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    const trace::Run* run = panel_run(context, panel);
    if (run != nullptr && run->method.any_angle && result.found() &&
        result.optimal.value_or(false)) {
      verdict.words = "best on grid";
      verdict.brief = "grid best";
    }
  }
  return verdict;
}

}  // namespace pathreel::paint::race
