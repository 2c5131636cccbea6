#pragma once

#include <string_view>

namespace pathreel::test {

/// Gives bytes to the parser that has a folder of that name in corpus/, and uses what comes of
/// them. False if they were refused as bad input; any other exception is a fault.
bool accepts(std::string_view parser, std::string_view bytes);

}  // namespace pathreel::test
