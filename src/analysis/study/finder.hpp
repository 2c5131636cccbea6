#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/study/expression.hpp"
#include "analysis/study/world_set.hpp"

namespace pathreel::study {

inline constexpr std::size_t most_examples = 10'000;

struct Query {
  std::optional<std::string> where;
  std::optional<std::string> best;
  std::size_t top = 12;  ///< How many examples to keep.
};

struct MatchedWorld {
  const WorldSet* world_set = nullptr;
  std::uint64_t number = 0;
  std::vector<trace::Run> runs;
  std::optional<double> merit;                 ///< Its value under `best`.
  std::vector<std::optional<double>> figures;  ///< Those that the query names.

  [[nodiscard]] std::string title() const { return world_set->title_of(number); }
};

/// Keeps the worlds of one world set that answer a query. The world set must outlive it.
class Finder {
 public:
  /// A mistake in an expression is an InputError.
  Finder(const WorldSet& world_set, const Query& query);

  /// Returns whether the trial matches.
  bool add(const Trial& trial);

  [[nodiscard]] const WorldSet& world_set() const { return *world_set_; }
  /// The best first, and equals by number.
  [[nodiscard]] const std::vector<MatchedWorld>& examples() const { return examples_; }
  [[nodiscard]] std::int64_t matches() const { return matches_; }
  /// Worlds on which an expression had no value.
  [[nodiscard]] std::int64_t undecided() const { return undecided_; }
  /// Every figure that the query names, once.
  [[nodiscard]] const std::vector<RunFigure>& figures() const { return figures_; }

 private:
  void keep(const Trial& trial, std::optional<double> merit);

  const WorldSet* world_set_;
  std::size_t top_;
  std::optional<Expression> where_;
  std::optional<Expression> best_;
  std::vector<RunFigure> figures_;
  std::vector<MatchedWorld> examples_;
  std::int64_t matches_ = 0;
  std::int64_t undecided_ = 0;
};

/// The `top` best examples of all world sets together.
std::vector<MatchedWorld> best_examples(std::span<const Finder> finders, std::size_t top);

/// None for a whole number, and otherwise enough to tell examples apart.
int decimals_for(std::optional<double> value);
/// "true", "301" or "5.828".
std::string value_text(FigureType type, std::optional<double> value, int least_decimals = 0);

}  // namespace pathreel::study
