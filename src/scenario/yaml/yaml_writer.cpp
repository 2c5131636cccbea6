#include "scenario/yaml/yaml_writer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace pathreel::scenario {
namespace {

constexpr std::size_t yaml_line_width = 100;

bool is_word_character(char byte) { return is_ascii_letter(byte) || is_digit(byte); }

/// Whether some version of YAML has such a number or date: 0x1F, 0o17, 1_000, 1e999, 2024-05-01.
bool looks_numeric(std::string_view text) {
  const bool decimal = is_digit(text[0]) && text.find("..") == std::string::npos &&
                       text.find_first_not_of("0123456789_.eE-") == std::string::npos;
  return decimal || text.starts_with("0x") || text.starts_with("0o") || text.starts_with("0b");
}

/// Whether any YAML reader takes the bare text as this very string.
bool reads_as_string(std::string_view text) {
  static constexpr std::array<std::string_view, 9> reserved{"null", "true", "false", "yes", "no",
                                                            "on",   "off",  "y",     "n"};
  const auto harmless = [](char byte) {
    return is_word_character(byte) || std::string_view(" ._-/*").find(byte) != std::string::npos;
  };
  return !text.empty() && is_word_character(text[0]) && !text.ends_with(' ') &&
         std::all_of(text.begin(), text.end(), harmless) && !looks_numeric(text) &&
         std::find(reserved.begin(), reserved.end(), lower(text)) == reserved.end();
}

std::string yaml_string(std::string_view text) {
  return reads_as_string(text) ? std::string(text) : json_string(text);
}

std::string flow_style(const Value& value) {
  if (value.is_null() || value.is_scalar()) {
    return reads_as_string(value.text) ? value.text : to_json(value);
  }
  std::string text;
  for (const Value& item : value.items) {
    append_part(text, ", ", flow_style(item));
  }
  for (const Member& member : value.members) {
    append_part(text, ", ", yaml_string(member.key) + ": " + flow_style(member.value));
  }
  return value.is_list() ? '[' + text + ']' : '{' + text + '}';
}

/// Whether a `|` block gives back exactly this text.
bool suits_block(const Value& value) {
  const std::string_view text = value.text;
  return text.find('\n') < text.size() - 1 && !text.starts_with('\n') && !text.starts_with(' ') &&
         !text.ends_with("\n\n") && !text.ends_with(' ') && !text.ends_with(" \n") &&
         printable(text) == text && text.find('\t') == std::string_view::npos;
}

bool holds_block(const Value& value) {
  return suits_block(value) || std::any_of(value.items.begin(), value.items.end(), holds_block) ||
         std::any_of(value.members.begin(), value.members.end(),
                     [](const Member& member) { return holds_block(member.value); });
}

void write_children(std::string& yaml, const Value& value, const std::string& indent,
                    std::string first_indent);

/// Writes what follows a key's colon or an item's dash.
void write_value(std::string& yaml, const Value& value, const std::string& indent, bool in_list) {
  if (suits_block(value)) {
    std::string_view text = value.text;
    yaml += text.ends_with('\n') ? " |\n" : " |-\n";
    text.remove_suffix(text.ends_with('\n') ? 1 : 0);
    for (const std::string_view line : split(text, '\n')) {
      yaml.append(line.empty() ? "" : indent).append(line) += '\n';
    }
    return;
  }
  const std::string flow = flow_style(value);
  const std::size_t column = yaml.size() - (yaml.rfind('\n') + 1);
  const bool section = indent.size() == 2 && !in_list;
  const bool fits = column + flow.size() < yaml_line_width && !section && !holds_block(value);
  if (fits || (value.items.empty() && value.members.empty())) {
    yaml += ' ' + flow + '\n';
  } else {
    write_children(yaml, value, indent, in_list ? " " : '\n' + indent);
  }
}

void write_children(std::string& yaml, const Value& value, const std::string& indent,
                    std::string first_indent) {
  for (const Value& item : value.items) {
    yaml += std::exchange(first_indent, indent) + '-';
    write_value(yaml, item, indent + "  ", true);
  }
  for (const Member& member : value.members) {
    yaml += std::exchange(first_indent, indent) + yaml_string(member.key) + ':';
    write_value(yaml, member.value, indent + "  ", false);
  }
}

}  // namespace

std::string to_yaml(const Value& value) {
  if (value.members.empty()) {
    return flow_style(value) + '\n';
  }
  std::string yaml;
  write_children(yaml, value, "", "");
  return yaml;
}

}  // namespace pathreel::scenario
