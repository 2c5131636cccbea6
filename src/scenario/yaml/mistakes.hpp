#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace pathreel::scenario {

inline constexpr std::string_view no_break_space_message =
    "this is a no-break space, as pasted from a web page; type a plain space";
inline constexpr std::string_view open_quote_message =
    "this quote is not closed, so it swallows the lines below; close it";

std::size_t indent_of(std::string_view line);

std::string rows_message(std::string_view key);
std::string comment_message(std::string_view swallowed);

/// Where the quoted scalar at the start of `text` ends, or `npos`.
std::size_t closing_quote(std::string_view text);

/// The one pass over the text before it is parsed. Throws an InputError for a line that starts
/// with a tab, which yaml-cpp would misread, and for a text that would take it seconds or
/// gigabytes.
void check_lines(const std::shared_ptr<const Source>& source);

/// The likely cause of a syntax error: the parser notices many slips only lines later.
Diagnostic explain_syntax_error(const Location& noticed_at, const std::string& complaint);

}  // namespace pathreel::scenario
