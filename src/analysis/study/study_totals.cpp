#include "analysis/study/study_totals.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "language/phrase.hpp"

namespace pathreel::study {
namespace {

constexpr std::size_t most_doubts = 16;

std::string without_prefix(const std::string& notice) {
  return notice.substr(notice.find(": ") + 2);
}

void record_run(EntryRecord& record, const trace::Result& result,
                const stats::LineupBest& lineup_best) {
  record.found.add(result.found());
  if (result.found() && result.optimal) {
    record.optimal.add(*result.optimal);
  }
  if (result.found() && result.best_cost &&
      (*result.best_cost > 0 || result.cost == *result.best_cost)) {
    record.excess_cost.add(result.cost == *result.best_cost ? 0
                                                            : result.cost / *result.best_cost - 1);
  }
  record.budget_stops += result.outcome == trace::Outcome::budget ? 1 : 0;
  for (const stats::MeasureInfo& column : stats::measures) {
    if (const std::optional<double> value = stats::value_of(column.measure, result, lineup_best)) {
      record.values[stats::index_of(column.measure)].add(*value);
    }
  }
}

std::string without_options(const std::string& label) { return label.substr(0, label.find(" (")); }

/// Names an entry whose label changes over the sweep: "A*" for "A* (greed 50)", or its id if that
/// would be ambiguous.
std::string lasting_label(const EntryRecord& entry, const std::string& before,
                          const StudyTotals& totals) {
  const std::string name = without_options(entry.label);
  const auto namesakes =
      std::count_if(totals.entries().begin(), totals.entries().end(),
                    [&](const EntryRecord& other) { return without_options(other.label) == name; });
  return namesakes == 1 && without_options(before) == name ? name : entry.id;
}

}  // namespace

void Occurrences::add(std::uint64_t number) {
  if (first.size() < most_kept) {
    first.push_back(number);
  }
  ++count;
}

StudyTotals::StudyTotals(const WorldSet& world_set)
    : world_set_(&world_set), pairs_(world_set.lineup.size() * world_set.lineup.size()) {
  for (const search::Entry& entry : world_set.lineup) {
    entries_.push_back({entry.id, entry.algorithm, entry.label});
  }
}

void StudyTotals::add(const Trial& trial) {
  const stats::LineupBest lineup_best = stats::best_of_lineup(trial.runs);
  bool any_path = false;
  for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
    record_run(entries_[entry], trial.runs[entry].result, lineup_best);
    any_path = any_path || trial.runs[entry].result.found();
  }
  add_pairs(trial, lineup_best);
  if (!any_path) {
    pathless_.add(trial.number);
  }
  if (!trial.build_notices.lines().empty()) {
    if (adjusted_.count == 0) {
      first_adjustment_ = without_prefix(trial.build_notices.lines().front());
    }
    adjusted_.add(trial.number);
  }
  for (const std::string& line : trial.lineup_notices.lines()) {
    if (doubts_.size() < most_doubts &&
        std::find(doubts_.begin(), doubts_.end(), line) == doubts_.end()) {
      doubts_.push_back(line);
    }
  }
  scope_ = std::max(scope_, trial.scope);
  credit_ = trial.credit;
  node_noun_ = trial.node_noun;
  if (!trial.world.empty()) {
    world_ = trial.world;
  }
}

void StudyTotals::add_pairs(const Trial& trial, const stats::LineupBest& lineup_best) {
  const std::size_t count = entries_.size();
  std::vector<std::optional<double>> values(count);
  for (std::size_t which = 0; which < paired_measures.size(); ++which) {
    for (std::size_t b = 0; b < count; ++b) {
      const trace::Result& result = trial.runs[b].result;
      values[b] = result.outcome == trace::Outcome::budget
                      ? std::nullopt
                      : stats::value_of(paired_measures[which], result, lineup_best);
      for (std::size_t a = 0; a < b; ++a) {
        if (values[a] && values[b]) {
          pairs_[a * count + b][which].add(*values[a], *values[b]);
        }
      }
    }
  }
}

