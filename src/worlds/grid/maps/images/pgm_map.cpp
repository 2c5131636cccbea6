#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "worlds/grid/grid_limits.hpp"
#include "worlds/grid/maps/images/image.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::string_view pgm_spaces = " \t\r\n";

/// Takes a decimal number from the front, past any spaces and comments; -1 if there is none.
std::int64_t take_pgm_number(std::string_view& rest) {
  const auto skip_to = [&rest](std::size_t offset) {
    rest.remove_prefix(std::min(offset, rest.size()));
  };
  skip_to(rest.find_first_not_of(pgm_spaces));
  while (rest.starts_with('#')) {
    skip_to(rest.find_first_of("\r\n"));
    skip_to(rest.find_first_not_of(pgm_spaces));
  }
  const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
  skip_to(digits.size());
  return parse_integer(digits).value_or(-1);
}

/// Takes a binary sample, high byte first; -1 if there is none.
std::int64_t take_pgm_sample(std::string_view& rest, std::size_t bytes) {
  if (rest.size() < bytes) {
    return -1;
  }
  std::int64_t sample = 0;
  for (const char byte : rest.substr(0, bytes)) {
    sample = sample * 256 + static_cast<unsigned char>(byte);
  }
  rest.remove_prefix(bytes);
  return sample;
}

}  // namespace

GreyImage decode_pgm(std::string_view bytes, const Location& where) {
  const bool binary = bytes.starts_with("P5");
  std::string_view rest = bytes.substr(2);
  const std::int64_t width = take_pgm_number(rest);
  const std::int64_t height = take_pgm_number(rest);
  const std::int64_t white = take_pgm_number(rest);
  if (width < 0 || height < 0 || white < 1 || white > 65535 || rest.empty()) {
    throw InputError(where,
                     "the PGM's header is damaged; it needs a width, a height and a "
                     "brightest grey from 1 to 65535");
  }
  GreyImage image{checked_size(width, height, where), {}, where};
  rest.remove_prefix(1);
  for (std::int64_t pixel = 0; pixel < width * height; ++pixel) {
    const std::int64_t grey =
        binary ? take_pgm_sample(rest, white > 255 ? 2 : 1) : take_pgm_number(rest);
    if (grey < 0) {
      throw InputError(where,
                       fmt::format("the image ends after {} of its {} rows; the file is cut short",
                                   pixel / width, height));
    }
    image.greys.push_back(
        static_cast<std::uint8_t>((std::min(grey, white) * 255 + white / 2) / white));
  }
  return image;
}

}  // namespace pathreel::worlds
