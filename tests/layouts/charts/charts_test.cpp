#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "analysis/stats/dashboard.hpp"
#include "base/error.hpp"
#include "layouts/charts/label_placer.hpp"
#include "layouts/painter.hpp"
#include "paint/panels.hpp"
#include "support/layout_check.hpp"
#include "support/results.hpp"

namespace pathreel::paint {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

const std::vector<Size> chart_frames{{1920, 1080}, {1080, 1080}, {1080, 1920}, {960, 540}};

canvas::Typesetter& chart_type() {
  static canvas::Typesetter type;
  return type;
}

// A scene of charts, ready to paint.
struct ShownBoard {
  trace::Trace trace;
  story::Scene scene{.title = "The numbers", .show = story::Show::study};

  [[nodiscard]] canvas::Picture paint(Size size, double entrance = 1) const {
    const story::Storyboard storyboard{.size = size, .scenes = {scene}};
    Notices notices;
    const timeline::Timeline timeline(trace, storyboard, notices);
    return Painter(trace, storyboard, timeline, chart_type()).paint({.entrance = entrance});
  }

  void expect_sound(const std::vector<Size>& sizes = chart_frames) const {
    for (const Size size : sizes) {
      const int least = std::min(size.width, size.height) >= 1080 ? 18 : 12;
      EXPECT_THAT(test::layout_faults(paint(size), chart_type(), least), IsEmpty())
          << size.width << "x" << size.height << ", " << scene.figures->entries.size()
          << " entries, " << scene.look.theme;
    }
  }
};

ShownBoard dashboard_exhibit(std::vector<trace::Run> runs, int coins = 20) {
  ShownBoard shown;
  shown.scene.show = story::Show::dashboard;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    shown.scene.panels.push_back({0, run, runs[run].label});
  }
  shown.trace.problems.push_back({trace::share(test::grid_with_coins(coins)), std::move(runs)});
  shown.scene.figures =
      std::make_shared<story::ChartData>(stats::dashboard(shown.trace, shown.scene.panels));
  return shown;
}

std::vector<trace::Run> varied_runs(int count) {
  std::vector<trace::Run> runs;
  runs.reserve(count);
  for (int i = 0; i < count; ++i) {
    runs.push_back(test::run_with_path(fmt::format("Entry {}", i + 1), 100 + i * i * 37 % 290,
                                       30 + i % 5, 60 + i * 53 % 170, i * 7 % 11));
  }
  return runs;
}

story::ChartData named_entries(int count) {
  story::ChartData figures{{}, "20 × 20 city · seeds 1 to 100"};
  for (int i = 0; i < count; ++i) {
    figures.entries.push_back(fmt::format("Entry {}", i + 1));
  }
  return figures;
}

const std::vector<std::string> some_findings{
    "No path was found on 3 of 100 seeds: 7, 8 and 9.",
    "Entry 1 expands 12% fewer cells than Entry 2 (11% to 13%)."};

ShownBoard study_exhibit(int count, double spread) {
  story::StudyData study{
      {{"Expanded", {}}, {"Cost", {}}}, {{{"Found"}, {"Optimal"}}, {}, {}}, some_findings};
  for (int i = 0; i < count; ++i) {
    const double middle = 300 + i * spread;
    study.spreads[0].boxes.emplace_back(story::BoxPlot::Box{middle - 9 * spread,
                                                            middle - spread,
                                                            middle,
                                                            middle + spread,
                                                            middle + 5 * spread,
                                                            {middle, middle, middle},
                                                            "300.0 ± 1.5"});
    study.spreads[1].boxes.push_back(i == 0 ? std::nullopt : study.spreads[0].boxes.back());
    study.rates.rows.push_back({"", {{"97%"}, {"100%"}}});
  }
  story::ChartData figures = named_entries(count);
  figures.charts = study;
  ShownBoard shown;
  shown.scene.figures = std::make_shared<story::ChartData>(figures);
  return shown;
}

