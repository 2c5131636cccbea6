#pragma once

#include <memory>

namespace pathreel {

template <auto release>
struct Release {
  template <typename T>
  void operator()(T* pointer) const {
    if constexpr (requires { release(pointer); }) {
      release(pointer);
    } else {
      release(&pointer);
    }
  }
};

/// Owns what a C library handed out. `release` takes the pointer, or the pointer's address.
template <typename T, auto release>
using Handle = std::unique_ptr<T, Release<release>>;

}  // namespace pathreel
