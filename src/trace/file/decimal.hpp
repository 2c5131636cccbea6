#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>

#include "trace/cost.hpp"

namespace pathreel::trace::file {

/// The largest finite cost in a trace. Two of them add up without overflow.
inline constexpr Cost max_cost = 4'000'000'000 * unit_cost;
inline constexpr std::size_t decimal_room = 24;
inline constexpr std::size_t whole_room = 10;

inline char* put_whole(char* out, std::uint32_t number) {
  return std::to_chars(out, out + whole_room, number).ptr;
}

/// Reads from one to nine digits, and returns their end; null if there are fewer or more.
inline const char* scan_whole(const char* at, const char* end, std::uint32_t& number) {
  const char* first = at;
  for (number = 0; at != end && *at >= '0' && *at <= '9'; ++at) {
    number = 10 * number + static_cast<std::uint32_t>(*at - '0');
  }
  return at > first && at - first <= 9 ? at : nullptr;
}

/// Writes a finite cost exactly, without trailing zeros, and returns the end.
inline char* put_decimal(char* out, Cost cost) {
  if (cost < 0) {
    *out++ = '-';
    cost = -cost;
  }
  out = std::to_chars(out, out + 11, cost / unit_cost).ptr;
  if (cost % unit_cost == 0) {
    return out;
  }
  // The added 1 keeps the leading zeros, and then makes way for the point.
  char* end = std::to_chars(out, out + 10, unit_cost + cost % unit_cost).ptr;
  *out = '.';
  while (end[-1] == '0') {
    --end;
  }
  return end;
}

/// Reads plain digits with up to nine decimals, and returns their end; null if there are none or
/// they are over `max_cost`.
inline const char* scan_decimal(const char* at, const char* end, Cost& cost) {
  std::uint32_t whole = 0;
  const auto [rest, error] = std::from_chars(at, end, whole);
  if (error != std::errc{}) {
    return nullptr;
  }
  at = rest;
  cost = whole * unit_cost;
  if (at != end && *at == '.') {
    Cost place = unit_cost;
    for (++at; at != end && *at >= '0' && *at <= '9' && place > 1; ++at) {
      place /= 10;
      cost += (*at - '0') * place;
    }
  }
  return cost <= max_cost ? at : nullptr;
}

}  // namespace pathreel::trace::file