ShownBoard growth_exhibit(int count, int stops, double spread) {
  story::GrowthData growth{"grid.size", {}, {{"Expanded", {}}}, some_findings};
  growth.plots[0].curves.resize(count);
  for (int stop = 1; stop <= stops; ++stop) {
    growth.stops.push_back({std::to_string(stop * stop * 10), stop * stop * 10.0});
    for (int i = 0; i < count; ++i) {
      const double mean = std::pow(stop, 3) * (1 + i * spread);
      growth.plots[0].curves[i].emplace_back(story::Estimate{mean, mean * 0.9, mean * 1.1});
    }
  }
  growth.plots.push_back(growth.plots[0]);
  growth.plots[1].curves[0][1].reset();
  story::ChartData figures = named_entries(count);
  figures.charts = growth;
  ShownBoard shown;
  shown.scene.figures = std::make_shared<story::ChartData>(figures);
  return shown;
}

TEST(Charts, LabelsNeverCollideForAnyLineupOrFrame) {
  for (const int count : {1, 2, 7, 16}) {
    dashboard_exhibit(varied_runs(count)).expect_sound();
    study_exhibit(count, 20).expect_sound();
    growth_exhibit(count, 4, 0.5).expect_sound();
  }
}

TEST(Charts, LabelsNeverCollideWhereFiguresCoincide) {
  for (const int count : {2, 16}) {
    std::vector<trace::Run> runs = varied_runs(count);
    for (trace::Run& run : runs) {
      run.result = runs[0].result;
    }
    dashboard_exhibit(runs).expect_sound();
    study_exhibit(count, 0).expect_sound();
    growth_exhibit(count, 40, 0).expect_sound();
  }
}

TEST(Charts, AreLegibleInEveryTheme) {
  for (ShownBoard shown :
       {dashboard_exhibit(varied_runs(16)), study_exhibit(4, 9), growth_exhibit(16, 3, 1)}) {
    for (const char* theme : {"light", "parchment", "colorblind", "print"}) {
      shown.scene.look.theme = theme;
      shown.expect_sound({{1920, 1080}});
    }
  }
}

TEST(Charts, DropDetailInASmallFrame) {
  const std::vector<Size> small{{480, 270}, {400, 400}, {360, 640}};
  for (const int count : {2, 7}) {
    dashboard_exhibit(varied_runs(count)).expect_sound(small);
    study_exhibit(count, 20).expect_sound(small);
    growth_exhibit(count, 4, 0.5).expect_sound(small);
  }
}

TEST(Charts, RefuseAFrameWithoutRoomForEveryEntry) {
  EXPECT_THAT(
      [] {
        static_cast<void>(dashboard_exhibit(varied_runs(16)).paint({320, 180}));
      },
      testing::ThrowsMessage<InputError>(
          "a frame of 320 × 180 is too small for this chart; use a larger video.size or "
          "fewer entries"));
}

TEST(Dashboard, CutsLongLabelsAndHoldsHugeNumbers) {
  std::vector<trace::Run> runs = varied_runs(4);
  for (trace::Run& run : runs) {
    run.label += " with a label that runs on & on <b>far</b> beyond any sensible length";
    run.result.expanded += 499'999'000;
    run.result.cost += 1'000'000.25;
  }
  dashboard_exhibit(runs).expect_sound();
}

TEST(Dashboard, ShowsEveryFigureAndNamesEveryDot) {
  const ShownBoard shown = dashboard_exhibit(varied_runs(7));
  const auto& figures = std::get<story::DashboardData>(shown.scene.figures->charts);
  for (const Size size : {Size{1920, 1080}, Size{1080, 1080}, Size{1080, 1920}}) {
    const std::vector<std::string> texts = test::texts_of(shown.paint(size));
    EXPECT_THAT(texts, IsSupersetOf({"Peak", "memory", "Skewness", "Best score", "Coin ratio"}));
    for (const story::TableRow& row : figures.table.rows) {
      EXPECT_GE(std::count(texts.begin(), texts.end(), row.label), 2) << row.label;
      EXPECT_THAT(texts, Contains(row.cells.back().text));
    }
  }
}

TEST(Dashboard, CutsLongLabelsShorterToNameEveryDot) {
  std::vector<trace::Run> runs = varied_runs(16);
  for (std::size_t i = 0; i < runs.size(); ++i) {
    runs[i].label = fmt::format("#{:02} with a rather long label", i);
  }
  const ShownBoard shown = dashboard_exhibit(runs);
  shown.expect_sound({{1920, 1080}});
  const std::vector<std::string> texts = test::texts_of(shown.paint({1920, 1080}));
  for (const trace::Run& run : runs) {
    // Once in the table and once at its dot.
    EXPECT_THAT(texts, Contains(HasSubstr(run.label.substr(0, 3))).Times(testing::Ge(2)))
        << run.label;
  }
}

