#include "trace/file/hashes.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <charconv>
#include <new>

#include "base/interrupt.hpp"

namespace pathreel::trace::file {

void Checksum::add(std::string_view line) {
  sum += XXH3_64bits(line.data(), line.size());
  sum_of_sums += sum;
}

std::string check_line(const CheckRecord& check) {
  return fmt::format(R"({{"{}":"{:016x}{:016x}"}})", check.last ? "end" : "check",
                     check.checksum.sum, check.checksum.sum_of_sums);
}

std::optional<CheckRecord> read_check_line(std::string_view line) {
  constexpr std::size_t digits = 16;
  if (line.size() < 2 * digits + 2) {
    return std::nullopt;
  }
  CheckRecord check{.last = line.starts_with(R"({"end":")")};
  if (!check.last && !line.starts_with(R"({"check":")")) {
    return std::nullopt;
  }
  const char* second = line.data() + line.size() - 2 - digits;
  std::from_chars(second - digits, second, check.checksum.sum, 16);
  std::from_chars(second, second + digits, check.checksum.sum_of_sums, 16);
  if (check_line(check) != line) {
    return std::nullopt;
  }
  return check;
}

Digester::Digester()
    : state_(XXH3_createState(), [](XXH3_state_t* state) { XXH3_freeState(state); }) {
  if (!state_) {
    throw std::bad_alloc();
  }
  XXH3_128bits_reset(state_.get());
}

std::string Digester::finish() {
  flush();
  const XXH128_hash_t hash = XXH3_128bits_digest(state_.get());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

void Digester::flush() {
  check_interrupt();
  XXH3_128bits_update(state_.get(), words_.data(), used_ * sizeof(std::uint64_t));
  used_ = 0;
}

}  // namespace pathreel::trace::file
