#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "worlds/goal_order.hpp"
#include "worlds/grid/cells.hpp"
#include "worlds/grid/changes.hpp"
#include "worlds/grid/generators/generated_source.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/grid_keys.hpp"
#include "worlds/grid/grid_limits.hpp"
#include "worlds/grid/maps/map_file.hpp"
#include "worlds/grid/maps/map_source.hpp"
#include "worlds/grid/maps/typed_map.hpp"
#include "worlds/grid/scen_file.hpp"
#include "worlds/world_source.hpp"
#include "worlds/world_spec.hpp"

namespace pathreel::worlds {
namespace {

template <class Enum>
std::optional<Enum> given_choice(const Options& options, std::string_view key) {
  return options.given(key) ? std::optional(options.choice<Enum>(key)) : std::nullopt;
}

trace::Cost read_diagonal_cost(const Options& options, Errors& errors) {
  if (!options.given("diagonal_cost")) {
    return trace::root_two;
  }
  const std::string word = lower(options.value("diagonal_cost").text);
  const double number = parse_number(word).value_or(0);
  if (number == 1) {
    return trace::unit_cost;
  }
  if (word != "sqrt2" && word != "sqrt(2)" && word != "√2" && (number < 1.414 || number > 1.4143)) {
    errors.add(options.where("diagonal_cost"),
               "a diagonal move has one of two costs; use sqrt2 or 1");
  }
  return trace::root_two;
}

GridRequest read_request(const Options& options, bool no_goal, Errors& errors) {
  GridRequest request;
  request.no_goal = no_goal;
  if (options.given("start")) {
    request.start = GivenCell{options.point("start"), options.where("start"), "the start"};
  }
  if (options.given("goal") && options.given("goals")) {
    errors.add(options.where("goals"), "the grid has both 'goal' and 'goals'; keep one");
  } else if (options.given("goal") && !no_goal) {
    request.goals = {{options.point("goal"), options.where("goal"), "the goal"}};
  } else if (options.given("goals")) {
    request.goals = read_given_cells(options.value("goals"), "goals", "the goal", errors);
  }
  if (options.given("guards")) {
    request.patrols = read_guards(options.value("guards"), errors);
  }
  if (request.goals.size() > max_goals) {
    errors.add(options.where("goals"),
               fmt::format("there are too many goals; the limit is {}", with_commas(max_goals)));
  }
  request.diagonal = given_choice<Diagonal>(options, "diagonal");
  return request;
}

void check_goal_order(const Grid& grid, const Location& where) {
  if (grid.goal_order == GoalOrder::best && grid.goals.size() > max_best_order_goals) {
    throw InputError(where,
                     fmt::format("the best order is worked out for at most {} goals, and there are "
                                 "{}; set goal_order to nearest",
                                 max_best_order_goals, with_commas(std::ssize(grid.goals))));
  }
}

/// A generator's own ends follow its size and seed, and must still do so after a `--set`. So they
/// are written as typed, or from the corners for a city, or not at all.
void keep_ends_movable(Value& mapping, const Value& typed, const Grid& built) {
  const bool cornered = built.generator == "city" && !built.goals.empty() &&
                        built.point(built.start) == Point{1, 1} &&
                        built.point(built.goals[0]) == Point{built.width - 2, built.height - 2};
  for (const std::string_view key : {"start", "goal", "goals"}) {
    if (const Value* given = typed.find(key)) {
      mapping.set(key, *given);
    } else if (cornered && key != "goals" && typed.find("goals") == nullptr) {
      mapping.set(key, key == "start" ? pair_value(1, 1) : pair_value(-2, -2));
    } else {
      mapping.erase(key);
    }
  }
}

class GridSpec final : public WorldSpec {
 public:
  GridSpec(const Value& grid, const std::filesystem::path& folder, Errors& errors) {
    const Value* name = grid.find("generator");
    const Generator* generator = name != nullptr ? find_generator(lower(name->text)) : nullptr;
    const Options options = read_grid_keys(grid, generator, errors);
    request_ = read_request(options, has_no_goal(grid), errors);
    if (request_.no_goal && (options.given("changes") || options.given("guards"))) {
      errors.add(options.where("goal"), "an agent among changes or guards needs a goal; name one");
    }
    goal_order_ = given_choice<GoalOrder>(options, "goal_order");
    goal_order_where_ = options.where("goal_order");
    diagonal_cost_ = read_diagonal_cost(options, errors);
    patience_ = static_cast<int>(options.integer("patience"));
    if (options.given("changes")) {
      changes_ = read_changes(options.value("changes"), errors);
    }
    for (const std::string_view key : {"start", "goal", "goals"}) {
      if (options.given(key)) {
        typed_ends_.set(key, *grid.find(key));
      }
    }
    generated_ = generator != nullptr;
    names_problem_list_ = options.given("file") && lower(options.text("file")).ends_with(".scen") &&
                          !options.given("row");
    gathering(errors, [&] {
      if (generator != nullptr) {
        source_ = generated_source(*generator, options, request_);
      } else if (name == nullptr) {
        source_ = map_source(grid, options, request_, folder, errors);
      }
    });
  }

