#pragma once

#include <cstddef>
#include <map>
#include <memory>

namespace pathreel::canvas {

/// Remembers values up to a budget of bytes, then forgets them all. A value tells its `bytes()`.
template <typename Key, typename Value>
class Cache {
 public:
  explicit Cache(std::size_t budget) : budget_(budget) {}

  /// The value kept for `key`, or else the one that `make` returns.
  template <typename Make>
  std::shared_ptr<const Value> get(const Key& key, Make&& make) {
    if (const auto found = values_.find(key); found != values_.end()) {
      return found->second;
    }
    auto value = std::make_shared<const Value>(make());
    const std::size_t bytes = value->bytes() + entry_bytes;
    if (used_ + bytes > budget_) {
      values_.clear();
      used_ = 0;
    }
    used_ += bytes;
    values_.emplace(key, value);
    return value;
  }

 private:
  static constexpr std::size_t entry_bytes = sizeof(Key) + sizeof(Value) + 96;

  std::map<Key, std::shared_ptr<const Value>> values_;
  std::size_t budget_;
  std::size_t used_ = 0;
};

}  // namespace pathreel::canvas
