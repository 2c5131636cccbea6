#include "analysis/study/expression.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/stats/measures.hpp"

namespace pathreel::study {
namespace {

using Op = Expression::Op;
using Maybe = std::optional<double>;

struct FurtherField {
  const char* name;
  FigureType type;
  Maybe (*read)(const trace::Result&);
};

constexpr std::array<FurtherField, 2> further_fields{{
    {"found", FigureType::condition,
     [](const trace::Result& result) -> Maybe { return result.found(); }},
    {"optimal", FigureType::condition,
     [](const trace::Result& result) -> Maybe { return result.optimal; }},
}};

double apply_binary(Op op, double a, double b) {
  const bool equal = stats::same(a, b);
  switch (op) {
    case Op::add:
      return a + b;
    case Op::subtract:
      return equal ? 0 : a - b;
    case Op::multiply:
      return a * b;
    case Op::divide:
      return a / b;
    case Op::least:
    case Op::both:
      return std::min(a, b);
    case Op::most:
    case Op::either:
      return std::max(a, b);
    case Op::less:
      return a < b && !equal ? 1 : 0;
    case Op::less_equal:
      return a < b || equal ? 1 : 0;
    case Op::greater:
      return a > b && !equal ? 1 : 0;
    case Op::greater_equal:
      return a > b || equal ? 1 : 0;
    default:
      return equal == (op == Op::equal) ? 1 : 0;
  }
}

Maybe combine(Op op, Maybe a, Maybe b) {
  // One side can settle `and` or `or` although the other is unknown.
  const double settling = op == Op::either ? 1 : 0;
  if ((op == Op::both || op == Op::either) && (a == settling || b == settling)) {
    return settling;
  }
  if (!a || !b) {
    return std::nullopt;
  }
  const double value = apply_binary(op, *a, *b);
  return std::isfinite(value) ? Maybe(value) : std::nullopt;
}

double apply_unary(Op op, double a) {
  if (op == Op::invert) {
    return 1 - a;
  }
  return op == Op::negate ? -a : std::abs(a);
}

}  // namespace

const std::vector<std::string>& figure_fields() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all;
    all.reserve(stats::measures.size() + further_fields.size());
    for (const stats::MeasureInfo& column : stats::measures) {
      all.emplace_back(column.name);
    }
    for (const FurtherField& field : further_fields) {
      all.emplace_back(field.name);
    }
    return all;
  }();
  return names;
}

RunFigure make_figure(std::size_t entry, const std::string& id, std::size_t field) {
  const bool measure = field < stats::measures.size();
  return {id + "." + figure_fields()[field],
          measure ? FigureType::number : further_fields[field - stats::measures.size()].type, entry,
          field};
}

std::optional<double> RunFigure::value(std::span<const trace::Run> runs) const {
  const trace::Result& result = runs[entry].result;
  return field < stats::measures.size()
             ? stats::value_of(stats::measures[field].measure, result, stats::best_of_lineup(runs))
             : further_fields[field - stats::measures.size()].read(result);
}

std::optional<double> Expression::value(std::span<const trace::Run> runs) const {
  std::vector<Maybe> stack;
  stack.reserve(steps.size());
  for (const Step& step : steps) {
    if (step.op == Op::constant) {
      stack.emplace_back(step.constant);
    } else if (step.op == Op::figure) {
      stack.push_back(figures[step.figure].value(runs));
    } else if (step.op >= Op::add) {
      const Maybe right = stack.back();
      stack.pop_back();
      stack.back() = combine(step.op, stack.back(), right);
    } else if (stack.back()) {
      stack.back() = apply_unary(step.op, *stack.back());
    }
  }
  return stack.back();
}

}  // namespace pathreel::study