TEST(Dashboard, NamesEveryDotOfACrowdInACorner) {
  std::minstd_rand random(1);
  for (int round = 0; round < 12; ++round) {
    std::vector<trace::Run> runs{test::run_with_path("Far", 3000, 30, 900)};
    for (char name = 'A'; name < 'A' + 15; ++name) {
      const int expanded = 40 + static_cast<int>(random() % (200 * (round + 1)));
      runs.push_back(test::run_with_path(fmt::format("{}# search", name), expanded, 30,
                                         80 + static_cast<int>(random() % 90)));
    }
    const ShownBoard shown = dashboard_exhibit(runs, 0);
    for (const Size size : {Size{1080, 1080}, Size{1280, 720}}) {
      std::ptrdiff_t named = 0;
      for (const canvas::Item& item : shown.paint(size).items) {
        // In the table and the badges, names are bold.
        const auto* text = std::get_if<canvas::Text>(&item.shape);
        if (text != nullptr && text->font.weight != canvas::Weight::bold) {
          const std::size_t more = text->text.find(" and ");
          named += std::ranges::count(text->text, '#') +
                   (more == std::string::npos ? 0 : std::stoi(text->text.substr(more + 5)));
        }
      }
      EXPECT_EQ(named, 15) << round << " at " << size.width;
    }
  }
}

TEST(Marks, DifferInShapeForAMonochromePrinter) {
  const style::Theme theme = style::make_theme({.theme = "print"});
  std::vector<canvas::Shape> seen;
  for (const Color color : theme.series) {
    canvas::Shape mark = entry_mark(theme, color, {20, 20}, 6);
    std::visit(
        [&](auto& kind) {
          if constexpr (requires { kind.fill; }) {
            kind.fill = kind.fill == color ? theme.text : kind.fill;
            kind.outline = theme.text;
          }
        },
        mark);
    EXPECT_THAT(seen, Not(Contains(mark))) << seen.size();
    seen.push_back(mark);
  }
}

TEST(Dashboard, GivesCoincidingDotsOneLabelWithBothNames) {
  const ShownBoard shown = dashboard_exhibit({test::run_with_path("BFS", 50, 9, 30),
                                              test::run_with_path("DFS", 20, 9, 9),
                                              test::run_with_path("Dijkstra", 50, 9, 30)});
  EXPECT_THAT(test::texts_of(shown.paint({1920, 1080})), Contains("BFS, Dijkstra"));
}

TEST(Dashboard, SaysSoWhenThereIsNoPath) {
  const ShownBoard shown = dashboard_exhibit(std::vector(3, test::run_without_path("a", 6)), 0);
  shown.expect_sound();
  const std::vector<std::string> texts = test::texts_of(shown.paint({1920, 1080}));
  EXPECT_THAT(texts, Contains("No path to compare"));
  EXPECT_THAT(texts, Not(Contains(HasSubstr("nan"))));
}

TEST(Dashboard, OfTwoEntriesHasBarsToScaleAndNoStatistics) {
  const ShownBoard shown =
      dashboard_exhibit({test::run_with_path("a", 400, 9, 9), test::run_without_path("b", 100)}, 0);
  shown.expect_sound();
  const canvas::Picture picture = shown.paint({1920, 1080});
  EXPECT_THAT(test::texts_of(picture), IsSupersetOf({"Peak frontier", "400", "100", "–"}));
  EXPECT_THAT(test::texts_of(picture), Not(Contains(testing::AnyOf("Mean", "Strengths"))));
  std::vector<int> bars;
  for (const canvas::Item& item : picture.items) {
    const auto* box = std::get_if<canvas::Box>(&item.shape);
    if (box != nullptr && std::ranges::count(style::make_theme({}).series, box->fill) > 0) {
      bars.push_back(box->rect.width);
    }
  }
  EXPECT_NEAR(bars.at(0), 4 * bars.at(1), 2);
}

