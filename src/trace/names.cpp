#include "trace/names.hpp"

#include "trace/file/decimal.hpp"

namespace pathreel::trace {

std::string exact_text(Cost cost) {
  if (cost == unknown_cost) {
    return "";
  }
  if (cost == infinite_cost) {
    return "inf";
  }
  std::array<char, file::decimal_room> digits{};
  return {digits.data(), file::put_decimal(digits.data(), cost)};
}

}  // namespace pathreel::trace
