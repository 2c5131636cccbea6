#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "base/input_file.hpp"
#include "base/text.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/puzzle/search/exact_depth.hpp"
#include "worlds/puzzle/tiles.hpp"
#include "worlds/random.hpp"
#include "worlds/world_source.hpp"
#include "worlds/world_spec.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::array<OptionSpec, 6> puzzle_key_table{{
    {"tiles", OptionType::any, "", "the board as rows of tiles, with 0 for the blank"},
    {"file", OptionType::text, "", "a file that holds the side and then the tiles"},
    {"shuffle", OptionType::integer, "", "how many random moves from the goal make the board", "",
     0, max_shuffle},
    {"depth", OptionType::integer, "", "the moves in the shortest solution of a random board", "",
     0, search::max_proven_depth},
    {"size", OptionType::size, "", "a random board's squares", "", 2, max_board_side},
    {"goal", OptionType::any, "blank-last", "blank-last, blank-first, or rows of tiles"},
}};

/// The blank walks at random from the goal, never straight back.
trace::Board shuffled(trace::Board board, Size size, std::int64_t moves, std::uint64_t seed) {
  constexpr std::array<Point, 4> blank_steps{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
  Random random(seed);
  auto blank = static_cast<int>(std::find(board.begin(), board.end(), 0) - board.begin());
  int came_from = -1;
  std::vector<int> choices;
  for (; moves > 0; --moves) {
    choices.clear();
    for (const Point step : blank_steps) {
      const Point to{blank % size.width + step.x, blank / size.width + step.y};
      const int square = to.y * size.width + to.x;
      if (Rect{0, 0, size.width, size.height}.contains({to.x, to.y, 1, 1}) && square != came_from) {
        choices.push_back(square);
      }
    }
    came_from = std::exchange(blank, random.pick(choices));
    std::swap(board[blank], board[came_from]);
  }
  return board;
}

TypedBoard read_board_file(const NamedFile& file) {
  const auto source = read_text(file.path, max_puzzle_file_bytes, file.where);
  try {
    return read_tiles(source);
  } catch (const InputError& error) {
    // Only a file that stands in for a scenario is named on no line, and has its kind guessed.
    if (file.where.line > 0) {
      throw;
    }
    std::vector<Diagnostic> faults = error.diagnostics();
    faults.push_back({{source},
                      "this table of numbers was taken for a sliding puzzle; if it is a map, name "
                      "it in a scenario, as in 'grid: {file: " +
                          file.path.filename().string() + "}'"});
    throw InputError(std::move(faults));
  }
}

class PuzzleSpec final : public WorldSpec {
 public:
  PuzzleSpec(const Options& options, const std::filesystem::path& folder, Errors& errors) {
    gathering(errors, [&] { read_goal(options.value("goal")); });
    if (options.given("size")) {
      size_ = options.size("size");
      size_where_ = options.where("size");
    }
    if (options.given("shuffle")) {
      shuffle_ = options.integer("shuffle");
    } else if (options.given("depth")) {
      depth_ = static_cast<int>(options.integer("depth"));
      depth_where_ = options.where("depth");
    } else if (options.given("file")) {
      file_name_ = options.text("file");
      file_ = {folder / file_name_, options.where("file")};
    }
    gathering(errors, [&] {
      if (options.given("tiles")) {
        tiles_ = read_tiles(options.value("tiles"));
      }
      if (!file_) {
        check_size(tiles_ ? tiles_->size : shuffled_size());
      }
    });
  }

  [[nodiscard]] trace::SharedWorld build(std::uint64_t seed, bool /*keep_carving*/,
                                         Notices& /*notices*/) const override {
    const std::optional<TypedBoard> tiles = file_ ? read_board_file(*file_) : tiles_;
    const Size size = tiles ? tiles->size : shuffled_size();
    check_size(size);
    const trace::Board goal = goal_for(size);
    Puzzle puzzle{size.width, size.height, goal, goal};
    if (depth_) {
      puzzle.start = search::board_at_depth(puzzle, *depth_, seed, depth_where_);
    } else {
      puzzle.start = tiles ? tiles->board : shuffled(goal, size, shuffle_.value_or(0), seed);
    }
    return trace::share(std::move(puzzle));
  }

  [[nodiscard]] Value resolved(const trace::World& built, bool standalone) const override {
    const auto& puzzle = puzzle_of(built);
    Value mapping = Value::map();
    if (shuffle_ || depth_) {
      mapping.set("size", pair_value(puzzle.width, puzzle.height));
      mapping.set(depth_ ? "depth" : "shuffle",
                  Value::integer(shuffle_.value_or(depth_.value_or(0))));
    } else if (file_ && !standalone) {
      mapping.set("file", Value::string(file_name_));
    } else {
      mapping.set("tiles", tiles_value(puzzle.start, puzzle.width));
    }
    mapping.set("goal", goal_ ? tiles_value(puzzle.goal, puzzle.width)
                              : Value::string(blank_first_ ? "blank-first" : "blank-last"));
    return mapping;
  }

  [[nodiscard]] std::vector<std::filesystem::path> files() const override {
    return file_ ? std::vector{file_->path} : std::vector<std::filesystem::path>{};
  }

 private:
  void read_goal(const Value& goal) {
    if (goal.is_list() || goal.text.find_first_of("0123456789") != std::string::npos) {
      goal_ = read_tiles(goal);
      return;
    }
    const std::string word = lower(goal.text);
    blank_first_ = word == "blank-first";
    if (!blank_first_ && word != "blank-last") {
      throw InputError(
          goal.where,
          in_quotes(goal.text) + " is not a goal; use blank-last, blank-first, or rows of tiles");
    }
  }

  [[nodiscard]] Size shuffled_size() const {
    return size_.value_or(goal_ ? goal_->size : Size{3, 3});
  }

  void check_size(Size board) const {
    const auto check = [board](std::string_view what, Size size, const Location& where) {
      if (size != board) {
        throw InputError(
            where, fmt::format("the {} is {}x{} and the board is {}x{}; make them agree", what,
                               size.width, size.height, board.width, board.height));
      }
    };
    check("size", size_.value_or(board), size_where_);
    if (goal_) {
      check("goal", goal_->size, goal_->where);
    }
  }

  [[nodiscard]] trace::Board goal_for(Size size) const {
    if (goal_) {
      return goal_->board;
    }
    trace::Board board(static_cast<std::size_t>(size.width) * size.height);
    std::iota(board.begin(), board.end(), 0);
    std::rotate(board.begin(), board.begin() + (blank_first_ ? 0 : 1), board.end());
    return board;
  }

  std::optional<TypedBoard> tiles_;
  std::optional<NamedFile> file_;
  std::string file_name_;
  std::optional<std::int64_t> shuffle_;
  std::optional<int> depth_;
  Location depth_where_;
  std::optional<Size> size_;
  Location size_where_;
  std::optional<TypedBoard> goal_;
  bool blank_first_ = false;
};

constexpr std::string_view puzzle_origin_keys = "tiles file shuffle depth";

constexpr auto puzzle_rival_keys = std::to_array<RivalKeys>({
    {"tiles", "file size shuffle depth"},
    {"file", "tiles size shuffle depth"},
    {"shuffle", "tiles file depth"},
    {"depth", "tiles file shuffle"},
});

std::shared_ptr<const WorldSpec> read_puzzle_spec(const Value& puzzle,
                                                  const std::filesystem::path& folder,
                                                  Errors& errors) {
  const Value mapping = with_lower_keys(puzzle);
  const Options options(mapping.is_map() ? mapping : Value{}, puzzle_key_table, "puzzle", errors);
  if (!has_one_origin(mapping, "puzzle", puzzle_origin_keys, "{size: 3, shuffle: 20}", errors)) {
    return nullptr;
  }
  return std::make_shared<PuzzleSpec>(options, folder, errors);
}

/// A board is small numbers with gaps between them. A maze of digits has no gaps.
FileMatch match_board_file(const FileHead& head) {
  std::string text = head.text;
  std::ranges::replace_if(
      text, [](char c) { return c == ',' || c == ';'; }, ' ');
  const std::vector<std::string_view> numbers = split_words(text);
  const bool tiles = !numbers.empty() && std::ranges::all_of(numbers, [](std::string_view word) {
    return word == "_" || (word.size() <= 3 && parse_integer(word));
  });
  return tiles && head.extension != ".yaml" && head.extension != ".yml" ? FileMatch::likely
                                                                        : FileMatch::no;
}

bool is_exported_puzzle(const Value& document) {
  const Value* start = document.find("start");
  return document.find("width") != nullptr && document.find("height") != nullptr &&
         start != nullptr && !start->items.empty() && start->items.front().is_list();
}

}  // namespace

extern const WorldSource puzzle_source{
    .help = "a sliding puzzle, in place of grid",
    .keys = [] { return std::span<const OptionSpec>(puzzle_key_table); },
    .generators = [] { return std::vector<GeneratorInfo>(); },
    .read = read_puzzle_spec,
    .origin_keys = puzzle_origin_keys,
    .replacing_keys = "tiles file",
    .node_keys = "",
    .rival_keys = puzzle_rival_keys,
    .block_keys = "tiles",
    .name_keys = "",
    .schema_shapes = "{}",
    .match_file = match_board_file,
    .is_export = is_exported_puzzle,
};

}  // namespace pathreel::worlds
