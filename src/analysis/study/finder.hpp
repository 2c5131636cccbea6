#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/study/cohort.hpp"
#include "analysis/study/expression.hpp"

namespace pathreel::study {

inline constexpr std::size_t most_examples = 10'000;

struct Query {
  std::optional<std::string> where;
  std::optional<std::string> best;
  std::size_t top = 12;  ///< How many examples to keep.
};

struct Example {
  const Cohort* cohort = nullptr;
  std::uint64_t number = 0;
  std::vector<trace::Run> runs;
  std::optional<double> merit;                 ///< Its value under `best`.
  std::vector<std::optional<double>> figures;  ///< Those that the query names.

  [[nodiscard]] std::string title() const { return cohort->title_of(number); }
};

/// Keeps the worlds of one cohort that answer a query. The cohort must outlive it.
class Finder {
 public:
  /// A mistake in an expression is an InputError.
  Finder(const Cohort& cohort, const Query& query);

  /// Returns whether the trial matches.
  bool add(const Trial& trial);

  [[nodiscard]] const Cohort& cohort() const { return *cohort_; }
  /// The best first, and equals by number.
  [[nodiscard]] const std::vector<Example>& examples() const { return examples_; }
  [[nodiscard]] std::int64_t matches() const { return matches_; }
  /// Worlds on which an expression had no value.
  [[nodiscard]] std::int64_t undecided() const { return undecided_; }
  /// Every figure that the query names, once.
  [[nodiscard]] const std::vector<Figure>& figures() const { return figures_; }

 private:
  void keep(const Trial& trial, std::optional<double> merit);

  const Cohort* cohort_;
  std::size_t top_;
  std::optional<Expression> where_;
  std::optional<Expression> best_;
  std::vector<Figure> figures_;
  std::vector<Example> examples_;
  std::int64_t matches_ = 0;
  std::int64_t undecided_ = 0;
};

/// The `top` best examples of all cohorts together.
std::vector<Example> best_examples(std::span<const Finder> finders, std::size_t top);

/// None for a whole number, and otherwise enough to tell examples apart.
int decimals_for(std::optional<double> value);
/// "true", "301" or "5.828".
std::string value_text(Type type, std::optional<double> value, int least_decimals = 0);

}  // namespace pathreel::study
