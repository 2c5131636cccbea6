#include <fmt/format.h>
#include <fmt/ranges.h>

#include "worlds/puzzle/puzzle.hpp"
#include "worlds/world_exports.hpp"

namespace pathreel::worlds {
namespace {

std::string exported_board(const trace::Board& board, std::size_t width, JsonSpacing spacing) {
  JsonList rows(spacing);
  for (std::size_t first = 0; first < board.size(); first += width) {
    rows.raw(json_integers(std::span(board).subspan(first, width), spacing));
  }
  return rows.str();
}

std::string exported_puzzle(const trace::World& world) {
  const Puzzle& puzzle = puzzle_of(world);
  return JsonObject()
      .integer("width", puzzle.width)
      .integer("height", puzzle.height)
      .raw("start", exported_board(puzzle.start, puzzle.width, JsonSpacing::compact))
      .raw("goal", exported_board(puzzle.goal, puzzle.width, JsonSpacing::compact))
      .str();
}

void add_puzzle_ends(const trace::World& world, JsonObject& json) {
  const Puzzle& puzzle = puzzle_of(world);
  json.raw("start", exported_board(puzzle.start, puzzle.width, JsonSpacing::spaced))
      .raw("goal", exported_board(puzzle.goal, puzzle.width, JsonSpacing::spaced))
      .integer("width", puzzle.width)
      .integer("height", puzzle.height);
}

std::string refuse_puzzle_map(const trace::World& /*world*/, Notices& /*notices*/) {
  throw InputError("a puzzle has no map; export it to json or scenario");
}

std::string start_board_lines(const trace::World& world) {
  const Puzzle& puzzle = puzzle_of(world);
  const std::size_t digits = std::to_string(puzzle.start.size() - 1).size();
  std::string text;
  for (std::size_t square = 0; square < puzzle.start.size(); ++square) {
    text += fmt::format("{:>{}}{}", static_cast<int>(puzzle.start[square]), digits,
                        (square + 1) % puzzle.width == 0 ? '\n' : ' ');
  }
  return text;
}

std::string slides_line(const trace::World& /*world*/, std::span<const trace::Node> tiles) {
  return tiles.empty() ? "" : fmt::format("Slide: {}\n", fmt::join(tiles, " "));
}

std::string puzzle_step_columns(const trace::World& world, const trace::Run& run,
                                const trace::Event& expansion) {
  return ",,,," + (expansion.node < run.boards.size() ? world.node_text(run, expansion.node) : "");
}

std::string posthoc_board_id(const trace::World& world, const trace::Run& run, trace::Node node) {
  return node < run.boards.size() ? json_string(world.node_text(run, node)) : json_string("start");
}

}  // namespace

extern const WorldExports puzzle_exports{
    .json = exported_puzzle,
    .map = refuse_puzzle_map,
    .text = start_board_lines,
    .path_text = slides_line,
    .add_ends = add_puzzle_ends,
    .path_json = [](const trace::World& /*world*/,
                    std::span<const trace::Node> tiles) { return json_integers(tiles); },
    .step_columns = puzzle_step_columns,
    .posthoc = {.views = "",
                .add_scenery = [](const trace::World& /*world*/, JsonObject& /*event*/) {},
                .node_id = posthoc_board_id},
};

}  // namespace pathreel::worlds