  [[nodiscard]] trace::SharedWorld build(std::uint64_t seed, bool keep_carving,
                                         Notices& notices) const override {
    Grid grid = source_->build(request_, seed, keep_carving, notices);
    if (request_.no_goal) {
      grid.goals.clear();
    }
    sort_terrains(grid);
    grid.diagonal = request_.diagonal.value_or(grid.diagonal);
    grid.diagonal_cost = diagonal_cost_;
    grid.goal_order =
        grid.goals.size() > 1 ? goal_order_.value_or(grid.goal_order) : GoalOrder::given;
    check_goal_order(grid, goal_order_where_);
    add_changes(changes_, grid);
    add_guards(request_.patrols, grid);
    grid.patience = grid.changing() ? patience_ : 0;
    return trace::share(std::move(grid));
  }

  [[nodiscard]] Value resolved(const trace::World& built, bool standalone) const override {
    const auto& grid = grid_of(built);
    Value mapping = source_->resolved(grid, standalone);
    const auto set_word = [&mapping](std::string_view key, std::string_view word) {
      mapping.set(key, Value::string(std::string(word)));
    };
    if (grid.goals.size() > 1) {
      set_word("goal_order", goal_order_names[static_cast<std::size_t>(grid.goal_order)]);
    }
    set_word("diagonal", diagonal_names[static_cast<std::size_t>(grid.diagonal)]);
    mapping.set("diagonal_cost",
                diagonal_cost_ == trace::unit_cost ? Value::integer(1) : Value::string("sqrt2"));
    if (!grid.changes.empty()) {
      mapping.set("changes", changes_value(grid));
    }
    if (!grid.guards.empty()) {
      mapping.set("guards", guards_value(request_.patrols));
    }
    if (grid.changing()) {
      mapping.set("patience", Value::integer(patience_));
    }
    if (request_.no_goal) {
      mapping.erase("goals");
      set_word("goal", "none");
    }
    if (generated_) {
      keep_ends_movable(mapping, typed_ends_, grid);
    }
    return mapping;
  }

  [[nodiscard]] std::vector<std::filesystem::path> files() const override {
    return source_ ? source_->files() : std::vector<std::filesystem::path>{};
  }

  [[nodiscard]] bool names_problem_list() const override { return names_problem_list_; }

  [[nodiscard]] std::optional<WorldList> listed_worlds(std::uint64_t seed) const override {
    return scen_worlds(*this, seed);
  }

 private:
  std::unique_ptr<const CellSource> source_;
  GridRequest request_;
  std::optional<GoalOrder> goal_order_;
  Location goal_order_where_;
  trace::Cost diagonal_cost_ = trace::root_two;
  std::vector<ChangeSpec> changes_;
  int patience_ = 0;
  Value typed_ends_ = Value::map();
  bool generated_ = false;
  bool names_problem_list_ = false;
};

constexpr std::string_view grid_origin_keys = "generator map file";

constexpr auto grid_rival_keys = std::to_array<RivalKeys>({
    {"generator", "map file legend row reduce inflate"},
    {"map", "generator file size ensure_path row"},
    {"file", "generator map size ensure_path"},
    {"goal", "goals"},
    {"goals", "goal"},
});

std::shared_ptr<const WorldSpec> read_grid_spec(const Value& grid,
                                                const std::filesystem::path& folder,
                                                Errors& errors) {
  Value mapping = with_lower_keys(grid);
  if (has_one_origin(mapping, "grid", grid_origin_keys, "{generator: city}", errors)) {
    return std::make_shared<GridSpec>(mapping, folder, errors);
  }
  // A misspelt source is the likely cause, and this names it.
  if (mapping.is_map() && mapping.find("generator") == nullptr) {
    mapping.erase("size");
    read_grid_keys(mapping, nullptr, errors);
  }
  return nullptr;
}

std::vector<GeneratorInfo> grid_generators() {
  std::vector<GeneratorInfo> infos;
  for (const Generator* generator : generator_table()) {
    infos.push_back({generator->name, generator->summary, generator->options});
  }
  return infos;
}

/// Nearly any text can be read as a maze, so another kind may have a better claim to a `.txt`.
FileMatch match_map_file(const FileHead& head) {
  if (find_map_format(head) == nullptr) {
    return match_table(head);
  }
  return head.extension == ".txt" ? std::max(FileMatch::possible, match_table(head))
                                  : FileMatch::certain;
}

bool is_exported_grid(const Value& document) {
  return std::ranges::all_of(split_words("width height start costs"),
                             [&](std::string_view key) { return document.find(key) != nullptr; });
}

}  // namespace

extern const WorldSource grid_source{
    .help = "the grid to search: a generator, a map or a file",
    .keys = grid_keys,
    .generators = grid_generators,
    .read = read_grid_spec,
    .origin_keys = grid_origin_keys,
    .replacing_keys = grid_origin_keys,
    .node_keys = "start goal goals changes guards",
    .rival_keys = grid_rival_keys,
    .block_keys = "map",
    .name_keys = "legend",
    .schema_shapes =
        "{legend: {type: object}, map: {type: [string, array]}, inflate: {type: [number, string]}}",
    .match_file = match_map_file,
    .is_export = is_exported_grid,
};

}  // namespace pathreel::worlds
