#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/core/node_array.hpp"
#include "search/core/nodes.hpp"
#include "worlds/puzzle/search/tile_heuristic.hpp"

namespace pathreel::search {

/// The most bytes of packed boards that one search holds. A 5 × 5 board takes 16, so the default
/// budget never comes to this; a search that does ends as if its budget had.
inline constexpr std::size_t max_board_bytes = std::size_t{1} << 30;
inline constexpr std::size_t max_boards = std::size_t{1} << 26;

/// Numbers boards as they first appear, and keeps each in as few bits as its tiles need.
class BoardTable {
 public:
  /// A packed board: one word up to 4 × 4, two up to 5 × 5. Only that many words are used.
  using Key = std::array<std::uint64_t, 32>;

  explicit BoardTable(int squares);

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Throws OutOfBudget if the board is new and the table full.
  Node number(const Key& key);
  /// Starts to fetch what `number` will read.
  void prefetch(const Key& key) const { __builtin_prefetch(&slots_[hash(key.data()) & mask()]); }
  [[nodiscard]] bool holds(Node node, const Key& key) const;

  [[nodiscard]] Key pack(const TileArray& tiles) const;
  /// Gives a board in both forms, and returns the square of its blank.
  int unpack(Node node, Key& key, TileArray& tiles) const;
  /// Moves a tile between two squares of which the other is blank. Twice undoes it.
  void slide(Key& key, int tile, int a, int b) const {
    toggle(key, tile, a);
    toggle(key, tile, b);
  }

 private:
  void toggle(Key& key, std::uint64_t tile, int square) const {
    const unsigned bit = square * bits_;
    key[bit / 64] ^= tile << (bit % 64);
    if (bit % 64 + bits_ > 64) {
      key[bit / 64 + 1] ^= tile >> (64 - bit % 64);
    }
  }
  [[nodiscard]] std::uint64_t hash(const std::uint64_t* words) const;
  [[nodiscard]] std::size_t mask() const { return slots_.size() - 1; }
  [[nodiscard]] const std::uint64_t* words_of(Node node) const { return &keys_[node * words_]; }
  void grow();

  int squares_;
  unsigned bits_;
  std::size_t words_;
  std::size_t capacity_;
  std::size_t size_ = 0;
  NodeArray<std::uint64_t> keys_;
  /// Open addressing. A slot has a node in its low bits and part of the hash above them, which
  /// spares most looks at a board that is not the one wanted.
  std::vector<std::uint32_t> slots_;
};

}  // namespace pathreel::search
