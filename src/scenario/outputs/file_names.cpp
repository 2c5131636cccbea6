#include "scenario/outputs/file_names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "scenario/outputs/output_formats.hpp"

namespace pathreel::scenario {
namespace {

/// A value as part of a file's name: it can name no folder and upset no shell.
std::string slug(std::string_view text) {
  std::string name;
  for (const char byte : text) {
    const bool kept = static_cast<unsigned char>(byte) >= 0x80 || is_digit(byte) ||
                      is_ascii_letter(byte) || byte == '_' ||
                      (byte == '.' && !name.empty() && name.back() != '.');
    if (kept) {
      name += byte;
    } else if (byte == '*') {
      name += "star";
    } else if (byte != '.' && (name.empty() ? byte == '-' : name.back() != '-')) {
      name += '-';
    }
  }
  return name.empty() ? "none" : name;
}

std::string_view last_part(std::string_view key) { return key.substr(key.rfind('.') + 1); }

/// "-size-20" for `grid.size`, unless another swept key ends alike.
std::string suffix_for(const Job& job, const std::string& key, const std::string& value) {
  const auto alike = std::count_if(job.swept.begin(), job.swept.end(), [&](const auto& other) {
    return last_part(other.first) == last_part(key);
  });
  std::string name(alike > 1 ? key : last_part(key));
  std::replace(name.begin(), name.end(), '.', '-');
  return fmt::format("-{}-{}", slug(name), slug(value));
}

}  // namespace

std::string filled_in(std::string_view text, std::string_view key, std::string_view value) {
  return replaced(text, fmt::format("{{{}}}", key), value);
}

std::string with_suffix(const std::string& name, std::string_view suffix) {
  const FormatInfo* format = format_of(name);
  std::size_t stem = name.size() - (format != nullptr ? format->extension.size() : 0);
  constexpr std::string_view inner = ".trace";
  stem -= lower(name.substr(0, stem)).ends_with(inner) ? inner.size() : 0;
  return std::string(name).insert(stem, suffix);
}

bool is_class_wide(std::string_view pattern) {
  const FormatInfo* format = format_of(pattern);
  return format != nullptr &&
         (format->format == story::Format::pdf || format->format == story::Format::answers) &&
         pattern.find("{student}") == std::string_view::npos &&
         pattern.find("{seed}") == std::string_view::npos;
}

std::string expand_file_name(const Value& pattern, const Job& job, bool suffixed, Errors& errors) {
  suffixed = suffixed && !(job.homework && is_class_wide(pattern.text));
  std::vector<std::string> known{"name", "seed", "scene", "frame", "step"};
  std::string name = filled_in(pattern.text, "seed", std::to_string(job.seed));
  for (const auto& [key, value] : job.swept) {
    if (key != "seed") {
      known.push_back(key);
    }
    name = filled_in(name, key, slug(value));
    if (suffixed && pattern.text.find('{' + key + '}') == std::string::npos) {
      name =
          with_suffix(name, suffix_for(job, key, key == "seed" ? std::to_string(job.seed) : value));
    }
  }
  for (std::size_t open = 0; (open = name.find('{', open)) != std::string::npos; ++open) {
    const std::size_t close = name.find('}', open);
    const std::string key = name.substr(open + 1, close - open - 1);
    if (close != std::string::npos && std::find(known.begin(), known.end(), key) == known.end()) {
      errors.add(pattern.where, fmt::format("a file's name cannot hold {}, which is not swept; {}",
                                            in_quotes('{' + key + '}'), suggest(key, known)));
      break;
    }
  }
  // A zero byte keeps a brace in the job's name from being filled in later.
  return filled_in(name, "name", replaced(job.name, "{", std::string_view("{\0", 2)));
}

std::string plain_file_name(std::string expanded) {
  std::erase(expanded, '\0');
  return expanded;
}

void check_stays_inside(const std::string& name, const Location& where, Errors& errors) {
  const std::filesystem::path path = name;
  if (path.has_root_path() || std::find(path.begin(), path.end(), "..") != path.end()) {
    errors.add(where, fmt::format("{} would leave the output folder; give a name inside it, and "
                                  "choose the folder with --out-dir",
                                  in_quotes(name)));
  } else if (std::any_of(name.begin(), name.end(),
                         [](char byte) { return (byte >= 0 && byte < ' ') || byte == '\x7F'; })) {
    errors.add(where, fmt::format("{} holds a control code; take it out", in_quotes(name)));
  }
}

}  // namespace pathreel::scenario
