#include <fmt/core.h>
#include <xxhash.h>

#include <array>
#include <bit>
#include <memory>
#include <new>

#include "base/interrupt.hpp"
#include "trace/trace_file.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"

// docs/traces.md defines these numbers and their order. They can never change.
namespace pathreel::trace {
namespace {

/// XXH3-128 of a row of signed 64-bit little-endian numbers.
class Digester {
 public:
  Digester() : state_(XXH3_createState(), XXH3_freeState) {
    if (!state_) {
      throw std::bad_alloc();
    }
    XXH3_128bits_reset(state_.get());
  }

  template <class... Numbers>
  void add(Numbers... numbers) {
    if (used_ + sizeof...(numbers) > words_.size()) {
      flush();
    }
    ((words_[used_++] = little_endian(static_cast<std::uint64_t>(numbers))), ...);
  }

  template <class Numbers>
  void add_list(const Numbers& numbers) {
    add(numbers.size());
    for (const auto number : numbers) {
      add(number);
    }
  }

  std::string finish() {
    flush();
    const XXH128_hash_t hash = XXH3_128bits_digest(state_.get());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
  }

 private:
  static std::uint64_t little_endian(std::uint64_t word) {
    return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
  }

  void flush() {
    check_interrupt();
    XXH3_128bits_update(state_.get(), words_.data(), used_ * sizeof(std::uint64_t));
    used_ = 0;
  }

  std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state_;
  std::array<std::uint64_t, 2048> words_{};
  std::size_t used_ = 0;
};

void digest_world(Digester& digester, const worlds::Grid& grid) {
  digester.add(0, grid.width, grid.height);
  for (const std::uint8_t cell : grid.cells) {
    digester.add(grid.terrains[cell].cost, grid.terrains[cell].coin);
  }
  digester.add(grid.start);
  digester.add_list(grid.goals);
  digester.add(grid.goal_order, grid.diagonal, grid.diagonal_cost, grid.changes.size());
  for (const worlds::Change& change : grid.changes) {
    digester.add(change.after_moves, change.cell, change.wall);
  }
  digester.add(grid.guards.size());
  for (const worlds::Guard& guard : grid.guards) {
    digester.add_list(guard.round);
  }
  digester.add(grid.changing() ? grid.patience : 0);
}

void digest_world(Digester& digester, const worlds::Puzzle& puzzle) {
  digester.add(1, puzzle.width, puzzle.height);
  digester.add_list(puzzle.start);
  digester.add_list(puzzle.goal);
}

void digest_run(Digester& digester, const Run& run) {
  const auto number = [](Node node) { return node == no_node ? -1 : std::int64_t{node}; };
  digester.add(run.boards.size());
  for (const Board& board : run.boards) {
    digester.add_list(board);
  }
  digester.add(run.events.size());
  for (const Event& event : run.events) {
    digester.add(event.kind, event.side, number(event.node), number(event.parent), event.g,
                 event.h);
  }
}

}  // namespace

std::string digest(const Trace& trace) {
  Digester digester;
  for (const Problem& problem : trace.problems) {
    if (const auto* grid = worlds::as_grid(*problem.world)) {
      digest_world(digester, *grid);
    } else {
      digest_world(digester, worlds::puzzle_of(*problem.world));
    }
    digester.add(problem.runs.size());
    for (const Run& run : problem.runs) {
      digest_run(digester, run);
    }
  }
  return digester.finish();
}

}  // namespace pathreel::trace
