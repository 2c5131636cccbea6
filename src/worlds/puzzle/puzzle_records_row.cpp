#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <unordered_map>

#include "base/json.hpp"
#include "trace/file/decimal.hpp"
#include "trace/file/event_line.hpp"
#include "trace/file/fault.hpp"
#include "trace/file/field.hpp"
#include "trace/file/hashes.hpp"
#include "trace/file/line_writer.hpp"
#include "trace/names.hpp"
#include "trace/world_records.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/puzzle/tiles.hpp"

namespace pathreel::worlds {
namespace {

using trace::file::Fault;
using trace::file::Field;

constexpr std::array<std::string_view, 1> puzzle_run_keys{"board"};
constexpr trace::Cost max_puzzle_estimate = 100'000 * trace::unit_cost;

/// Reads rows of tiles, or all the tiles in one list.
trace::Board read_board_field(const Field& field, const Puzzle& puzzle) {
  const int squares = puzzle.width * puzzle.height;
  trace::Board board;
  for (const Field& item : field.items()) {
    for (const Field& tile : item.is_list() ? item.items() : std::vector{item}) {
      board.push_back(static_cast<std::uint8_t>(tile.integer(0, squares - 1)));
    }
  }
  trace::Board sorted = board;
  std::sort(sorted.begin(), sorted.end());
  if (std::ssize(board) != squares ||
      std::adjacent_find(sorted.begin(), sorted.end()) != sorted.end()) {
    field.refuse(fmt::format("a board with each tile from 0 to {} once", squares - 1));
  }
  return board;
}

Puzzle read_puzzle_record(const Field& puzzle) {
  const Field start = puzzle["start"];
  const std::vector<Field> rows = start.items();
  const auto width = rows.empty() || !rows.front().is_list() ? 0 : std::ssize(rows.front().items());
  if (std::min(width, std::ssize(rows)) < 2 || std::max(width, std::ssize(rows)) > max_board_side) {
    start.refuse(fmt::format("rows of tiles, from 2 to {} a side", max_board_side));
  }
  Puzzle read{static_cast<int>(width), static_cast<int>(rows.size()), {}, {}};
  read.start = read_board_field(start, read);
  if (puzzle["goal"]) {
    read.goal = read_board_field(puzzle["goal"], read);
  } else {
    read.goal.resize(read.start.size());
    std::iota(read.goal.begin(), read.goal.end() - 1, std::uint8_t{1});
  }
  return read;
}

/// A puzzle is whole in its one record.
class PuzzleReader final : public trace::WorldReader {
 public:
  explicit PuzzleReader(const Field& puzzle) : puzzle_(trace::share(read_puzzle_record(puzzle))) {}
  trace::SharedWorld finish() override { return puzzle_; }

 private:
  trace::SharedWorld puzzle_;
};

/// A node is a board's number or its tiles. An item of a path is the tile that moves.
class BoardReader final : public trace::NodeReader {
 public:
  BoardReader(const Puzzle& puzzle, trace::Run& run)
      : puzzle_(&puzzle), run_(&run), slid_(puzzle.start) {}

  const char* scan(const char* at, const char* end, trace::Node& node) const override {
    return trace::file::scan_whole(at, end, node);
  }

  trace::Node read(const Field& field) override {
    if (!field.is_list()) {
      if (run_->boards.empty()) {
        field.refuse("a board");
      }
      return static_cast<trace::Node>(field.integer(0, std::ssize(run_->boards) - 1));
    }
    trace::Board board = read_board_field(field, *puzzle_);
    const auto [place, first] = node_of_board_.try_emplace(
        std::string(board.begin(), board.end()), static_cast<trace::Node>(run_->boards.size()));
    if (first) {
      run_->boards.push_back(std::move(board));
    }
    return place->second;
  }

  void accept(trace::file::StatedEvent& stated) override {
    const trace::Event& event = stated.event;
    if (event.kind > trace::EventKind::cut && event.kind != trace::EventKind::meet &&
        event.kind != trace::EventKind::iteration) {
      throw Fault(fmt::format("'{}' is an event of a grid; leave it out of a puzzle",
                              trace::name_in(trace::event_names, event.kind)));
    }
    for (const trace::Node node : {event.node, event.parent}) {
      if (node != trace::no_node && node >= run_->boards.size()) {
        throw Fault(fmt::format(
            "there is no board {} yet; give its tiles, or a 'board' record first", node));
      }
    }
    // No board lies deeper than the number of events that led to it.
    const trace::Cost deepest = std::ssize(run_->events) * trace::unit_cost + max_puzzle_estimate;
    if ((event.g > deepest && event.kind != trace::EventKind::iteration) ||
        event.h > max_puzzle_estimate) {
      throw Fault("this event's g or h is beyond any board's; give them in moves");
    }
  }

