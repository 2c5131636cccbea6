#include "analysis/study/finder.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/stats/figure_text.hpp"
#include "analysis/stats/measures.hpp"
#include "analysis/study/expression_parser.hpp"

namespace pathreel::study {
namespace {

bool outranks(std::optional<double> merit, std::optional<double> other) {
  return merit && other && *merit > *other && !stats::same(*merit, *other);
}

}  // namespace

Finder::Finder(const WorldSet& world_set, const Query& query)
    : world_set_(&world_set), top_(query.top) {
  std::vector<std::string> ids;
  ids.reserve(world_set.lineup.size());
  for (const search::Entry& entry : world_set.lineup) {
    ids.push_back(entry.id);
  }
  const auto read = [&](const char* flag, const std::string& text, FigureType type) {
    Expression expression = parse_expression(flag, text, type, ids);
    for (const RunFigure& figure : expression.figures) {
      if (std::none_of(figures_.begin(), figures_.end(),
                       [&](const RunFigure& known) { return known.name == figure.name; })) {
        figures_.push_back(figure);
      }
    }
    return expression;
  };
  if (query.where) {
    where_ = read("--where", *query.where, FigureType::condition);
  }
  if (query.best) {
    best_ = read("--best", *query.best, FigureType::number);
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
                           [&](const MatchedWorld& kept) { return !outranks(merit, kept.merit); });
  if (static_cast<std::size_t>(place - examples_.begin()) >= top_) {
    return;
  }
  MatchedWorld example{world_set_, trial.number, trial.runs, merit, {}};
  for (const RunFigure& figure : figures_) {
    example.figures.push_back(figure.value(trial.runs));
  }
  examples_.insert(place, std::move(example));
  if (examples_.size() > top_) {
    examples_.pop_back();
  }
}

std::vector<MatchedWorld> best_examples(std::span<const Finder> finders, std::size_t top) {
  std::vector<MatchedWorld> best;
  for (const Finder& finder : finders) {
    best.insert(best.end(), finder.examples().begin(), finder.examples().end());
    std::stable_sort(best.begin(), best.end(), [](const MatchedWorld& a, const MatchedWorld& b) {
      return outranks(a.merit, b.merit);
    });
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

std::string value_text(FigureType type, std::optional<double> value, int least_decimals) {
  if (value && type == FigureType::condition) {
    return *value != 0 ? "true" : "false";
  }
  return stats::fixed_text(value, std::max(least_decimals, decimals_for(value)));
}

}  // namespace pathreel::study
