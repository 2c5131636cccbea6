#include "worlds/random.hpp"

#include <bit>

#include "base/interrupt.hpp"

namespace pathreel::worlds {

Random::Random(std::uint64_t seed) {
  const std::array<std::uint32_t, 2> key{static_cast<std::uint32_t>(seed),
                                         static_cast<std::uint32_t>(seed >> 32U)};
  const std::uint32_t key_words = key[1] == 0 ? 1 : 2;
  const auto folded = [this](std::size_t at) { return state_[at] ^ (state_[at] >> 30U); };

  state_[0] = 19650218U;
  for (std::uint32_t i = 1; i < state_words; ++i) {
    state_[i] = 1812433253U * folded(i - 1) + i;
  }
  std::uint32_t at = 1;
  const auto advance = [&] {
    if (++at == state_words) {
      state_[0] = state_.back();
      at = 1;
    }
  };
  for (std::uint32_t i = 0; i < state_words; ++i) {
    const std::uint32_t part = i & (key_words - 1);
    state_[at] = (state_[at] ^ (folded(at - 1) * 1664525U)) + key[part] + part;
    advance();
  }
  for (std::uint32_t i = 1; i < state_words; ++i) {
    state_[at] = (state_[at] ^ (folded(at - 1) * 1566083941U)) - at;
    advance();
  }
  state_[0] = 0x80000000U;
}

void Random::twist() {
  // Every generator's long loops draw numbers, so this one check serves them all.
  check_interrupt();
  constexpr std::size_t shift = 397;
  const auto wrapped = [](std::size_t at) { return at < state_words ? at : at - state_words; };
  for (std::size_t i = 0; i < state_words; ++i) {
    const std::uint32_t joined = (state_[i] & 0x80000000U) | (state_[wrapped(i + 1)] & 0x7fffffffU);
    state_[i] = state_[wrapped(i + shift)] ^ (joined >> 1U) ^ ((joined & 1U) * 0x9908b0dfU);
  }
  next_ = 0;
}

std::uint32_t Random::word() {
  if (next_ == state_words) {
    twist();
  }
  std::uint32_t bits = state_[next_++];
  bits ^= bits >> 11U;
  bits ^= (bits << 7U) & 0x9d2c5680U;
  bits ^= (bits << 15U) & 0xefc60000U;
  return bits ^ (bits >> 18U);
}

double Random::unit() {
  const double high = word() >> 5U;
  const double low = word() >> 6U;
  return (high * 67108864.0 + low) / 9007199254740992.0;
}

std::uint32_t Random::below(std::size_t count) {
  const int spare_bits = std::countl_zero(static_cast<std::uint32_t>(count));
  std::uint32_t drawn = word() >> spare_bits;
  while (drawn >= count) {
    drawn = word() >> spare_bits;
  }
  return drawn;
}

}  // namespace pathreel::worlds
