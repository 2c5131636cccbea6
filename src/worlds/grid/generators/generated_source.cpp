#include "worlds/grid/generators/generated_source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "worlds/grid/flood.hpp"
#include "worlds/grid/generators/join.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/grid_limits.hpp"

namespace pathreel::worlds {
namespace {

Size size_for(const Generator& generator, const Options& options) {
  const Size size = options.given("size") ? options.size("size") : generator.default_size;
  if (generator.bordered &&
      (std::min(size.width, size.height) < 3 || std::max(size.width, size.height) < 5)) {
    throw InputError(options.where("size"),
                     fmt::format("{}x{} leaves no room for a start and a goal within the border of "
                                 "'{}'; use 5x3 or more",
                                 size.width, size.height, generator.name));
  }
  return checked_size(size.width, size.height, options.where("size"));
}

class GeneratedSource final : public CellSource {
 public:
  GeneratedSource(const Generator& generator, const Options& options, const GridRequest& request)
      : generator_(&generator), options_(options), size_(size_for(generator, options)) {
    Errors errors;
    for (const GivenCell& stop : stops_of(request, {})) {
      gathering(errors, [&] { locate(stop, size_); });
    }
    errors.throw_if_any();
  }

  [[nodiscard]] Grid build(const GridRequest& request, std::uint64_t seed, bool keep_carving,
                           Notices& notices) const override {
    GridBuilder builder(size_, keep_carving);
    Random random(seed);
    const std::vector<GivenCell> stops =
        stops_of(request, generator_->generate(builder, random, options_));
    for (const GivenCell& stop : stops) {
      builder.open(locate(stop, size_));
    }
    if (options_.flag("ensure_path")) {
      join_stops(builder, stops, request, notices);
    }
    Grid grid = std::move(builder).finish();
    grid.generator = generator_->name;
    grid.start = grid.node(locate(stops.front(), size_));
    for (std::size_t i = 1; i <= goal_count(request); ++i) {
      grid.goals.push_back(grid.node(locate(stops[i], size_)));
    }
    return grid;
  }

  [[nodiscard]] Value resolved(const Grid& built, bool /*standalone*/) const override {
    Value mapping = Value::map();
    mapping.set("generator", Value::string(built.generator));
    mapping.set("size", cell_value({size_.width, size_.height}));
    const Value all = options_.resolved();
    for (const OptionSpec& option : generator_->options) {
      mapping.set(option.name, *all.find(option.name));
    }
    set_start(mapping, built);
    set_goals(mapping, built);
    mapping.set("ensure_path", Value::flag(options_.flag("ensure_path")));
    return mapping;
  }

 private:
  static std::size_t goal_count(const GridRequest& request) {
    return std::max<std::size_t>(request.goals.size(), 1);
  }

  /// Every cell that must be open: the start, the goals, then the guards' cells.
  static std::vector<GivenCell> stops_of(const GridRequest& request, const DefaultEnds& defaults) {
    std::vector<GivenCell> stops{
        request.start.value_or(GivenCell{defaults.start, {}, "the start"})};
    stops.insert(stops.end(), request.goals.begin(), request.goals.end());
    if (request.goals.empty()) {
      stops.push_back({defaults.goal, {}, "the goal"});
    }
    for (const Patrol& patrol : request.patrols) {
      stops.insert(stops.end(), patrol.begin(), patrol.end());
    }
    return stops;
  }

  void join_stops(GridBuilder& builder, const std::vector<GivenCell>& stops,
                  const GridRequest& request, Notices& notices) const {
    const Point start = locate(stops.front(), size_);
    // Under any other rule a diagonal move has an open cell beside it, and guards make none.
    Flood flood(builder.grid(), request.diagonal == Diagonal::always && request.patrols.empty());
    flood.spread(builder.grid().node(start));
    int opened = 0;
    for (const GivenCell& stop : stops) {
      const Point cell = locate(stop, size_);
      if (flood.reached(builder.grid().node(cell))) {
        continue;
      }
      const std::optional<int> walls = join(builder, start, cell, generator_->bordered);
      if (!walls) {
        const GivenCell& cornered = builder.inside(cell) ? stops.front() : stop;
        throw InputError(
            cornered.where,
            fmt::format("{} {} is shut in by the border of '{}'; move it within", cornered.role,
                        cell_name(locate(cornered, size_)), generator_->name));
      }
      opened += *walls;
      flood.undo();
      flood.spread(builder.grid().node(start));
    }
    if (opened > 0) {
      notices.note(fmt::format("opened {} to join the start to {}; ensure_path: false opens none",
                               counted(opened, "wall"),
                               stops.size() == 2 ? "the goal" : "the other given cells"));
    }
  }

  const Generator* generator_;
  Options options_;
  Size size_;
};

}  // namespace

std::unique_ptr<const CellSource> generated_source(const Generator& generator,
                                                   const Options& options,
                                                   const GridRequest& request) {
  return std::make_unique<GeneratedSource>(generator, options, request);
}

}  // namespace pathreel::worlds
