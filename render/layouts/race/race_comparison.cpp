#include "layouts/race/race_comparison.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "layouts/race/counters.hpp"
#include "paint/card.hpp"
#include "paint/entry_label.hpp"
#include "paint/numbers.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "trace/outcome.hpp"
#include "words/terms.hpp"

namespace pathreel::paint::race {
namespace {

struct Finisher {
  std::string label;
  const trace::Result* result;
};

/// "Dijkstra and A* (85)": those with the lowest number, or how many they are if over `most_named`.
/// A cost takes the unit of `priced_in`, which is null for any other figure.
template <typename Figure>
std::string winners(const std::vector<Finisher>& finishers, std::size_t runs,
                    std::size_t most_named, double sign, Figure figure,
                    const trace::World* priced_in) {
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
  const std::string value =
      priced_in != nullptr ? cost_figure(*priced_in, best) : number_text(sign * best);
  std::string who = all_of_list(labels);
  if (labels.size() == runs) {
    who = phrase(runs == 2 ? "race.both" : "race.all", {{"count", runs}});
  } else if (labels.size() > most_named) {
    return phrase("race.tied_at", {{"count", labels.size()}, {"value", value}});
  }
  // The space does not break, so that the number stays with its name.
  return who.ends_with(')') ? phrase("race.winners_at", {{"names", who}, {"value", value}})
                            : who + "\u00a0(" + value + ")";
}

std::string why_none(const SceneContext& context) {
  std::optional<trace::Outcome> chosen;
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    const trace::Run* run = panel_run(context, panel);
    if (run != nullptr && (!chosen || trace::words_for(run->result.outcome).precedence >
                                          trace::words_for(*chosen).precedence)) {
      chosen = run->result.outcome;
    }
  }
  return words::outcome_phrase(chosen.value_or(trace::Outcome::no_path), "race");
}

}  // namespace

std::string summary_of(const SceneContext& context, const canvas::Font& font, int width) {
  std::vector<Finisher> finishers;
  std::size_t runs = 0;
  bool coins = false;
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    const trace::Run* run = panel_run(context, panel);
    runs += run != nullptr ? 1 : 0;
    if (run != nullptr && run->result.found()) {
      finishers.push_back({one_line(panel_label(context, panel)), &run->result});
      coins = coins || run->result.coins > 0;
    }
  }
  if (finishers.empty()) {
    return why_none(context);
  }
  const trace::WorldTraits traits = panel_world(context, 0).traits();
  const char* by_cost = traits.nearest_first            ? "race.cheapest_nearest_first"
                        : traits.cost_unit == "metres"  ? "roads.shortest"
                        : traits.cost_unit == "seconds" ? "roads.quickest"
                                                        : "race.cheapest";
  std::vector<std::string> wordings;
  for (const std::size_t named : {3, 1}) {
    const auto title = [&](const char* key, double sign, auto figure,
                           const trace::World* priced_in = nullptr) {
      return phrase(key, {{"winners", winners(finishers, runs, named, sign, figure, priced_in)}});
    };
    const std::string cheapest = title(
        traits.has_costs ? by_cost : "race.fewest_moves", 1,
        [](const trace::Result& r) { return r.cost; }, &panel_world(context, 0));
    const std::string fewest_expanded =
        std::string(summary_break) + title("race.fewest_expanded", 1, [](const trace::Result& r) {
          return static_cast<double>(r.expanded);
        });
    const std::string best_score =
        std::string(summary_break) +
        title("race.best_score", -1, [](const trace::Result& r) { return r.score(); });
    wordings.push_back(cheapest + fewest_expanded + (coins ? best_score : ""));
    if (named == 1) {
      wordings.insert(wordings.end(),
                      {cheapest + (coins ? best_score : fewest_expanded), cheapest});
    }
  }
  const auto fitting = std::find_if(
      wordings.begin(), wordings.end() - 1,
      [&](const std::string& words) { return text_width(context, words, font) <= width; });
  return *fitting;
}

