#pragma once

#include <string>
#include <string_view>

namespace pathreel {

/// What every spelling of an algorithm's name has in common: "D* Lite", "dstar-lite" and
/// "dstar_lite" all give "dstarlite".
std::string plain_spelling(std::string_view spelling);

}  // namespace pathreel
