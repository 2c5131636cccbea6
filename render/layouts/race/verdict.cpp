#include "layouts/race/verdict.hpp"

#include "paint/numbers.hpp"
#include "paint/panels.hpp"

namespace pathreel::paint::race {

Verdict verdict_of(const style::Theme& theme, const trace::Result& result) {
  switch (result.outcome) {
    case trace::Outcome::no_path:
      return {"no path", "no path", "×", theme.bad};
    case trace::Outcome::unsolvable:
      return {"unsolvable", "no path", "×", theme.bad};
    case trace::Outcome::budget:
      return {"out of budget", "budget", "×", theme.bad};
    case trace::Outcome::found:
      break;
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
