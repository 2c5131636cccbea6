#include "analysis/study/survey.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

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
  record.budget_stops += result.outcome == trace::Outcome::budget ? 1 : 0;
  for (const stats::MeasureInfo& column : stats::measures) {
    if (const std::optional<double> value = stats::value_of(column.measure, result, lineup_best)) {
      record.values[stats::index_of(column.measure)].add(*value);
    }
  }
}

}  // namespace

void Occurrences::add(std::uint64_t number) {
  if (first.size() < most_kept) {
    first.push_back(number);
  }
  ++count;
}

Survey::Survey(const Cohort& cohort)
    : cohort_(&cohort), pairs_(cohort.lineup.size() * cohort.lineup.size()) {
  for (const search::Entry& entry : cohort.lineup) {
    entries_.push_back({entry.id, entry.algorithm, entry.label});
  }
}

void Survey::add(const Trial& trial) {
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
  node_noun_ = trial.node_noun;
  if (!trial.world.empty()) {
    world_ = trial.world;
  }
}

void Survey::add_pairs(const Trial& trial, const stats::LineupBest& lineup_best) {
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

stats::Pairs Survey::pairs(stats::Measure measure, std::size_t a, std::size_t b) const {
  const auto which = static_cast<std::size_t>(
      std::find(paired_measures.begin(), paired_measures.end(), measure) - paired_measures.begin());
  const stats::Pairs& kept = pairs_[std::min(a, b) * entries_.size() + std::max(a, b)].at(which);
  return a < b ? kept : kept.swapped();
}

std::string Survey::span() const {
  const auto [first, last] = cohort_->numbers;
  return first == last ? fmt::format("{} {}", cohort_->noun(), first)
                       : fmt::format("{}s {} to {}", cohort_->noun(), first, last);
}

void tell_of(std::span<const Survey> surveys, Notices& notices) {
  std::int64_t worlds = 0;
  std::int64_t adjusted = 0;
  std::string example;
  for (const Survey& survey : surveys) {
    const Cohort& cohort = survey.cohort();
    worlds += static_cast<std::int64_t>(cohort.numbers.count());
    if (adjusted == 0 && survey.adjusted().count > 0) {
      example = cohort.title_of(survey.adjusted().first.front()) + ": " + survey.first_adjustment();
    }
    adjusted += survey.adjusted().count;
    for (const std::string& line : survey.doubts()) {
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

Survey run_survey(const Cohort& cohort, int threads,
                  const std::function<void(const Trial&)>& watch) {
  Survey survey(cohort);
  run_trials(cohort, threads, [&](const Trial& trial) {
    survey.add(trial);
    if (watch) {
      watch(trial);
    }
  });
  return survey;
}

}  // namespace pathreel::study
