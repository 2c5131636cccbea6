#include "trace/file/checksum.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <bit>
#include <charconv>

namespace pathreel::trace::file {
namespace {

std::string checksum_digits(const Checksum& checksum) {
  return fmt::format("{:016x}{:016x}", checksum.sum, checksum.sum_of_sums);
}

}  // namespace

std::uint64_t hash_line(std::string_view line) { return XXH3_64bits(line.data(), line.size()); }

std::string check_line(const Checksum& checksum, bool last) {
  return fmt::format(R"({{"{}":"{}"}})", last ? "end" : "check", checksum_digits(checksum));
}

std::optional<Check> read_check_line(std::string_view line) {
  constexpr std::size_t digits = 16;
  if (line.size() < 2 * digits + 2) {
    return std::nullopt;
  }
  Check check{.last = line.starts_with(R"({"end":")")};
  if (!check.last && !line.starts_with(R"({"check":")")) {
    return std::nullopt;
  }
  const char* second = line.data() + line.size() - 2 - digits;
  std::from_chars(second - digits, second, check.checksum.sum, 16);
  std::from_chars(second, second + digits, check.checksum.sum_of_sums, 16);
  if (check_line(check.checksum, check.last) != line) {
    return std::nullopt;
  }
  return check;
}

bool resembles_check_line(std::string_view line, const Checksum& checksum) {
  const auto has = [&](std::string_view part) { return line.find(part) != std::string_view::npos; };
  return has(R"({"check")") || has(R"({"end")") || has(checksum_digits(checksum));
}

Damage find_damage(const Checksum& before, std::span<const std::uint64_t> hashes,
                   const Checksum& stated) {
  Checksum found = before;
  for (const std::uint64_t hash : hashes) {
    found.add(hash);
  }
  // Any change to the lines scrambles at least one sum. A near miss is a change to the record.
  const int wrong_bits =
      std::popcount(found.sum ^ stated.sum) + std::popcount(found.sum_of_sums ^ stated.sum_of_sums);
  if (wrong_bits <= 8) {
    return {Damage::Kind::changed, hashes.size()};
  }
  const std::uint64_t lack = stated.sum - found.sum;
  const std::uint64_t weighted_lack = stated.sum_of_sums - found.sum_of_sums;
  std::uint64_t sum = before.sum;
  for (std::size_t index = 0; index <= hashes.size(); ++index) {
    const std::uint64_t weight = hashes.size() - index;
    if (weighted_lack == sum + (weight + 1) * lack) {
      return {Damage::Kind::missing_before, index};
    }
    if (weight == 0) {
      break;
    }
    if (lack + hashes[index] == 0 && weighted_lack + sum == weight * lack) {
      return {Damage::Kind::added, index};
    }
    if (weighted_lack == weight * lack) {
      return {Damage::Kind::changed, index};
    }
    sum += hashes[index];
  }
  return {Damage::Kind::several, 0};
}

}  // namespace pathreel::trace::file