TEST(Dashboard, ComesInWithTheEntrance) {
  const ShownBoard shown = dashboard_exhibit(varied_runs(4));
  const auto shapes = [&](double at) { return shown.paint({1920, 1080}, at).items.size(); };
  EXPECT_LT(shapes(0), shapes(0.3));
  EXPECT_LT(shapes(0.3), shapes(1));
  EXPECT_THAT(test::texts_of(shown.paint({1920, 1080}, 0)), Not(Contains("Entry 1")));
}

TEST(StudyCharts, AlwaysTellOfSeedsWithoutAPath) {
  for (const Size size : chart_frames) {
    EXPECT_THAT(test::texts_of(study_exhibit(16, 20).paint(size)), Contains(some_findings[0]));
    EXPECT_THAT(test::texts_of(growth_exhibit(16, 4, 1).paint(size)), Contains(some_findings[0]));
  }
}

TEST(StudyCharts, CentreTheNamesOfCurvesThatEndTogether) {
  std::vector<double> names;
  canvas::Vec end;
  // Three curves end as one, far below a fourth.
  ShownBoard shown = growth_exhibit(4, 3, 0);
  story::ChartData figures = *shown.scene.figures;
  auto& plots = std::get<story::GrowthData>(figures.charts).plots;
  plots.resize(1);
  plots[0].curves[3].back() = story::Estimate{60, 60, 60};
  shown.scene.figures = std::make_shared<story::ChartData>(figures);
  for (const canvas::Item& item : shown.paint({1920, 1080}).items) {
    const auto* text = std::get_if<canvas::Text>(&item.shape);
    if (text != nullptr && text->text == "Entry 2" && text->font.size == 18) {
      names.push_back(text->at.y + chart_type().line_height(text->font) / 2.0);
    } else if (const auto* dot = std::get_if<canvas::Circle>(&item.shape);
               dot != nullptr && dot->centre.x > end.x) {
      end = dot->centre;
    }
  }
  EXPECT_THAT(names, testing::ElementsAre(testing::DoubleNear(end.y, 2)));
}

TEST(ContactSheet, GivesEachExampleACardWithItsFigures) {
  for (const int count : {1, 12}) {
    ShownBoard shown;
    story::SheetData sheet{{}, "a.cost - b.cost"};
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
      shown.trace.problems.push_back(
          {trace::share(test::grid_with_coins(0)),
           {test::run_without_path("a", 0), test::run_without_path("b", 0)}});
      shown.scene.panels.insert(shown.scene.panels.end(), {{i, 0, ""}, {i, 1, ""}});
      sheet.examples.push_back({fmt::format("seed {}", i + 1),
                                "154",
                                {"frontera máx. 12,345\nmoves 34", "cost 106\nmoves 40"}});
    }
    story::ChartData figures = named_entries(2);
    figures.charts = sheet;
    shown.scene.figures = std::make_shared<story::ChartData>(figures);
    shown.expect_sound();
    EXPECT_THAT(test::texts_of(shown.paint({1920, 1080})),
                IsSupersetOf({sheet.examples.back().title.c_str(), "Entry 2", "moves 40",
                              "Top right of each card: a.cost - b.cost"}));
    const std::vector<std::string> narrow =
        count == 1
            ? std::vector<std::string>{"frontera máx. 12,345"}
            : std::vector<std::string>{"12,345", "Under each map: frontera máx., then moves"};
    EXPECT_THAT(test::texts_of(shown.paint({960, 540})), IsSupersetOf(narrow));
  }
}

TEST(LabelPlacer, KeepsLabelsOffEachOtherInACrowd) {
  std::vector<canvas::Vec> marks;
  marks.reserve(16);
  for (int i = 0; i < 16; ++i) {
    marks.push_back({300 + 40 * std::cos(i * 0.4), 200 + 40 * std::sin(i * 0.4)});
  }
  const Rect area{0, 0, 600, 400};
  charts::LabelPlacer placer(area, marks, 8, std::nullopt);
  std::vector<Rect> boxes;
  for (std::size_t mark = 0; mark < marks.size(); ++mark) {
    const Rect box = placer.place(mark, {70, 22}, 300).value().box;
    EXPECT_TRUE(area.contains(box));
    for (const Rect other : boxes) {
      EXPECT_TRUE(intersection(box, other).empty());
    }
    boxes.push_back(box);
  }
  EXPECT_FALSE(placer.place(0, {700, 22}, 300));
}

}  // namespace
}  // namespace pathreel::paint
