#include "base/lazy_library.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include "base/error.hpp"

namespace pathreel {

LazyLibrary::LazyLibrary(const char* file) : handle_(dlopen(file, RTLD_LAZY)) {
  if (handle_ == nullptr) {
    throw WorkError(fmt::format("cannot load a library: {}", dlerror()));
  }
}

void* LazyLibrary::symbol(const char* name) const {
  void* address = dlsym(handle_, name);
  if (address == nullptr) {
    throw WorkError(fmt::format("cannot use a library: {}", dlerror()));
  }
  return address;
}

std::mutex& graphviz_mutex() {
  static std::mutex mutex;
  return mutex;
}

}  // namespace pathreel
