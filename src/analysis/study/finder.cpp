#include "analysis/study/finder.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/stats/figure_text.hpp"
#include "analysis/stats/measure.hpp"

namespace pathreel::study {
namespace {

bool outranks(std::optional<double> merit, std::optional<double> other) {
  return merit && other && *merit > *other && !stats::same(*merit, *other);
}

}  // namespace

Finder::Finder(const Cohort& cohort, const Query& query) : cohort_(&cohort), top_(query.top) {
  std::vector<std::string> ids;
  ids.reserve(cohort.lineup.size());
  for (const search::Entry& entry : cohort.lineup) {
    ids.push_back(entry.id);
  }
  const auto read = [&](const char* flag, const std::string& text, Type type) {
    Expression expression = parse_expression(flag, text, type, ids);
    for (const Figure& figure : expression.figures) {
      if (std::none_of(figures_.begin(), figures_.end(),
                       [&](const Figure& known) { return known.name == figure.name; })) {
        figures_.push_back(figure);
      }
    }
    return expression;
  };
  if (query.where) {
    where_ = read("--where", *query.where, Type::condition);
  }
  if (query.best) {
    best_ = read("--best", *query.best, Type::number);
  }
}

bool Finder::add(const Trial& trial) {
  const std::optional<double> holds = where_ ? where_->value(trial.runs) : 1;
  if (holds == 0) {
    return false;
  }
  const std::optional<double> merit = best_ ? best_->value(trial.runs) : std::nullopt;
  if (!holds || (best_ && !merit)) {
    ++undecided_;
    return false;
  }
  ++matches_;
  keep(trial, merit);
  return true;
}

void Finder::keep(const Trial& trial, std::optional<double> merit) {
  const auto place =
      std::partition_point(examples_.begin(), examples_.end(),
                           [&](const Example& kept) { return !outranks(merit, kept.merit); });
  if (static_cast<std::size_t>(place - examples_.begin()) >= top_) {
    return;
  }
  Example example{cohort_, trial.number, trial.runs, merit, {}};
  for (const Figure& figure : figures_) {
    example.figures.push_back(figure.value(trial.runs));
  }
  examples_.insert(place, std::move(example));
  if (examples_.size() > top_) {
    examples_.pop_back();
  }
}

std::vector<Example> best_examples(std::span<const Finder> finders, std::size_t top) {
  std::vector<Example> best;
  for (const Finder& finder : finders) {
    best.insert(best.end(), finder.examples().begin(), finder.examples().end());
    std::stable_sort(best.begin(), best.end(),
                     [](const Example& a, const Example& b) { return outranks(a.merit, b.merit); });
    best.resize(std::min(top, best.size()));
  }
  return best;
}

int decimals_for(std::optional<double> value) {
  const double size = std::abs(value.value_or(0));
  if (stats::same(size, std::round(size))) {
    return 0;
  }
  return size < 10 ? 3 : 2;
}

std::string value_text(Type type, std::optional<double> value, int least_decimals) {
  if (value && type == Type::condition) {
    return *value != 0 ? "true" : "false";
  }
  return stats::fixed_text(value, std::max(least_decimals, decimals_for(value)));
}

}  // namespace pathreel::study