  /// The one such record is `board`.
  void add_record(std::string_view /*key*/, const Field& record) override {
    if (record["node"] && record["node"].count() != std::ssize(run_->boards)) {
      record["node"].refuse(fmt::format("the next number, {}", run_->boards.size()));
    }
    run_->boards.push_back(read_board_field(record["board"], *puzzle_));
  }

  trace::Node read_path_item(const Field& tile) override {
    if (tile.is_list()) {
      tile.refuse("the tiles moved, in order");
    }
    const auto number = static_cast<std::uint8_t>(tile.integer(1, std::ssize(slid_) - 1));
    const auto square = std::find(slid_.begin(), slid_.end(), number) - slid_.begin();
    const auto blank = std::find(slid_.begin(), slid_.end(), 0) - slid_.begin();
    const int width = puzzle_->width;
    if (std::abs(square % width - blank % width) + std::abs(square / width - blank / width) != 1) {
      throw Fault(
          fmt::format("move {} of the path slides tile {}, which is not beside the blank; list the "
                      "tiles moved, in order",
                      run_->result.path.size() + 1, number));
    }
    std::swap(slid_[square], slid_[blank]);
    return number;
  }

  [[nodiscard]] bool empty_path_solves() const override { return puzzle_->start == puzzle_->goal; }

 private:
  const Puzzle* puzzle_;
  trace::Run* run_;
  std::unordered_map<std::string, trace::Node> node_of_board_;  ///< By its tiles, a byte each.
  trace::Board slid_;  ///< The start after the moves of the path so far.
};

std::string board_rows_json(const Puzzle& puzzle, const trace::Board& board) {
  std::string json = "[[";
  for (std::size_t square = 0; square < board.size(); ++square) {
    if (square > 0) {
      json += square % puzzle.width == 0 ? "],[" : ",";
    }
    json += std::to_string(board[square]);
  }
  return json + "]]";
}

class BoardWriter final : public trace::NodeWriter {
 public:
  explicit BoardWriter(const Puzzle& puzzle) : puzzle_(&puzzle) {}

  [[nodiscard]] std::size_t room() const override { return trace::file::whole_room; }
  char* put(char* out, trace::Node node) const override {
    return trace::file::put_whole(out, node);
  }

  /// Each board is given just before its first use, and events name it by its number.
  void write_events(const trace::Run& run, trace::file::EventWriter& events,
                    trace::file::LineWriter& lines) const override {
    trace::Node given = 0;
    const auto give_boards_through = [&](trace::Node node) {
      for (; node != trace::no_node && given <= node; ++given) {
        const std::string tiles = board_rows_json(*puzzle_, run.boards.at(given));
        lines.write(trace::file::compact_object().raw("board", tiles).integer("node", given).str());
      }
    };
    for (const trace::Event& event : run.events) {
      give_boards_through(event.parent);
      give_boards_through(event.node);
      events.write_in_full(event);
    }
    give_boards_through(static_cast<trace::Node>(run.boards.size()) - 1);
  }

 private:
  const Puzzle* puzzle_;
};

void write_puzzle(const trace::World& world, trace::file::LineWriter& lines) {
  const Puzzle& puzzle = puzzle_of(world);
  JsonObject object = trace::file::compact_object();
  object.raw("start", board_rows_json(puzzle, puzzle.start));
  object.raw("goal", board_rows_json(puzzle, puzzle.goal));
  lines.write_record("puzzle", object.str());
}

void digest_puzzle(const trace::World& world, trace::file::Digester& digester) {
  const Puzzle& puzzle = puzzle_of(world);
  digester.add(1, puzzle.width, puzzle.height);
  digester.add_list(puzzle.start);
  digester.add_list(puzzle.goal);
}

}  // namespace

extern const trace::WorldRecords puzzle_records{
    .key = "puzzle",
    .example = R"({"puzzle": {"start": [[1, 2], [0, 3]]}})",
    .part_keys = {},
    .run_keys = puzzle_run_keys,
    .world_reader = [](const Field& field) -> std::unique_ptr<trace::WorldReader> {
      return std::make_unique<PuzzleReader>(field);
    },
    .node_reader = [](const trace::World& world,
                      trace::Run& run) -> std::unique_ptr<trace::NodeReader> {
      return std::make_unique<BoardReader>(puzzle_of(world), run);
    },
    .write_world = write_puzzle,
    .node_writer = [](const trace::World& world) -> std::unique_ptr<trace::NodeWriter> {
      return std::make_unique<BoardWriter>(puzzle_of(world));
    },
    .digest = digest_puzzle};

const trace::WorldRecords& Puzzle::records() const { return puzzle_records; }

}  // namespace pathreel::worlds
