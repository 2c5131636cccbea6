#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pathreel::test {

/// Gives bytes to the parser that has a folder of that name in corpus/, and uses what comes of
/// them. It returns the message if they are refused as bad input; any other exception is a fault.
std::optional<std::string> refusal_of(std::string_view parser, std::string_view bytes);

}  // namespace pathreel::test