stats::Pairs StudyTotals::pairs(stats::Measure measure, std::size_t a, std::size_t b) const {
  const auto which = static_cast<std::size_t>(
      std::find(paired_measures.begin(), paired_measures.end(), measure) - paired_measures.begin());
  const stats::Pairs& kept = pairs_[std::min(a, b) * entries_.size() + std::max(a, b)].at(which);
  return a < b ? kept : kept.swapped();
}

std::string StudyTotals::span() const {
  const auto [first, last] = world_set_->numbers;
  return phrase(first == last ? "study.one" : "study.span", {{"noun", world_set_->noun()},
                                                             {"number", std::to_string(first)},
                                                             {"first", std::to_string(first)},
                                                             {"last", std::to_string(last)}});
}

void add_notices(std::span<const StudyTotals> studies, Notices& notices) {
  std::int64_t worlds = 0;
  std::int64_t adjusted = 0;
  std::string example;
  for (const StudyTotals& totals : studies) {
    const WorldSet& world_set = totals.world_set();
    worlds += static_cast<std::int64_t>(world_set.numbers.count());
    if (adjusted == 0 && totals.adjusted().count > 0) {
      example =
          world_set.title_of(totals.adjusted().first.front()) + ": " + totals.first_adjustment();
    }
    adjusted += totals.adjusted().count;
    for (const std::string& line : totals.doubts()) {
      if (line.starts_with("note: ")) {
        notices.note(without_prefix(line));
      } else {
        notices.warn(without_prefix(line));
      }
    }
  }
  if (adjusted > 0) {
    notices.note(fmt::format("adjusted {} of {}, such as {}", with_commas(adjusted),
                             counted(worlds, "world"), example));
  }
}

StudyTotals add_up_trials(const WorldSet& world_set, int threads,
                          const std::function<void(const Trial&)>& watch) {
  StudyTotals totals(world_set);
  run_trials(world_set, threads, [&](const Trial& trial) {
    totals.add(trial);
    if (watch) {
      watch(trial);
    }
  });
  return totals;
}

std::vector<EntrySeries> series_of(std::span<const StudyTotals> studies) {
  std::vector<EntrySeries> all;
  for (std::size_t stop = 0; stop < studies.size(); ++stop) {
    for (const EntryRecord& entry : studies[stop].entries()) {
      auto series = std::find_if(all.begin(), all.end(),
                                 [&](const EntrySeries& known) { return known.id == entry.id; });
      if (series == all.end()) {
        series = all.insert(
            series, {entry.id, entry.label, std::vector<const EntryRecord*>(studies.size())});
      }
      series->records[stop] = &entry;
      if (series->label != entry.label) {
        series->label = lasting_label(entry, series->label, studies[stop]);
      }
    }
  }
  return all;
}

std::string swept_keys(const StudyTotals& totals) {
  std::string keys;
  for (const auto& [key, value] : totals.world_set().origin.swept) {
    append_part(keys, ", ", key);
  }
  return keys;
}

std::string sweep_span(std::span<const StudyTotals> studies) {
  const StudyTotals& first = studies.front();
  std::int64_t worlds = 0;
  bool alike = true;
  bool all_rows = true;
  for (const StudyTotals& totals : studies) {
    worlds += static_cast<std::int64_t>(totals.world_set().numbers.count());
    alike = alike && totals.span() == first.span();
    all_rows = all_rows && totals.world_set().numbering == Numbering::row;
  }
  if (worlds == std::ssize(studies)) {
    return phrase("study.one_run_each");
  }
  return alike ? phrase("study.each", {{"span", first.span()}})
               : phrase("study.in_all",
                        {{"count", phrase(all_rows ? "study.count.row" : "study.count.world",
                                          {{"count", worlds}})}});
}

std::string swept_values(const StudyTotals& totals) {
  std::string values;
  for (const auto& [key, value] : totals.world_set().origin.swept) {
    append_part(values, ", ", value);
  }
  return values;
}

}  // namespace pathreel::study