using canvas::Weight;

RaceComparison::RaceComparison(const SceneContext& context, Rect card) : context_(context) {
  gather();
  const Metrics& metrics = context.metrics;
  const Rect inside = card.inset(card_padding(context), card_padding(context) * 3 / 4);
  const canvas::Font font{inside.height >= 12 * metrics.small ? metrics.heading : metrics.body,
                          Weight::bold};
  const int line = context.type.line_height(font);
  std::string summary = summary_of(context, font, inside.width * 3);
  const auto headline = [&](Rect box, int lines) {
    words_.add(fit_text(context, summary, box,
                        {.font = font, .color = context.theme.text, .lines = lines}));
  };
  // In a narrow card each of its parts has a line.
  int lines = 1;
  if (text_width(context, summary, {metrics.body, Weight::bold}) > inside.width) {
    summary = replaced(summary, summary_break, "\n");
    lines += static_cast<int>(std::ranges::count(summary, '\n'));
  }
  const int head =
      lines * line + (inside.height >= 12 * metrics.small ? metrics.gap : metrics.gap / 2);
  if (lay_out_table({inside.x, inside.y + head, inside.width, inside.height - head})) {
    headline({inside.x, inside.y, inside.width, lines * line}, lines == 1 ? 1 : 0);
  } else if (!lay_out_table(inside)) {
    headline(inside, 0);
  }
}

void RaceComparison::gather() {
  const bool has_costs = panel_world(context_, 0).traits().has_costs;
  measures_ = {
      {phrase("counter.expanded"), {}},
      {has_costs ? cost_name(panel_world(context_, 0)) : phrase("counter.moves"), {}, true},
      {phrase("counter.score"), {}}};
  bool coins = false;
  for (std::size_t panel = 0; panel < context_.scene.panels.size(); ++panel) {
    if (const trace::Run* run = panel_run(context_, panel)) {
      const trace::Result& result = run->result;
      panels_.push_back(panel);
      measures_[0].values.push_back(static_cast<double>(result.expanded));
      measures_[1].values.push_back(result.found() ? result.cost : NAN);
      measures_[2].values.push_back(result.found() ? result.score() : NAN);
      coins = coins || (result.found() && result.coins > 0);
    }
  }
  measures_.resize(coins ? 3 : 2);
}

std::string RaceComparison::figure(const BarGroup& measure, double value) const {
  return measure.is_cost ? cost_figure(panel_world(context_, 0), value) : number_text(value);
}

int RaceComparison::figure_width(const BarGroup& measure, int size) const {
  int width = 0;
  for (const double value : measure.values) {
    width = std::max(width, text_width(context_, figure(measure, value), {size, Weight::bold}));
  }
  return width;
}

int RaceComparison::label_width(int size) const {
  int width = 0;
  for (const std::size_t panel : panels_) {
    width = std::max(width, text_width(context_, one_line(panel_label(context_, panel)),
                                       {size, Weight::medium}));
  }
  return width;
}

// In a tall card each measure has the whole width, one below the other.
bool RaceComparison::lay_out_stack(Rect area) {
  const Metrics& metrics = context_.metrics;
  const int size = metrics.body;
  const int head = metrics.small * 4 / 3 + 2 * metrics.gap;
  const int rows = static_cast<int>(panels_.size());
  const int pitch =
      std::min((area.height / static_cast<int>(measures_.size()) - head) / rows, size * 4);
  const int labels = std::min(label_width(size), area.width * 2 / 5);
  const bool cramped =
      std::any_of(measures_.begin(), measures_.end(), [&](const BarGroup& measure) {
        return labels + figure_width(measure, size) + 6 * size > area.width;
      });
  if (area.height < area.width || pitch < size * 3 / 2 || cramped) {
    return false;
  }
  for (const BarGroup& measure : measures_) {
    lay_out_block(area, {&measure, 1}, 0, panels_.size(), pitch, size, labels);
    area.y += head + rows * pitch;
  }
  return true;
}

