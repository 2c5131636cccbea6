#pragma once

#include <mutex>

namespace pathreel {

/// A shared library that is opened only by the work that needs it, so that it adds nothing to the
/// start-up of other commands. It stays open until the program ends.
class LazyLibrary {
 public:
  /// `file` is as the loader knows it: "libgvc.so.6". It is a WorkError if that cannot be opened.
  explicit LazyLibrary(const char* file);

  /// The address of a function or a variable. It is a WorkError if there is none of that name.
  [[nodiscard]] void* symbol(const char* name) const;

 private:
  void* handle_;
};

/// Graphviz keeps its state in globals, so every use of any of its libraries holds this.
std::mutex& graphviz_mutex();

}  // namespace pathreel

/// A pointer to the library's function or variable, with the type that its header declares.
#define PATHREEL_LAZY(library, name) (reinterpret_cast<decltype(&(name))>((library).symbol(#name)))
