#include "base/hashing.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <fstream>
#include <memory>
#include <new>

#include "base/interrupt.hpp"

namespace pathreel {
namespace {

std::string in_hex(XXH128_hash_t hash) {
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

}  // namespace

std::string hash_text(std::string_view text) {
  return in_hex(XXH3_128bits(text.data(), text.size()));
}

std::string hash_file(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!is_regular_file(file, ignored)) {
    return "missing";
  }
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                       XXH3_freeState);
  if (!state) {
    throw std::bad_alloc();
  }
  XXH3_128bits_reset(state.get());
  std::ifstream in(file, std::ios::binary);
  std::string chunk(std::size_t{1} << 16U, '\0');
  while (in.read(chunk.data(), std::ssize(chunk)).gcount() > 0) {
    check_interrupt();
    XXH3_128bits_update(state.get(), chunk.data(), static_cast<std::size_t>(in.gcount()));
  }
  return in_hex(XXH3_128bits_digest(state.get()));
}

}  // namespace pathreel
