#include "scenario/yaml/mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include <optional>
#include "base/text.hpp"
#include "scenario/keys.hpp"
#include "scenario/limits.hpp"

namespace pathreel::scenario {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

constexpr std::string_view backslash_message =
    "in double quotes a backslash begins an escape; double it, or use single quotes";

/// A fault at an offset in one line.
struct Slip {
  std::size_t at = 0;
  std::string message;
};

bool starts_value(std::string_view line, std::size_t at) {
  const std::size_t before = at == 0 ? nowhere : line.find_last_not_of(' ', at - 1);
  return before == nowhere || std::string_view(":,[{-").find(line[before]) != nowhere;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

/// Whether the line ends in the `|` or `>` that a block of text follows.
bool opens_block(std::string_view line) {
  const std::string_view head = trim(line.substr(0, line.find(" #")));
  const std::size_t mark = head.find_last_not_of("+-0123456789");
  return mark != nowhere && (head[mark] == '|' || head[mark] == '>') && starts_value(head, mark);
}

/// How many characters of the line can start a value. yaml-cpp may queue a token for each before
/// it reports the first value, so the count of values would come too late.
std::size_t count_indicators(std::string_view line) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char byte = line[at];
    const bool spaced = at + 1 == line.size() || line[at + 1] == ' ';
    const bool indicator = byte == '[' || byte == '{' || byte == ',' || byte == '"' ||
                           byte == '\'' || byte == '&' || byte == '*' || byte == '!' ||
                           (spaced && (byte == '-' || byte == ':' || byte == '?'));
    count += indicator ? 1 : 0;
  }
  return count;
}

std::optional<Slip> white_space_slip(std::string_view line) {
  const std::size_t indent = indent_of(line);
  if (line.substr(indent).starts_with('\t')) {
    return Slip{indent, "this line is indented with a tab; use spaces"};
  }
  if (const std::size_t at = line.find(no_break_space); at != nowhere && starts_value(line, at)) {
    return Slip{at, std::string(no_break_space_message)};
  }
  return std::nullopt;
}

std::optional<Slip> fence_slip(std::string_view line) {
  if (line.starts_with("```")) {
    return Slip{0, "this fence is Markdown, copied with the scenario; remove the line"};
  }
  return std::nullopt;
}

std::optional<Slip> colon_slip(std::string_view line) {
  const std::size_t indent = indent_of(line);
  const std::size_t end = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", indent);
  if (end != nowhere && end > indent && line[end] == ':' && end + 1 < line.size() &&
      line[end + 1] != ' ') {
    return Slip{end, "a key needs a space after its colon; add one"};
  }
  return std::nullopt;
}

bool is_placeholder(std::string_view text) {
  const std::size_t end = text.starts_with('{') ? text.find_first_of("{}:, ", 1) : nowhere;
  return end != nowhere && end > 1 && text[end] == '}';
}

/// Reads a line from left to right, stepping over what is properly quoted.
std::optional<Slip> value_slip(std::string_view line) {
  bool in_brackets = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view rest = line.substr(at);
    if (rest[0] == ' ') {
      continue;
    }
    const bool opens = starts_value(line, at);
    if (opens && (rest[0] == '"' || rest[0] == '\'')) {
      const std::size_t end = closing_quote(rest);
      if (end == nowhere) {
        return Slip{at, std::string(open_quote_message)};
      }
      if (const std::size_t path = rest.substr(0, end).find(":\\U");
          rest[0] == '"' && path != nowhere) {
        return Slip{at + path + 1, std::string(backslash_message)};
      }
      at += end;
    } else if (opens && (rest.starts_with("“") || rest.starts_with("‘"))) {
      return Slip{at, "these quotes are curly; type straight ones"};
    } else if (rest[0] == '#' && (at == 0 || line[at - 1] == ' ')) {
      const std::string_view word = rest.substr(0, rest.find_first_of(" ,]}"));
      const bool swallowed = opens && at > indent_of(line) && word.size() > 1;
      return swallowed ? std::optional(Slip{at, comment_message(word)}) : std::nullopt;
    } else if (rest[0] == '?' && in_brackets) {
      return Slip{at, "inside brackets YAML takes a ? for a mark; put the whole text in quotes"};
    } else if (is_placeholder(rest) && (opens || in_brackets)) {
      return Slip{at, "YAML reads this brace as a mapping; put the whole text in quotes"};
    }
    in_brackets = in_brackets || (opens && (rest[0] == '[' || rest[0] == '{'));
  }
  return std::nullopt;
}

std::optional<Slip> rows_slip(std::string_view line, std::string_view next) {
  const std::string_view key = trim(line).substr(0, trim(line).size() - 1);
  if (trim(line).ends_with(':') && holds_rows(key) && indent_of(next) > indent_of(line) &&
      trim(next).find_first_of("-[\"'") != 0) {
    return Slip{indent_of(line), rows_message(key)};
  }
  return std::nullopt;
}

