#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace pathreel::story {

/// Stands for a figure that does not exist.
inline constexpr const char* no_figure = "–";

struct TableColumn {
  std::string heading;
  int rank = 0;  ///< Where room is short, the highest rank goes first.
};

struct TableCell {
  std::string text;
  bool best = false;  ///< It earned a badge.
  std::optional<double> value{};
};

struct TableRow {
  std::string label;
  std::vector<TableCell> cells;  ///< One for each column.
};

struct Table {
  std::vector<TableColumn> columns;
  std::vector<TableRow> rows;  ///< One for each entry.
  std::vector<TableRow> summary;
};

struct Badge {
  std::string title;
  std::vector<std::size_t> winners;  ///< Entries; none if nobody earned it.
};

struct FitLine {
  double slope = 0;
  double intercept = 0;
};

struct Scatter {
  struct Dot {
    std::size_t entry = 0;
    double x = 0;
    double y = 0;
  };
  std::string title;
  std::string note;       ///< Pearson's r, as it is shown; empty without one.
  std::vector<Dot> dots;  ///< Only entries with a path.
  std::optional<FitLine> line;
};

struct RadarAxis {
  std::string title;
  /// For each entry, from 0 for the lowest to 1 for the highest. One without a path has none.
  std::vector<std::optional<double>> shares;
};

/// One lineup on one world. One or two entries have no summary, scatter or radar.
struct DashboardData {
  Table table;
  std::vector<Badge> badges;
  Scatter scatter;
  std::vector<RadarAxis> radar;  ///< Three axes, or none.
};

/// A mean, and the ends of its 95% interval. Without an interval all three are equal.
struct Estimate {
  double mean = 0;
  double low = 0;
  double high = 0;
};

/// One measure over many worlds: a box plot for each entry.
struct BoxPlot {
  struct Box {
    double least = 0;
    double lower_quartile = 0;
    double median = 0;
    double upper_quartile = 0;
    double most = 0;
    Estimate estimate;
    std::string text;  ///< The mean with its margin.
  };
  std::string title;
  std::vector<std::optional<Box>> boxes;
  std::string if_empty{};  ///< Why no entry has a box.
};

/// One lineup on many worlds.
struct StudyData {
  std::vector<BoxPlot> spreads;
  Table rates;
  std::vector<std::string> findings;  ///< Sentences, the most important first.
};

/// A study for each value of a swept key.
struct GrowthData {
  struct Plot {
    std::string title;
    std::vector<std::vector<std::optional<Estimate>>> curves;  ///< By entry, then by stop.
    std::string if_empty{};                                    ///< Why no entry has a curve.
  };
  struct Stop {
    std::string label;
    double at = 0;  ///< Rising.
  };
  std::string key;
  std::vector<Stop> stops;
  std::vector<Plot> plots;
  std::vector<std::string> findings;
  bool joined = true;  ///< False if the stops are separate things, with nothing between them.
};

/// The examples that a study found. Each has one of the scene's panels for each entry, in order.
struct SheetData {
  struct Example {
    std::string title;
    std::string note;
    std::vector<std::string> captions;  ///< For each entry, one or two lines.
  };
  std::vector<Example> examples;
  std::string ranked_by{};  ///< What the notes are values of.
};

/// The numbers that a chart draws, already worked out.
struct ChartData {
  std::vector<std::string> entries;  ///< Labels. An entry's index picks its colour.
  std::string subtitle;              ///< For a scene that gives none; empty for a dashboard.
  std::variant<DashboardData, StudyData, GrowthData, SheetData> charts;
  std::string credit{};  ///< That of a study's worlds.
};

}  // namespace pathreel::story