bool RaceComparison::lay_out_table(Rect area) {
  if (lay_out_stack(area)) {
    return true;
  }
  const Metrics& metrics = context_.metrics;
  const int count = static_cast<int>(panels_.size());
  for (int blocks = 1; blocks <= 4; ++blocks) {
    const int rows = (count + blocks - 1) / blocks;
    const int pitch = std::min((area.height - metrics.small * 4 / 3) / rows, metrics.body * 3);
    if (pitch < metrics.small * 6 / 5) {
      continue;
    }
    const int width = (area.width + 2 * metrics.gap) / blocks - 2 * metrics.gap;
    for (const int size : {std::clamp(pitch * 2 / 3, metrics.small, metrics.body), metrics.small}) {
      const int labels = std::min(label_width(size), width * 2 / 5);
      int column = 0;
      for (const BarGroup& measure : measures_) {
        column = std::max({column, figure_width(measure, size) + 2 * size,
                           text_width(context_, measure.name, {metrics.small, Weight::medium})});
      }
      if (labels + (column + size) * std::ssize(measures_) > width) {
        continue;
      }
      for (int block = 0; block * rows < count; ++block) {
        lay_out_block({area.x + block * (width + 2 * metrics.gap), area.y, width, area.height},
                      measures_, block * rows, std::min(count, (block + 1) * rows), pitch, size,
                      labels);
      }
      return true;
    }
  }
  return false;
}

void RaceComparison::lay_out_block(Rect block, std::span<const BarGroup> measures,
                                   std::size_t first, std::size_t end, int pitch, int size,
                                   int labels) {
  const style::Theme& theme = context_.theme;
  const int small = context_.metrics.small;
  const auto middle_of = [&](std::size_t row) {
    return block.y + small * 4 / 3 + static_cast<int>(row - first) * pitch + pitch / 2;
  };
  for (std::size_t row = first; row < end; ++row) {
    const canvas::Text label = Label(context_, panel_labels(context_), panels_[row])
                                   .fitted(labels, {size, Weight::medium});
    words_.add(on_middle(context_, label.text, {block.x, middle_of(row)}, label.font, theme.text));
  }
  const int column = (block.width - labels) / static_cast<int>(measures.size());
  const int thickness = std::min(pitch * 3 / 5, size * 5 / 4) / 2 * 2;
  int x = block.x + labels + size;
  for (const BarGroup& measure : measures) {
    words_.add(on_baseline(context_, measure.name, {x, block.y + small}, {small, Weight::medium},
                           theme.muted));
    const int room =
        column - size * (column > 12 * size ? 3 : 1) - size / 2 - figure_width(measure, size);
    double most = 0;
    for (const double value : measure.values) {
      most = std::fmax(most, value);
    }
    for (std::size_t row = first; row < end; ++row) {
      const double value = measure.values[row];
      const int length = value > 0 ? std::max(2, static_cast<int>(room * value / most)) : 0;
      if (length > 0) {
        bars_.push_back({{x, middle_of(row) - thickness / 2, length, thickness},
                         entry_color(context_, panels_[row]),
                         thickness / 5.0});
      }
      words_.add(on_middle(context_, figure(measure, value),
                           {x + length + (length > 0 ? size / 2 : 0), middle_of(row)},
                           {size, Weight::bold}, std::isnan(value) ? theme.muted : theme.text));
    }
    x += column;
  }
}

void RaceComparison::paint(canvas::Picture& picture, double grown) const {
  for (canvas::Box bar : bars_) {
    bar.rect.width = std::max(1, static_cast<int>(std::lround(bar.rect.width * grown)));
    picture.add(bar);
  }
  add_all(picture, words_);
}

}  // namespace pathreel::paint::race
