#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <type_traits>

namespace pathreel::search {

/// A vector of plain records, all zero at first, for tables with millions of nodes.
///
/// Unlike std::vector it leaves the zeroing to calloc and the growing to realloc. A short search
/// of a huge world then touches only the pages that it uses, and a growing table is not held twice.
template <class Record>
class NodeArray {
  static_assert(std::is_trivially_copyable_v<Record>);

 public:
  NodeArray() : NodeArray(0) {}
  explicit NodeArray(std::size_t size) : size_(size), capacity_(std::max(size, least_capacity)) {
    own(std::calloc(capacity_, sizeof(Record)));
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  Record& operator[](std::size_t index) { return records_.get()[index]; }
  const Record& operator[](std::size_t index) const { return records_.get()[index]; }

  void push_back(const Record& record) {
    if (size_ == capacity_) {
      own(std::realloc(records_.get(), 2 * capacity_ * sizeof(Record)));
      capacity_ *= 2;
    }
    (*this)[size_++] = record;
  }
  void pop_back() { --size_; }

  /// Grows, if it must, to hold `index`.
  void set(std::size_t index, const Record& record) {
    while (index >= size_) {
      push_back({});
    }
    (*this)[index] = record;
  }

 private:
  static constexpr std::size_t least_capacity = 64;

  struct Free {
    void operator()(Record* records) const { std::free(records); }
  };

  /// `memory` takes the place of what was held, which realloc has already freed.
  void own(void* memory) {
    if (memory == nullptr) {
      throw std::bad_alloc();
    }
    [[maybe_unused]] const Record* moved = records_.release();
    records_.reset(static_cast<Record*>(memory));
  }

  std::unique_ptr<Record, Free> records_;
  std::size_t size_;
  std::size_t capacity_;
};

}  // namespace pathreel::search
