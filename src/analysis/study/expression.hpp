#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "trace/trace.hpp"

namespace pathreel::study {

enum class FigureType : std::uint8_t { number, condition };

/// One figure of one entry, as in `astar.cost`.
struct RunFigure {
  std::string name;
  FigureType type = FigureType::number;
  std::size_t entry = 0;
  std::size_t field = 0;  ///< Into `figure_fields()`.

  /// A condition is 1 or 0. A figure of a path that was not found has no value.
  [[nodiscard]] std::optional<double> value(std::span<const trace::Run> runs) const;
  bool operator==(const RunFigure&) const = default;
};

/// What may follow an entry's id and a dot.
const std::vector<std::string>& figure_fields();
RunFigure make_figure(std::size_t entry, const std::string& id, std::size_t field);

/// Arithmetic and logic over the figures of a lineup, in postfix order.
struct Expression {
  enum class Op : std::uint8_t {
    constant,
    figure,
    negate,
    absolute,
    invert,
    add,
    subtract,
    multiply,
    divide,
    least,
    most,
    less,
    less_equal,
    greater,
    greater_equal,
    equal,
    unequal,
    both,
    either,
  };
  struct Step {
    Op op = Op::constant;
    double constant = 0;
    std::size_t figure = 0;
  };
  std::string text;
  std::vector<Step> steps;
  std::vector<RunFigure> figures;  ///< Each once, in the order written.

  /// No value where it depends on a figure without one, or divides by zero.
  [[nodiscard]] std::optional<double> value(std::span<const trace::Run> runs) const;
};

}  // namespace pathreel::study