/// Whether a quoted text rightly runs on into the next line.
bool quote_goes_on(std::string_view line, std::string_view next) {
  const std::optional<Slip> slip = value_slip(line);
  return slip && slip->message == open_quote_message && indent_of(next) > indent_of(line) &&
         next.find(": ") == nowhere;
}

std::string in_our_words(const std::string& complaint) {
  static constexpr std::array<std::array<std::string_view, 2>, 10> wordings{{
      {"illegal map value",
       "a colon cannot stand here; put text that holds one in quotes, or line the key up with "
       "its neighbours"},
      {"end of map flow", "a { before here is not closed; add the }, or a missing comma"},
      {"end of sequence flow", "a [ before here is not closed; add the ], or a missing comma"},
      {"illegal flow end", "this bracket closes nothing that is open; match the brackets"},
      {"end of map", "this does not fit the mapping above; check its indentation and quotes"},
      {"end of sequence", "this does not fit the list above; check its indentation and quotes"},
      {"anchor is not defined",
       "this alias names no anchor above; put text that starts with * in quotes"},
      {"escape", "this backslash is no escape; double it, or use single quotes"},
      {"hex number", backslash_message},
      {"invalid unicode", "this escape is no character; type the character itself"},
  }};
  for (const auto& wording : wordings) {
    if (complaint.find(wording[0]) != nowhere) {
      return std::string(wording[1]);
    }
  }
  return fmt::format("this is not YAML ({}); check the indentation, quotes and brackets",
                     complaint);
}

}  // namespace

std::size_t indent_of(std::string_view line) {
  return std::min(line.find_first_not_of(' '), line.size());
}

std::string rows_message(std::string_view key) {
  return fmt::format(
      "without a |, YAML joins these rows and drops those that start with #; write '{}: |'", key);
}

std::string comment_message(std::string_view swallowed) {
  return fmt::format("YAML reads {} as a comment; put the value in quotes", in_quotes(swallowed));
}

std::size_t closing_quote(std::string_view text) {
  const char quote = text[0];
  for (std::size_t at = 1; at < text.size(); ++at) {
    const bool escape = quote == '"' ? text[at] == '\\' : text.substr(at).starts_with("''");
    if (escape) {
      ++at;
    } else if (text[at] == quote) {
      return at;
    }
  }
  return nowhere;
}

void check_lines(const std::shared_ptr<const Source>& source) {
  const auto refuse = [&](const std::string& excess) {
    throw InputError({source}, "the file has more than " + excess);
  };
  std::string_view text = source->text;
  const bool json = trim(text).starts_with('{');
  std::size_t indicators = 0;
  std::size_t bytes_outside_blocks = 0;
  std::size_t block_indent = nowhere;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    indicators += count_indicators(line);
    if (!trim(line).empty() && indent_of(line) <= block_indent) {
      bytes_outside_blocks += line.size();
      block_indent = opens_block(line) ? indent_of(line) : nowhere;
    }
    if (indicators > 2 * most_values) {
      refuse(with_commas(most_values) +
             " values; split it, or keep a large map in a file of its own");
    }
    if (number > most_lines) {
      refuse(with_commas(most_lines) + " lines; split it");
    }
    if (bytes_outside_blocks > most_bytes_outside_blocks) {
      refuse(byte_size(most_bytes_outside_blocks) +
             " outside | blocks; write a large map as 'map: |', or keep it in a file of its own");
    }
    if (!json && line.starts_with('\t') && !trim(line).empty() && !trim(line).starts_with('#')) {
      throw InputError({source, number, 1}, white_space_slip(line)->message);
    }
  }
}

Diagnostic explain_syntax_error(const Location& noticed_at, const std::string& complaint) {
  std::string_view text = noticed_at.source->text;
  std::size_t block_indent = nowhere;
  for (int number = 1; number <= noticed_at.line && !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    if (trim(line).empty() || (block_indent != nowhere && indent_of(line) > block_indent)) {
      continue;
    }
    const std::string_view next = text.substr(0, text.find('\n'));
    block_indent = opens_block(line) || quote_goes_on(line, next) ? indent_of(line) : nowhere;
    if (block_indent != nowhere) {
      continue;
    }
    for (const auto& slip : {white_space_slip(line), fence_slip(line), colon_slip(line),
                             value_slip(line), rows_slip(line, next)}) {
      if (slip) {
        const auto column = static_cast<int>(count_characters(line.substr(0, slip->at))) + 1;
        return {{noticed_at.source, number, column}, slip->message};
      }
    }
  }
  return {noticed_at, in_our_words(complaint)};
}

}  // namespace pathreel::scenario
