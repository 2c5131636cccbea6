#include <algorithm>

#include "analysis/study/cohort.hpp"
#include "base/text.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/scen_file.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::study {
namespace {

/// The worlds of a `.scen` file's rows. Nearly always they share one map, which is read once.
class ScenWorlds {
 public:
  ScenWorlds(std::vector<worlds::ScenRow> rows, Value keys)
      : rows_(std::move(rows)), keys_(std::move(keys)) {
    Notices unheard;
    first_ = worlds::grid_of(*read_row(1, unheard));
  }

  [[nodiscard]] trace::SharedWorld build(std::uint64_t number, Notices& notices) const {
    const worlds::ScenRow& row = rows_[number - 1];
    if (row.map == rows_[0].map && row.size == rows_[0].size && is_open(row.start) &&
        is_open(row.goal) && row.start != row.goal && !first_.changing()) {
      worlds::Grid grid = first_;
      grid.start = grid.node(row.start);
      grid.goals = {grid.node(row.goal)};
      return trace::share(std::move(grid));
    }
    return read_row(number, notices);
  }

 private:
  [[nodiscard]] trace::SharedWorld read_row(std::uint64_t number, Notices& notices) const {
    Value keys = keys_;
    keys.set("row", Value::integer(static_cast<std::int64_t>(number)));
    Errors errors;
    const auto spec = worlds::kind_named("grid")->source.read(keys, {}, errors);
    errors.throw_if_any();
    return spec->build(1, false, notices);
  }

  [[nodiscard]] bool is_open(Point cell) const {
    return first_.contains(cell) && !first_.is_wall(first_.node(cell));
  }

  std::vector<worlds::ScenRow> rows_;
  worlds::Grid first_;
  Value keys_;
};

}  // namespace

std::optional<Cohort> scen_cohort(const stats::Origin& origin,
                                  const scenario::ProblemSpec& problem) {
  const std::vector<std::filesystem::path> files = problem.world->files();
  const auto scen = std::find_if(files.begin(), files.end(), [](const std::filesystem::path& file) {
    return lower(file.extension().string()) == ".scen";
  });
  if (scen == files.end()) {
    return std::nullopt;
  }
  Notices unheard;
  const trace::SharedWorld built = problem.world->build(problem.seed, false, unheard);
  const auto& grid = worlds::grid_of(*built);
  std::vector<worlds::ScenRow> rows = worlds::read_scen_file(*scen);
  const bool own_ends = std::none_of(rows.begin(), rows.end(), [&](const worlds::ScenRow& row) {
    return row.start == grid.point(grid.start) && grid.goals == std::vector{grid.node(row.goal)};
  });
  Value keys = problem.world->resolved(*built, false);
  if (own_ends || keys.find("row") != nullptr) {
    return std::nullopt;
  }
  keys.set("file", Value::string(scen->string()));
  keys.erase("start");
  keys.erase("goal");
  const Range numbers{1, rows.size()};
  const auto worlds = std::make_shared<const ScenWorlds>(std::move(rows), std::move(keys));
  return Cohort{
      origin, problem.lineup, Unit::row, numbers,
      [worlds](std::uint64_t row, Notices& notices) { return worlds->build(row, notices); }};
}

}  // namespace pathreel::study
