#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace pathreel::worlds {

/// MT19937, seeded and drawn from as Python's `random.Random` is.
///
/// The standard library's distributions differ between implementations, and a seed must give the
/// same world everywhere. Make one draw a statement: the order of arguments is unspecified.
class Random {
 public:
  explicit Random(std::uint64_t seed);

  std::uint32_t word();
  /// In [0, 1), like `random()`.
  double unit();
  /// From 0 to `count` - 1, like `randrange(count)`.
  std::uint32_t below(std::size_t count);
  /// From `least` to `most`, like `randint`.
  int between(int least, int most) { return least + static_cast<int>(below(most - least + 1)); }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(items.size())];
  }

  /// Removes one item. The last takes its place.
  template <class Item>
  Item take(std::vector<Item>& items) {
    std::swap(items[below(items.size())], items.back());
    const Item item = items.back();
    items.pop_back();
    return item;
  }

 private:
  static constexpr std::size_t state_words = 624;
  void twist();

  std::array<std::uint32_t, state_words> state_{};
  std::size_t next_ = state_words;
};

}  // namespace pathreel::worlds
