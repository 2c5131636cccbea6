#include "worlds/puzzle/search/board_table.hpp"

#include <algorithm>
#include <bit>

#include "base/interrupt.hpp"
#include "search/core/run_counters.hpp"

namespace pathreel::search {
namespace {

constexpr std::uint32_t empty_slot = ~std::uint32_t{0};
constexpr std::uint32_t node_bits = max_boards - 1;

std::uint32_t slot_tag(std::uint64_t hash) { return (hash >> 32) & ~node_bits; }

}  // namespace

BoardTable::BoardTable(int squares)
    : squares_(squares),
      bits_(std::bit_width(static_cast<unsigned>(squares - 1))),
      words_((squares * bits_ + 63) / 64),
      capacity_(std::min(max_boards - 1, max_board_bytes / (8 * words_))),
      slots_(1024, empty_slot) {}

std::uint64_t BoardTable::hash(const std::uint64_t* words) const {
  std::uint64_t mixed = 0;
  for (std::size_t word = 0; word < words_; ++word) {
    mixed = (mixed ^ words[word]) * 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 32) * 0xd6e8feb86659fd93;
    mixed ^= mixed >> 32;
  }
  return mixed;
}

bool BoardTable::holds(Node node, const Key& key) const {
  const std::uint64_t* words = words_of(node);
  return words[0] == key[0] && std::equal(words + 1, words + words_, key.begin() + 1);
}

Node BoardTable::number(const Key& key) {
  const std::uint64_t mixed = hash(key.data());
  std::size_t slot = mixed & mask();
  for (; slots_[slot] != empty_slot; slot = (slot + 1) & mask()) {
    if ((slots_[slot] & ~node_bits) == slot_tag(mixed) && holds(slots_[slot] & node_bits, key)) {
      return slots_[slot] & node_bits;
    }
  }
  if (size_ == capacity_) {
    throw OutOfBudget{};
  }
  const auto node = static_cast<Node>(size_++);
  slots_[slot] = slot_tag(mixed) | node;
  for (std::size_t word = 0; word < words_; ++word) {
    keys_.push_back(key[word]);
  }
  if (size_ * 4 > slots_.size() * 3) {
    grow();
  }
  return node;
}

void BoardTable::grow() {
  constexpr Node lookahead = 16;
  const std::size_t slots = slots_.size() * 2;
  slots_ = std::vector<std::uint32_t>();  // Freed first: the boards alone refill it.
  slots_.resize(slots, empty_slot);
  for (Node node = 0; node < size_; ++node) {
    if (node % (1U << 20) == 0) {
      check_interrupt();
    }
    if (node + lookahead < size_) {
      __builtin_prefetch(&slots_[hash(words_of(node + lookahead)) & mask()]);
    }
    const std::uint64_t mixed = hash(words_of(node));
    std::size_t slot = mixed & mask();
    while (slots_[slot] != empty_slot) {
      slot = (slot + 1) & mask();
    }
    slots_[slot] = slot_tag(mixed) | node;
  }
}

BoardTable::Key BoardTable::pack(const TileArray& tiles) const {
  Key key{};
  for (int square = 0; square < squares_; ++square) {
    toggle(key, tiles[square], square);
  }
  return key;
}

int BoardTable::unpack(Node node, Key& key, TileArray& tiles) const {
  std::copy_n(words_of(node), words_, key.begin());
  int blank = 0;
  for (int square = 0; square < squares_; ++square) {
    const unsigned bit = square * bits_;
    std::uint64_t tile = key[bit / 64] >> (bit % 64);
    if (bit % 64 + bits_ > 64) {
      tile |= key[bit / 64 + 1] << (64 - bit % 64);
    }
    tiles[square] = tile & ((1U << bits_) - 1);
    blank = tiles[square] == 0 ? square : blank;
  }
  return blank;
}

}  // namespace pathreel::search
